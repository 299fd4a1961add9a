import { drawBoard, wireBoard } from "./board.js";
import { keepAwake, keepOffline, onNewLanguage } from "./device.js";
import { clearTally, tally } from "./evening.js";
import { drawLineup, wireLineup } from "./lineup.js";
import { byId, fillList, onClick, say, setText } from "./page.js";
import { Store } from "./store.js";

function draw({ evening, trouble }) {
  const isPlaying = evening.lineup === null;
  const focused = document.activeElement;
  byId("lineup").hidden = isPlaying;
  byId("board").hidden = !isPlaying;
  byId("trouble").hidden = !trouble;
  setText(byId("trouble"), trouble ? say(trouble) : "");
  (isPlaying ? drawBoard : drawLineup)(evening);
  drawTally(tally(evening));
  keepAwake(isPlaying);
  if (!focused.getClientRects().length) {
    byId(isPlaying ? "headline" : "lineup-title").focus({ preventScroll: true });
    if (focused.closest(".dock")) scrollTo(0, 0);
  }
}

function drawTally(players) {
  byId("tally").hidden = players.length === 0;
  fillList(byId("wins"), byId("win"), players, (row, { name, wins }) => {
    row.querySelector("bdi").textContent = name;
    row.querySelector("b").textContent = wins;
    row.querySelector("meter").value = wins / players[0].wins;
  });
}

const store = new Store(draw);
wireLineup(store);
wireBoard(store);
onClick("ask-clear", () => byId("clear-sheet").showModal());
onClick("clear", () => store.change(clearTally));
store.refresh();

onNewLanguage(() => {
  const wouldLoseSomething = store.trouble || byId("name").value || document.querySelector("dialog[open]");
  // An old `?lang=` in the address would choose that language again.
  if (!wouldLoseSomething) location.replace(location.pathname);
});

const note = byId("offline-ready");
keepOffline(note.dataset.worker, note.dataset.scope).then((isReady) => (note.hidden = !isReady));
