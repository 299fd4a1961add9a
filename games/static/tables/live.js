// Keeps a live table polite: no polling from a hidden tab, one announcement a change, and what was open stays open.

const byId = (id) => document.getElementById(id);
const headline = () => byId("headline").textContent.replace(/\s+/g, " ").trim();

let announced = headline();
let opened = [];

function showLocalTimes() {
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  for (const time of document.querySelectorAll("#board time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
  }
}

document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", (event) => {
  byId("offline").hidden = Boolean(event.detail.successful);
});

document.addEventListener("htmx:beforeSwap", () => {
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
