// htmx brings new messages. This keeps the page steady while it does, and does what the buttons say.

const trouble = document.getElementById("trouble");
const viewer = document.getElementById("viewer");
const frame = viewer.querySelector("iframe");
const NEAR_THE_END = 40;
let viewedEmail = null;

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
    // The link to the latest mail may be followed before that mail has made its mailbox.
    if (node.matches?.(".device--mailbox") && location.hash === "#latest-mail") node.scrollIntoView();
  }
}).observe(document.getElementById("devices"), { childList: true });

// What has not changed is left alone, so that it keeps focus and is not read out again.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
  if (detail.target.matches("[data-steady]") && words(detail.target) === words(detail.fragment)) {
    detail.shouldSwap = false;
  }
});

function write(composer, words) {
  composer.elements.text.value = words;
  composer.elements.text.focus();
}

document.addEventListener("click", (event) => {
  const suggestion = event.target.closest(".suggestion");
  if (suggestion) write(suggestion.closest("form"), suggestion.textContent);
  const email = event.target.closest("[data-view]");
  if (email) {
    event.preventDefault();
    viewedEmail = email.closest(".message");
    frame.contentWindow.location.replace(email.href);
    viewer.showModal();
  }
});

// As in a mail program, an email's button writes a reply to that email, and any other link opens a tab.
function followLink(event) {
  const link = event.target.closest("a[href]");
  if (!link) return;
  event.preventDefault();
  if (link.protocol !== "mailto:") return void window.open(link.href, "_blank", "noopener");
  const replyToThis = viewedEmail.querySelector("[name=answering]");
  viewer.close();
  replyToThis.checked = true;
  write(replyToThis.form, new URLSearchParams(link.search).get("body") ?? "");
}

frame.addEventListener("load", () => frame.contentDocument?.addEventListener("click", followLink));

// A press is named, so that the server knows a repeat from the same words sent again. The name lasts until an answer
// comes: trying again after a lost answer is still that press.
const presses = new WeakMap();

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (detail.verb !== "post") return;
  if (!presses.has(target)) presses.set(target, Math.random().toString(36));
  detail.parameters.press = presses.get(target);
  // Signing in, in any tab, changes the token that the page was drawn with.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/);
  if (token) detail.parameters.csrfmiddlewaretoken = token[1];
});

function explain(xhr) {
  if (xhr.status === 0) return trouble.dataset.lost;
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  return xhr.status < 500 ? trouble.dataset.refused : trouble.dataset.failed;
}

// The field empties at once, ready for the next message, and gets its words back if they were not taken.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  if (!target.matches(".composer")) return;
  target.reset();
  scrollToEnd(target.closest(".device").querySelector(".feed"));
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.xhr.status !== 0) presses.delete(target);
  if (!detail.successful) {
    report(explain(detail.xhr));
    if (target.matches(".composer")) target.elements.text.value ||= detail.requestConfig.parameters.text;
  } else if (target.id !== "poll") {
    report("");
    htmx.trigger("#poll", "hurry");
  } else if (trouble.textContent === trouble.dataset.lost) {
    report("");
  }
});

trouble.addEventListener("click", () => report(""));
