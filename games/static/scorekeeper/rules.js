// The rules of keeping score. A game is { names, toLose, opener, moves }, and everything else is worked out from it.
// A move is { kind: "strike", seat } or { kind: "leave", seat, voidsRound }.

export const SEATS = { min: 2, max: 20 };
export const STRIKES = { min: 1, max: 10, usual: 5 };

/** Where a game stands. `opener` is null once it is won, or when the opener has left a round that goes on. */
export function standing({ names, toLose, opener, moves }) {
  const seats = names.map((name) => ({ name, strikes: 0, out: false, left: false }));
  return moves.reduce(afterMove, { seats, toLose, opener, winner: null });
}

export function allows({ seats, winner }, move) {
  const isSeated = Number.isInteger(move?.seat) && seats[move.seat]?.out === false;
  return winner === null && isSeated && ["strike", "leave"].includes(move.kind);
}

export function afterMove(before, move) {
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

function marked(seat, move, toLose) {
  if (move.kind === "leave") return { ...seat, out: true, left: true };
  return { ...seat, strikes: seat.strikes + 1, out: seat.strikes + 1 >= toLose };
}
