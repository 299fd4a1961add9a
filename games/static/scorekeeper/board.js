// The screen of a game in progress, or just won.

import { wireArriving, wireLeaving } from "./comings.js";
import { editLineup, record, start, tally, undo } from "./evening.js";
import { byId, fillList, onClick, onRowButton, say, setText } from "./page.js";
import { standing } from "./rules.js";

const [CROSS, DOT] = byId("marks").content.querySelectorAll("svg");

export function drawBoard(evening) {
  const game = evening.games.at(-1);
  const now = standing(game);
  byId("board").classList.toggle("scoreboard--won", now.winner !== null);
  byId("board").classList.toggle("scoreboard--crowded", now.seats.length > 4);
  setText(byId("headline"), headline(now));
  setText(byId("latest"), now.winner === null ? latest(now, game.moves.at(-1)) : tribute(now, evening));
  fillList(byId("seats"), byId("seat"), now.seats, (row, _, at) => drawSeat(row.firstElementChild, now, at));
}

export function wireBoard(store) {
  const play = (move) => store.change((evening) => record(evening, move));
  const now = () => standing(store.evening.games.at(-1));

  onRowButton(byId("seats"), (seat) => play({ kind: "strike", seat }));
  onClick("undo", () => store.change(undo));
  onClick("show-ranks", () => byId("ranks-sheet").showModal());
  wireArriving(now, play);
  wireLeaving(now, play);
  onClick("new-game", () => store.change(editLineup));
  onClick("rematch", () => store.change((evening) => start(evening, Math.random())));
}

function headline({ seats, opener, winner }) {
  if (winner !== null) return say("has-won", seats[winner]);
  return opener === null ? say("play-on") : say("opens", seats[opener]);
}

function tribute({ seats, winner }, evening) {
  return say("last-standing", tally(evening).find(({ name }) => name === seats[winner].name));
}

function latest({ seats, toLose }, move) {
  if (!move) return say("drawn");
  const seat = seats[move.seat];
  if (move.kind === "arrive") return say("arrived", { ...seat, toLose });
  if (seat.left) return say(move.voidsRound ? "left-voiding" : "left-quietly", seat);
  if (seat.out) return say("struck-out", seat);
  return say(seat.strikes === toLose - 1 ? "on-the-brink" : "struck", seat);
}

function status({ seats, opener, winner }, at) {
  if (seats[at].out) return seats[at].left ? "left" : "out";
  if (at === winner) return "winner";
  return at === opener ? "opener" : "";
}

function drawSeat(button, now, at) {
  const seat = now.seats[at];
  const isDone = seat.out || now.winner !== null;
  button.dataset.status = status(now, at);
  const tag = button.dataset.status && say(`tag-${button.dataset.status}`);
  button.setAttribute("aria-disabled", isDone);
  button.setAttribute("aria-label", say(isDone ? "seat-done" : "seat-in", { ...seat, toLose: now.toLose, tag }));
  setText(button.querySelector(".place__name"), seat.name);
  setText(button.querySelector(".place__tag"), tag);
  drawMarks(button.querySelector(".strikes"), seat.strikes, now.toLose);
}

/** Touches only the marks that changed, so that a new strike alone is animated. */
function drawMarks(row, strikes, toLose) {
  while (row.children.length > toLose) row.lastElementChild.remove();
  for (let at = 0; at < toLose; at++) {
    const [drawn, due] = [row.children[at], at < strikes ? CROSS : DOT];
    if (!drawn) row.append(due.cloneNode(true));
    else if (!drawn.isEqualNode(due)) drawn.replaceWith(due.cloneNode(true));
  }
}
