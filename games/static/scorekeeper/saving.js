// An evening as lines of JSON: a heading, then a line for each game, so that damage to one spares the rest.

import { FRESH } from "./evening.js";
import { canSit } from "./names.js";
import { SEATS, STRIKES, afterMove, allows, standing } from "./rules.js";

// Version 1 is the same without arrivals, or a leaving by someone who is out. Its readers would call those damage.
const VERSION = 2;

export function write({ games, lineup }, version = VERSION) {
  return [{ version, lineup }, ...games].map((line) => JSON.stringify(line)).join("\n");
}

/** Whatever is sound in the text, and the trouble with the rest: "damaged", "newer" or null. */
export function read(text) {
  if (text === null) return { evening: FRESH, trouble: null };
  const [heading, ...lines] = text.split("\n").map(parsed);
  if (heading?.version > VERSION) return { evening: FRESH, trouble: "newer" };
  const games = lines.filter(isGame).map(upToFirstBadMove);
  const otherwise = games.length ? null : FRESH.lineup;
  const evening = { games, lineup: isLineup(heading?.lineup) ? heading.lineup : otherwise };
  const isWhole = write(evening, heading?.version === 1 ? 1 : VERSION) === text;
  return { evening, trouble: isWhole ? null : "damaged" };
}

function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

function isBetween(number, min, max) {
  return Number.isInteger(number) && min <= number && number <= max;
}

function isLineup(lineup) {
  const fits = (name, at, names) => canSit(name, names.slice(0, at));
  return Array.isArray(lineup?.names) && lineup.names.every(fits) && isBetween(lineup.toLose, STRIKES.min, STRIKES.max);
}

function isGame(game) {
  return isLineup(game) && game.names.length >= SEATS.min && isBetween(game.opener, 0, game.names.length - 1);
}

function upToFirstBadMove(game) {
  const moves = [];
  let soFar = standing({ ...game, moves });
  for (const move of Array.isArray(game.moves) ? game.moves : []) {
    if (!allows(soFar, move)) break;
    soFar = afterMove(soFar, move);
    moves.push(move);
  }
  return { ...game, moves };
}
