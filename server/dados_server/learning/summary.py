"""One player's turns in one game, added up. Reports read these, and need not replay the game."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dados_server.coach.reviews import Tally, own_turns, review, was_calculated
from dados_server.learning.evidence import work_of
from dados_server.learning.stars import earns_a_star
from dados_server.learning.work import Work
from dados_server.rules.calculations import Expression
from dados_server.rules.turn import Turn


class Counts(NamedTuple):
    """What is counted turn by turn. The names are stored."""

    turns: int = 0
    calculated: int = 0  # The turns with a calculation, except at the guided level.
    right: int = 0  # Those of them that were right first time.
    singles_taken: int = 0
    singles_available: int = 0
    sums_taken: int = 0
    sums_available: int = 0
    hints: int = 0
    hinted: int = 0  # The turns with at least one hint.
    gave_up: int = 0
    choices: int = 0  # The turns that show whether the pupil looks past the first calculation.
    took_first: int = 0
    stars: int = 0

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def right_first_time(self) -> Tally:
        return Tally(self.right, self.calculated)

    @property
    def singles(self) -> Tally:
        return Tally(self.singles_taken, self.singles_available)

    @property
    def sums(self) -> Tally:
        return Tally(self.sums_taken, self.sums_available)


@dataclass(frozen=True, slots=True)
class Summary:
    work: Work  # It has every turn's observations, mistakes, calculations and hints, in order.
    counts: Counts = field(default_factory=Counts)
    forms: Mapping[str, Tally] = field(default_factory=dict)  # The first tries at each, as a×b+c.


def summarise(turns: Iterable[Turn]) -> Summary:
    """It leaves out the turns that were skipped, or played by a computer."""
    own = own_turns(turns)
    pieces, totals = [work_of(turn) for turn in own], review(own)
    work = Work(
        observations=tuple(each for piece in pieces for each in piece.observations),
        mistakes=tuple(each for piece in pieces for each in piece.mistakes),
        calculations=sum(piece.calculations for piece in pieces),
        hints=totals.hints,
    )
    counts = Counts(
        turns=totals.turns,
        calculated=totals.right_first_time.out_of,
        right=totals.right_first_time.got,
        singles_taken=totals.singles.got,
        singles_available=totals.singles.out_of,
        sums_taken=totals.sums.got,
        sums_available=totals.sums.out_of,
        hints=totals.hints,
        hinted=sum(piece.hints > 0 for piece in pieces),
        gave_up=totals.gave_up,
        choices=sum(piece.took_first is not None for piece in pieces),
        took_first=sum(piece.took_first is True for piece in pieces),
        stars=sum(map(earns_a_star, pieces)),
    )
    return Summary(work, counts, _by_form(own))


def _by_form(turns: Sequence[Turn]) -> dict[str, Tally]:
    """An expression counts once in a turn, however often it was tried again."""
    forms: dict[str, Tally] = {}
    for turn in filter(was_calculated, turns):
        first_tries = {each.expression: each.right for each in reversed(turn.attempts)}
        for expression, right in first_tries.items():
            if expression:
                so_far = forms.get(form := _in_letters(expression), Tally())
                forms[form] = Tally(so_far.got + right, so_far.out_of + 1)
    return forms


def _in_letters(expression: Expression) -> str:
    letters = iter("abc")
    return re.sub("[0-9]+", lambda _: next(letters), str(expression))
