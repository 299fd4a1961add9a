"""Who sits with whom in a round. Pure: members are numbers, given best first."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

LARGEST_TABLE = 4
_BLOCKED, _REPEAT = 10**12, 10**6  # Each outweighs any sum of what comes after it.
Pairs = Mapping[frozenset[int], int]


def pair(ranked: Sequence[int], met: Pairs, blocked: set[frozenset[int]]) -> list[list[int]]:
    """Tables of two to four that keep blocks, then avoid repeats, then join neighbours in the standings.

    Someone who is at none of them has a bye.
    """
    rank = {member: at for at, member in enumerate(ranked)}
    cost = {one: dict.fromkeys(ranked, 0) for one in ranked}
    for one, other in combinations(ranked, 2):
        both = frozenset((one, other))
        weight = _BLOCKED * (both in blocked) + _REPEAT * met.get(both, 0) + rank[other] - rank[one]
        cost[one][other] = cost[other][one] = weight
    count = -(-len(ranked) // LARGEST_TABLE)
    tables = [list(ranked[len(ranked) * at // count : len(ranked) * (at + 1) // count]) for at in range(count)]
    while sum(_swap(first, second, cost) for first, second in combinations(tables, 2)):
        pass
    seated: list[list[int]] = []
    for table in tables:
        kept: list[int] = []
        seated.append(kept)
        for member in table:
            if fits(member, kept, blocked):
                kept.append(member)
            else:
                seated.append([member])
    for alone in seated:
        if len(alone) == 1:
            _find_company(alone, seated, blocked)
    return [table for table in seated if len(table) > 1]


def fits(member: int, table: Sequence[int], blocked: set[frozenset[int]]) -> bool:
    return len(table) < LARGEST_TABLE and not any(frozenset((member, other)) in blocked for other in table)


def _find_company(alone: list[int], tables: list[list[int]], blocked: set[frozenset[int]]) -> None:
    """For someone whom blocks have left by themselves: a free seat, or else an opponent whom a table can spare."""
    for table in sorted(tables, key=len):
        if table and table is not alone and fits(alone[0], table, blocked):
            table.append(alone.pop())
            return
    for table in tables:
        for member in reversed(table) if table[2:] else ():
            if fits(member, alone, blocked):
                table.remove(member)
                alone.append(member)
                return


def _swap(first: list[int], second: list[int], cost: Mapping[int, Mapping[int, int]]) -> bool:
    """Exchange two members, if that makes the two tables better."""
    for (here, one), (there, other) in product(enumerate(first), enumerate(second)):
        change = sum(cost[other][each] - cost[one][each] for each in first if each != one)
        change += sum(cost[one][each] - cost[other][each] for each in second if each != other)
        if change < 0:
            first[here], second[there] = other, one
            return True
    return False
