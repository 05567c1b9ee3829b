"""How one person is doing in this lesson, as the teacher's live list shows it."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from dados_server.coach import Tally
from dados_server.learning.evidence import work_of
from dados_server.learning.work import Mistake, Work
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.store.learners import Piece
from dados_server.store.practice import Source

LATEST = 10
_FEWEST_TROUBLES = 3
_SHARE_OF_TROUBLES = 0.5  # A pupil who misses one in five often has four misses in ten.
_SHARE_GIVEN_UP = 0.4
_MANY_TRIES = 3  # So many wrong answers in the last few turns mean that a pupil is stuck now.
_LAST_FEW = 2
_WEIGHT_OF_PRACTICE = 0.65  # Practice is meant to go wrong one time in four.


class RecentAnswer(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    GAVE_UP = "gave_up"
    CHOSE = "chose"  # Nothing had to be calculated, as at `guided`.


@dataclass(frozen=True, slots=True)
class Lately:
    """The last few turns and questions."""

    marks: tuple[RecentAnswer, ...]  # The oldest comes first.
    trouble: float  # From 0 to 1. With few marks it is held down, so that 1 of 1 is not the worst.
    struggles: bool
    gives_up: bool


@dataclass(frozen=True, slots=True)
class LessonTotals:
    """They are counted as in the lesson's report, where practice is kept apart from games."""

    right_first_time: Tally = field(default_factory=Tally)
    gave_up: int = 0
    hints: int = 0
    practice: Tally = field(default_factory=Tally)
    last_mistake: Mistake | None = None


def lately(person: Person, table: Table | None) -> Lately:
    pieces = [*person.lesson_work[-LATEST:], *_turn_in_play(person, table)][-LATEST:]
    weights = dict.fromkeys(RecentAnswer, 0.0)
    for source, work in pieces:
        is_miss_in_practice = source is Source.PRACTICE and _mark(work) is not RecentAnswer.RIGHT
        weights[_mark(work)] += _WEIGHT_OF_PRACTICE if is_miss_in_practice else 1
    troubles = weights[RecentAnswer.WRONG] + weights[RecentAnswer.GAVE_UP]
    in_trouble = troubles >= max(_FEWEST_TROUBLES, _SHARE_OF_TROUBLES * len(pieces))
    in_games = (work for source, work in reversed(pieces) if source is None)
    stuck = sum(len(work.mistakes) for work in islice(in_games, _LAST_FEW)) >= _MANY_TRIES
    mostly_gives_up = in_trouble and weights[RecentAnswer.GAVE_UP] > weights[RecentAnswer.WRONG]
    given_up = _share_given_up(person) if table else 0
    return Lately(
        marks=tuple(_mark(work) for _, work in pieces),
        trouble=max(troubles / (len(pieces) + 2), given_up),
        struggles=stuck or (in_trouble and not mostly_gives_up),
        gives_up=mostly_gives_up or given_up > 0,
    )


def lesson_totals(person: Person, table: Table | None) -> LessonTotals:
    pieces = [*person.lesson_work, *_turn_in_play(person, table)]
    turns = [work for source, work in pieces if source is None]
    judged = [work.right_first_time for work in turns if work.right_first_time is not None]
    practised = [bool(work.right_first_time) for source, work in pieces if source]
    mistakes = (work.mistakes[-1] for _, work in reversed(pieces) if work.mistakes)
    return LessonTotals(
        right_first_time=Tally(sum(judged), len(judged)),
        gave_up=sum(work.gave_up for work in turns),
        hints=sum(work.hints for work in turns),
        practice=Tally(sum(practised), len(practised)),
        last_mistake=next(mistakes, None),
    )


def _share_given_up(person: Person) -> float:
    """Of the pupil's own turns, since work alongside would hide them. It is 0 if they are few."""
    own = (work for source, work in reversed(person.lesson_work) if source is None)
    turns = [work.gave_up for work in islice(own, LATEST)]
    is_often = sum(turns) >= max(_FEWEST_TROUBLES, _SHARE_GIVEN_UP * len(turns))
    return sum(turns) / (len(turns) + 2) if is_often else 0


def _turn_in_play(person: Person, table: Table | None) -> list[Piece]:
    """It counts from its first mistake, since a pupil who is stuck does not finish the turn."""
    if table is None or not table.running or table.on_turn is not person:
        return []
    work = work_of(table.game.turn)
    return [Piece(None, work)] if work.mistakes else []


def _mark(work: Work) -> RecentAnswer:
    if work.gave_up:
        return RecentAnswer.GAVE_UP
    if work.mistakes:
        return RecentAnswer.WRONG
    if work.right_first_time is None:
        return RecentAnswer.CHOSE
    # A miss with no mistake is "I don't know" in practice, put right with the drawing's help.
    return RecentAnswer.RIGHT if work.right_first_time else RecentAnswer.GAVE_UP
