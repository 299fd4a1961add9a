// An evening is { games, lineup }: every game so far, and the { names, toLose } of one being set up, or null.
// Each change returns a new evening.

import { identity } from "./names.js";
import { SEATS, STRIKES, allows, namesOf, standing } from "./rules.js";

export const FRESH = { games: [], lineup: { names: [], toLose: STRIKES.usual } };

export function editLineup(evening, changes) {
  return { ...evening, lineup: { ...(evening.lineup ?? whoStayed(evening.games.at(-1))), ...changes } };
}

export function backToGame(evening) {
  return evening.games.length ? { ...evening, lineup: null } : evening;
}

/** Starts the lineup, or else a rematch. `luck`, from 0 up to 1, picks the opener. */
export function start(evening, luck) {
  const { games, lineup } = editLineup(evening);
  if (lineup.names.length < SEATS.min) return { games, lineup };
  const game = { ...lineup, opener: Math.floor(luck * lineup.names.length), moves: [] };
  return { games: [...games, game], lineup: null };
}

export function record(evening, move) {
  const game = evening.games.at(-1);
  return game && allows(standing(game), move) ? withMoves(evening, [...game.moves, move]) : evening;
}

/** Takes back the last move. With none left, it takes back the start of the game. */
export function undo(evening) {
  const game = evening.games.at(-1);
  if (!game) return evening;
  if (game.moves.length) return withMoves(evening, game.moves.slice(0, -1));
  const games = evening.games.slice(0, -1);
  return { games, lineup: games.length ? null : whoStayed(game) };
}

export function clearTally(evening) {
  const games = evening.games.slice(-1).filter((game) => standing(game).winner === null);
  return { games, lineup: games.length ? evening.lineup : editLineup(evening).lineup };
}

/** Everyone who has played a game to its end, most wins first. */
export function tally({ games }) {
  const players = new Map();
  for (const { seats, winner } of games.map(standing).filter((game) => game.winner !== null)) {
    for (const [at, { name }] of seats.entries()) {
      const wins = players.get(identity(name))?.wins ?? 0;
      players.set(identity(name), { name, wins: wins + Number(at === winner) });
    }
  }
  return [...players.values()].sort((one, other) => other.wins - one.wins);
}

function whoStayed(game) {
  const names = namesOf(standing(game).seats.filter((seat) => !seat.left));
  return { names, toLose: game.toLose };
}

function withMoves(evening, moves) {
  return { ...evening, games: [...evening.games.slice(0, -1), { ...evening.games.at(-1), moves }] };
}
