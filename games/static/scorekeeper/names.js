export const MOST_NAMES = 20;
export const LONGEST_NAME = 20;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function tidy(typed) {
  return typed.normalize().replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Equal for two names that a table would take for one person. */
export function identity(name) {
  return name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").toLowerCase();
}

/** Why a name cannot join the others, or null. */
export function objection(name, others) {
  if (others.length >= MOST_NAMES) return "full";
  if (!VISIBLE.test(name)) return "blank";
  if ([...name].length > LONGEST_NAME) return "long";
  return others.some((other) => identity(other) === identity(name)) ? "taken" : null;
}

export function canSit(name, others) {
  return typeof name === "string" && !objection(name, others);
}
