// Makes a double tap one action, on a page whose buttons act at once. The first tap may put something else under the
// finger, so a second tap is known by its time and place, whatever it lands on.

const SOON_MS = 400;
const NEAR_PX = 32;

let first = null;
let isSecond = false;
let isMouse = false;

const before = (type, act) => addEventListener(type, act, { capture: true });

function dropIfSecond(event) {
  if (!isSecond) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(press, mayBeSecond) {
  const isSoon = first !== null && press.timeStamp - first.timeStamp < SOON_MS;
  isSecond = mayBeSecond && isSoon && Math.hypot(press.x - first.x, press.y - first.y) < NEAR_PX;
  // In a field or a paragraph, a double tap selects a word.
  if (!isSecond) first = press.target.matches("dialog, button, button *") ? press : null;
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
