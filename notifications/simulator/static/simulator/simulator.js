// htmx brings new messages. This keeps the page steady while it does, and does what the buttons say.

const trouble = document.getElementById("trouble");
const viewer = document.getElementById("viewer");
const NEAR_THE_END = 40;

function report(words) {
  trouble.textContent = words.trim();
}

function scrollToEnd(feed) {
  feed.scrollTop = feed.scrollHeight;
}

// A feed follows new messages unless its reader has scrolled back.
function follow(feed) {
  let following = true;
  let lastTop = 0;
  const keepUp = () => following && scrollToEnd(feed);
  feed.addEventListener("scroll", () => {
    const atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < NEAR_THE_END;
    following = atEnd || (following && feed.scrollTop >= lastTop);
    lastTop = feed.scrollTop;
  });
  new MutationObserver(keepUp).observe(feed, { childList: true });
  new ResizeObserver(keepUp).observe(feed);
  document.fonts.ready.then(keepUp);
}

document.querySelectorAll(".feed").forEach(follow);
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.matches?.(".device")) follow(node.querySelector(".feed"));
  }
}).observe(document.getElementById("devices"), { childList: true });

// What has not changed is left alone, so that it keeps focus and is not read out again.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
  if (detail.target.matches("[data-steady]") && words(detail.target) === words(detail.fragment)) {
    detail.shouldSwap = false;
  }
});

document.addEventListener("click", (event) => {
  const suggestion = event.target.closest(".suggestion");
  if (suggestion) {
    const field = suggestion.closest("form").elements.text;
    field.value = suggestion.textContent;
    field.focus();
  }
  const email = event.target.closest("[data-view]");
  if (email) {
    event.preventDefault();
    viewer.querySelector("iframe").contentWindow.location.replace(email.href);
    viewer.showModal();
  }
});

// The field empties at once, ready for the next message, and gets its words back if they were not taken.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (!target.matches(".composer")) return;
  target.reset();
  scrollToEnd(target.closest(".device").querySelector(".feed"));
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const lost = trouble.dataset.lost;
  if (!detail.successful) {
    const explained = detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    report(explained ? detail.xhr.responseText : lost);
    if (target.matches(".composer")) target.elements.text.value ||= detail.requestConfig.parameters.text;
  } else if (target.id !== "poll") {
    report("");
    htmx.trigger("#poll", "hurry");
  } else if (trouble.textContent === lost) {
    report("");
  }
});

trouble.addEventListener("click", () => report(""));
