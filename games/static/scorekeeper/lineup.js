// The screen where players take their seats.

import { backToGame, editLineup, start } from "./evening.js";
import { tidy } from "./names.js";
import { byId, complain, fillList, onClick, onRowButton, say, typedName } from "./page.js";
import { SEATS } from "./rules.js";

const field = byId("name");

export function drawLineup({ games, lineup }) {
  fillList(byId("names"), byId("named"), lineup.names, (row, name, at) => {
    row.querySelector("bdi").textContent = name;
    row.querySelector("[data-does=earlier]").hidden = at === 0;
    for (const button of row.querySelectorAll("button")) {
      button.setAttribute("aria-label", say(button.dataset.does, { name }));
    }
  });
  byId("to-lose").querySelector(`[value="${lineup.toLose}"]`).checked = true;
  byId("back").hidden = games.length === 0;
}

export function wireLineup(store) {
  const edit = (changes) => store.change((evening) => editLineup(evening, changes));
  const names = () => [...store.evening.lineup.names];

  function addTypedName() {
    const name = typedName(field, names());
    if (!name) return false;
    field.value = "";
    edit({ names: [...names(), name] });
    return true;
  }

  byId("add").addEventListener("submit", (event) => {
    event.preventDefault();
    addTypedName();
    field.focus();
  });
  field.addEventListener("input", () => complain(field, null));
  onRowButton(byId("names"), (at, button) => {
    const seated = names();
    const [name] = seated.splice(at, 1);
    if (button.dataset.does === "earlier") seated.splice(at - 1, 0, name);
    complain(field, null);
    edit({ names: seated });
  });
  byId("to-lose").addEventListener("change", ({ target }) => edit({ toLose: Number(target.value) }));
  onClick("back", () => store.change(backToGame));
  onClick("start", () => {
    if (tidy(field.value) && !addTypedName()) return;
    complain(field, names().length < SEATS.min ? "few" : null);
    store.change((evening) => start(evening, Math.random()));
  });
}
