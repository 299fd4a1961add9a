// Ways to reach and fill the page's templates. Nothing here takes markup.

export const byId = (id) => document.getElementById(id);

export function onClick(id, act) {
  byId(id).addEventListener("click", act);
}

export function say(key, blanks = {}) {
  return byId("words").content.getElementById(key).textContent.replace(/{(\w+)}/g, (_, blank) => blanks[blank]);
}

/** Leaves the same text alone, or a screen reader would announce it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Gives a list one row for each item. Rows are reused, so that focus stays where it is. */
export function fillList(list, template, items, fill) {
  while (list.children.length > items.length) list.lastElementChild.remove();
  while (list.children.length < items.length) list.append(template.content.firstElementChild.cloneNode(true));
  items.forEach((item, at) => fill(list.children[at], item, at));
}

export function onRowButton(list, act) {
  list.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button) act([...list.children].indexOf(button.closest("li")), button);
  });
}
