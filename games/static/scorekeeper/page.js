// Ways to reach and fill the page's templates. Nothing here takes markup.

import { LONGEST_NAME, objection, tidy } from "./names.js";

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

/** Says what is wrong under a field, or with no `problem` takes that away. */
export function complain(field, problem, blanks) {
  byId(field.getAttribute("aria-describedby")).textContent = problem ? say(problem, blanks) : "";
  field.setAttribute("aria-invalid", Boolean(problem));
  if (problem) field.focus();
}

/** The name in a field, if it can join the others. Otherwise the field says why not, and this is null. */
export function typedName(field, others) {
  const name = tidy(field.value);
  const problem = objection(name, others);
  complain(field, problem, { name, longest: LONGEST_NAME });
  return problem ? null : name;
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
