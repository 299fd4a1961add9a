// Keeps a live table polite: no polling from a hidden tab, one announcement a change, and what was open stays open.

const byId = (id) => document.getElementById(id);
const headline = () => byId("headline").textContent.replace(/\s+/g, " ").trim();

let announced = headline();
let opened = [];
let pressedAt = -Infinity;

function showLocalTimes() {
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  // The page's language, in the reader's own regional form if their browser names one.
  const language = document.documentElement.lang;
  const locale = navigator.languages.find((each) => each.split("-")[0] === language) ?? language;
  for (const time of document.querySelectorAll("#board time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
  }
}

// A board redrawn while a press is on its way would put a different button under a second tap.
const PRESS_MS = 15_000;
const isPressed = () => performance.now() - pressedAt < PRESS_MS;

document.addEventListener("submit", () => (pressedAt = performance.now()));
window.addEventListener("pageshow", () => (pressedAt = -Infinity));

document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden || isPressed()) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", (event) => {
  byId("offline").hidden = Boolean(event.detail.successful);
});

document.addEventListener("htmx:beforeSwap", (event) => {
  if (isPressed()) event.preventDefault();
  opened = [...document.querySelectorAll("#board details[open]")].map((details) => details.id);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of opened) byId(id)?.setAttribute("open", "");
  showLocalTimes();
  if (headline() === announced) return;
  byId("announcer").textContent = announced = headline();
  for (const notice of document.querySelectorAll("[data-until-update]")) notice.remove();
});

showLocalTimes();
