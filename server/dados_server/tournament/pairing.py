"""Who plays whom in the next round, and who starts."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from dados_server.tournament.model import Pair, System, Tournament
from dados_server.tournament.standings import standings

_BASE = 10**9  # No round's total of one kind of cost comes near this.

Cost = tuple[int, ...]
"""What speaks against a pair. Each number outweighs all of those after it."""


class Pairing(NamedTuple):
    pairs: list[tuple[int, int]]  # The first of each pair starts.
    byes: list[int]


def pair_round(
    tournament: Tournament,
    present: Sequence[int],
    apart: Collection[Pair] = (),
    most_matches: int | None = None,
) -> Pairing:
    """`present` should be shuffled, since its order settles whatever the rules leave open."""
    starts = _starts(tournament)
    matches = min(len(present) // 2, most_matches or len(present))
    if tournament.system is System.SWISS:
        costs = _swiss_costs(tournament, present, apart, starts, len(present) - 2 * matches)
    else:
        costs = _all_against_all_costs(tournament, present)
    partner = _cheapest_matching(costs)
    # The tables follow `present`, and so tell the class nothing about anybody's place.
    found = [(a, b) for a, b in combinations(present, 2) if partner.get(a) == b]
    kept = sorted(found, key=costs.__getitem__)[:matches]
    pairs = [(b, a) if starts[b] < starts[a] else (a, b) for a, b in found if (a, b) in kept]
    playing = {pupil for pair in pairs for pupil in pair}
    return Pairing(pairs, [pupil for pupil in present if pupil not in playing])


def _swiss_costs(
    tournament: Tournament,
    present: Sequence[int],
    apart: Collection[Pair],
    starts: Counter[int],
    sitting_out: int,
) -> dict[tuple[int, int], Cost]:
    """Each bye is one more opponent, with a negative id."""
    table, meetings, byes = standings(tournament), tournament.meetings, tournament.byes
    points = Counter({each.pupil_id: each.points for each in table})
    games = Counter({each.pupil_id: each.wins + each.draws + each.losses for each in table})
    costs: dict[tuple[int, int], Cost] = {
        (a, b): (
            0,
            frozenset((a, b)) in apart,
            meetings[frozenset((a, b))],
            0,
            (points[a] - points[b]) ** 2,
            max(0, starts[a] * starts[b]),  # Both are due to start, or both to go second.
        )
        for a, b in combinations(present, 2)
    }
    for pupil, bye in product(present, range(-sitting_out, 0)):
        # A latecomer has waited enough, so games come before points.
        costs[pupil, bye] = (byes[pupil], 0, 0, -games[pupil], points[pupil] ** 2, 0)
    return costs


def _all_against_all_costs(
    tournament: Tournament, present: Sequence[int]
) -> dict[tuple[int, int], Cost]:
    """With nobody missing, this follows a timetable that takes the fewest rounds possible."""
    group = sorted(tournament.entrants.keys() - tournament.dropped)
    rounds = len(group) - 1 + len(group) % 2
    to_meet, byes = tournament.pairs_to_meet, tournament.byes

    def due_in(a: int, b: int) -> int:
        low, high = sorted((group.index(a), group.index(b)))
        return (2 * low if high == rounds else low + high) % rounds

    return {
        (a, b): (-byes[a] - byes[b], due_in(a, b))
        for a, b in combinations(present, 2)
        if frozenset((a, b)) in to_meet
    }


def _starts(tournament: Tournament) -> Counter[int]:
    """Lower for a pupil who has started less often or, failing that, went second last time."""
    balance: Counter[int] = Counter()
    last: dict[int, int] = {}
    for match in tournament.results:
        for pupil, step in zip(match.pupils, (1, -1), strict=True):
            if pupil is not None:
                balance[pupil] += step
                last[pupil] = step
    return Counter({pupil: 3 * balance[pupil] + last[pupil] for pupil in last})


def _cheapest_matching(costs: Mapping[tuple[int, int], Cost]) -> dict[int, int]:
    """Each one's partner, with as many pairs as there can be."""
    import networkx  # It takes 0.1 s and 17 MB, which a school with no tournament is spared.

    graph = networkx.Graph()
    for (a, b), cost in costs.items():
        # Whole numbers keep the algorithm exact, however large they are.
        total = sum(each * _BASE**power for power, each in enumerate(reversed(cost)))
        graph.add_edge(a, b, weight=_BASE ** len(cost) - total)
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return {one: other for a, b in pairs for one, other in ((a, b), (b, a))}
