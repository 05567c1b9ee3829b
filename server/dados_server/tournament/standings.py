"""Points, tie-breaks and places. How accurately a pupil calculates plays no part."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from dados_server.tournament.model import Result, System, Tournament

WIN, DRAW, LOSS = 3, 1, 0
PODIUM_PLACES = 3
_ERASED, _UNKNOWN = -1, -2  # They stand for the id of an erased pupil.
POINTS = {
    Result.FIRST_WON: (WIN, LOSS),
    Result.SECOND_WON: (LOSS, WIN),
    Result.DRAW: (DRAW, DRAW),
}


@dataclass(frozen=True)
class Standing:
    pupil_id: int
    place: int  # Pupils whom no tie-break separates share a place.
    points: int
    tie_break: int
    euros: int
    wins: int
    draws: int
    losses: int
    byes: int

    @property
    def on_podium(self) -> bool:
        return self.place <= PODIUM_PLACES and self.points > 0


class _Played(NamedTuple):
    opponent: int
    points: int
    euros: int


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone who has had a result or a bye, from the first place down.

    In all against all a bye gives no points, since everybody plays the same number of matches.
    An erased pupil has no row, but still holds a place and counts in tie-breaks.
    """
    played, byes = _played(tournament), tournament.byes
    swiss = tournament.system is System.SWISS
    pupils = sorted((played.keys() | byes.keys()) - {_UNKNOWN})
    points = {
        pupil: sum(each.points for each in played[pupil]) + WIN * byes[pupil] * swiss
        for pupil in pupils
    }

    def tie_break(pupil: int) -> int:
        if swiss:
            return sum(points.get(each.opponent, 0) for each in played[pupil])
        tied = (each for each in played[pupil] if points.get(each.opponent) == points[pupil])
        return sum(each.points for each in tied)

    scores = {
        pupil: (points[pupil], tie_break(pupil), sum(each.euros for each in played[pupil]))
        for pupil in pupils
    }

    def standing(pupil: int) -> Standing:
        place = 1 + sum(other > scores[pupil] for other in scores.values())
        count = [each.points for each in played[pupil]].count
        return Standing(
            pupil, place, *scores[pupil], count(WIN), count(DRAW), count(LOSS), byes[pupil]
        )

    named = (pupil for pupil in pupils if pupil != _ERASED)
    return sorted(map(standing, named), key=lambda each: each.place)


def _played(tournament: Tournament) -> defaultdict[int, list[_Played]]:
    """Nameless seats are one erased pupil's, unless a round has two. Then nobody can say whose."""
    several = any(sum(m.pupils.count(None) for m in each.matches) > 1 for each in tournament.rounds)
    nameless = _UNKNOWN if several else _ERASED
    played = defaultdict(list)
    for match in tournament.results:
        assert match.result, "a match that counts has a result"
        pupils = [nameless if each is None else each for each in match.pupils]
        for seat, pupil in enumerate(pupils):
            points = POINTS[match.result][seat]
            played[pupil].append(_Played(pupils[1 - seat], points, match.euros[seat]))
    return played
