// The sheets for people who come and go in mid-game. `now` gives the game's standing, and `play` records a move.

import { byId, complain, onClick, say, typedName } from "./page.js";
import { namesOf, strikesOnArrival } from "./rules.js";

export function wireArriving(now, play) {
  const [field, neighbour] = [byId("arriver"), byId("neighbour")];

  onClick("ask-arrive", () => {
    field.value = "";
    complain(field, null);
    offerThosePresent(neighbour, now());
    neighbour.selectedIndex = neighbour.length - 1;
    byId("handicap").textContent = say("handicap", { strikes: strikesOnArrival(now()), toLose: now().toLose });
    byId("arrive-sheet").showModal();
  });
  field.addEventListener("input", () => complain(field, null));
  onClick("arrive", (event) => {
    const name = typedName(field, namesOf(now().seats));
    if (name) play({ kind: "arrive", seat: Number(neighbour.value) + 1, name });
    else event.preventDefault();
  });
}

export function wireLeaving(now, play) {
  const leaver = byId("leaver");
  const leave = (voidsRound) => play({ kind: "leave", seat: Number(leaver.value), voidsRound });

  // Someone who is out has no turn or claim to ask about.
  function fitQuestion() {
    const { out } = now().seats[leaver.value];
    for (const part of byId("leave-sheet").querySelectorAll("[data-if]")) part.hidden = out !== (part.dataset.if === "out");
  }

  onClick("ask-leave", () => {
    offerThosePresent(leaver, now());
    fitQuestion();
    byId("leave-sheet").showModal();
  });
  leaver.addEventListener("change", fitQuestion);
  onClick("leave-voiding", () => leave(true));
  onClick("leave-quietly", () => leave(false));
  onClick("go-home", () => leave(false));
}

function offerThosePresent(select, { seats }) {
  select.replaceChildren(...seats.flatMap(({ name, left }, at) => (left ? [] : new Option(name, at))));
}
