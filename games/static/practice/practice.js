// After a move: focus goes to the new headline, the table stays in view, and a screen reader hears what happened.

const byId = (id) => document.getElementById(id);
const wordsOf = (id) => byId(id)?.textContent.replace(/\s+/g, " ").trim() ?? "";

document.addEventListener("htmx:beforeRequest", () => {
  byId("offline").hidden = true;
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => {
    byId("offline").hidden = false;
  });
}

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const hasMoved = detail.requestConfig.parameters.do !== "coach";
  byId("announcer").textContent = `${hasMoved ? wordsOf("news") : ""} ${wordsOf("advice")}`;
  if (!hasMoved) return;
  byId("headline").focus({ preventScroll: true });
  if (byId("practice").getBoundingClientRect().top < 0) byId("practice").scrollIntoView();
});
