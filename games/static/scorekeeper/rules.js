// The rules of keeping score. A game is { names, toLose, opener, moves }, and everything else is worked out from it.
// A move is { kind: "strike", seat }, { kind: "leave", seat, voidsRound } or { kind: "arrive", seat, name }.
// Its `seat` counts the seats as they stand at that move, since an arrival shifts everyone after it.

import { MOST_NAMES, canSit } from "./names.js";

export const SEATS = { min: 2, max: MOST_NAMES };
export const STRIKES = { min: 1, max: 10, usual: 5 };

/** Where a game stands. `opener` is null once it is won, or when the opener has left a round that goes on. */
export function standing({ names, toLose, opener, moves }) {
  const seats = names.map((name) => ({ name, strikes: 0, out: false, left: false }));
  return moves.reduce(afterMove, { seats, toLose, opener, winner: null });
}

export function allows({ seats, winner }, move) {
  if (winner !== null || !Number.isInteger(move?.seat)) return false;
  if (move.kind === "arrive") return move.seat >= 0 && move.seat <= seats.length && canSit(move.name, namesOf(seats));
  const seat = seats[move.seat];
  if (!seat || seat.left) return false;
  if (move.kind === "leave") return !(seat.out && move.voidsRound);
  return move.kind === "strike" && !seat.out;
}

export function namesOf(seats) {
  return seats.map((seat) => seat.name);
}

/** Nobody gains by coming late: they start level with the worst placed player who is still in. */
export function strikesOnArrival({ seats }) {
  return Math.max(...seats.filter((seat) => !seat.out).map((seat) => seat.strikes));
}

export function afterMove(before, move) {
  if (move.kind === "arrive") return afterArrival(before, move);
  const seats = before.seats.map((seat, at) => (at === move.seat ? marked(seat, move, before.toLose) : seat));
  const stillIn = [...seats.keys()].filter((at) => !seats[at].out);
  if (stillIn.length === 1) return { ...before, seats, opener: null, winner: stillIn[0] };
  if (move.kind === "leave" && !move.voidsRound) {
    return { ...before, seats, opener: before.opener === move.seat ? null : before.opener };
  }
  // A struck claimant yields to the caller, and a struck caller to the next player. The caller sits next after the
  // claimant, so either way it is the next seat still in, and nobody need say which it was.
  return { ...before, seats, opener: stillIn.find((at) => at > move.seat) ?? stillIn[0] };
}

function afterArrival(before, { seat, name }) {
  const seats = [...before.seats];
  seats.splice(seat, 0, { name, strikes: strikesOnArrival(before), out: false, left: false });
  const isShifted = before.opener !== null && before.opener >= seat;
  return { ...before, seats, opener: isShifted ? before.opener + 1 : before.opener };
}

function marked(seat, move, toLose) {
  if (move.kind === "leave") return { ...seat, out: true, left: true };
  return { ...seat, strikes: seat.strikes + 1, out: seat.strikes + 1 >= toLose };
}
