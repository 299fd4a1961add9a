// Makes a double tap one action where the first tap is answered at once. That answer may put something else under the
// finger, even another page, so a second tap is known by its time and place, whatever it lands on.

const SOON_MS = 500;
const NEAR_PX = 32;
const KEY = "last-press";

let first = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
let isSecond = false;
let isMouse = false;

const before = (type, act) => addEventListener(type, act, { capture: true });

// A browser that blocks storage throws. The guard then holds within one page.
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function dropIfSecond(event) {
  if (!isSecond) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(press, mayBeSecond) {
  const at = performance.timeOrigin + press.timeStamp;
  const isSoon = first !== null && Math.abs(at - first.at) < SOON_MS;
  isSecond = mayBeSecond && isSoon && Math.hypot(press.x - first.x, press.y - first.y) < NEAR_PX;
  if (isSecond) return;
  // In a field or a paragraph, a double tap selects a word.
  first = press.target.matches("dialog, button, button *") ? { at, x: press.x, y: press.y } : null;
  stored(() => sessionStorage.setItem(KEY, JSON.stringify(first)));
}

// A system counts a mouse's clicks for us. Not every phone counts taps.
before("pointerdown", (event) => {
  isMouse = event.pointerType === "mouse";
  if (!isMouse) begin(event, true);
});
before("mousedown", (event) => {
  if (isMouse) begin(event, event.detail > 1);
  dropIfSecond(event);
});
before("cancel", dropIfSecond); // A tap beside a dialog closes it, before any click.
before("click", (event) => {
  dropIfSecond(event);
  isSecond = false;
});
for (const end of ["pointercancel", "keydown"]) before(end, () => (isSecond = false));
