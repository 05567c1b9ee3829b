"""What is on the projector. The class sees it, so it holds no help and nothing unrevealed."""

from dataclasses import dataclass, replace

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import ShowDice, ShowMistake, ShowTable, Slide
from dados_server.coach import Slip, diagnose
from dados_server.play.table import Table
from dados_server.rules.attempts import Attempt
from dados_server.rules.dice import Dice, expressions
from dados_server.rules.options import Level
from dados_server.sessions.table_view import TableView, table_view


@dataclass(frozen=True, slots=True)
class JoinSlide:
    class_name: str
    here: int
    class_size: int


@dataclass(frozen=True, slots=True)
class TableSlide:
    table: TableView


@dataclass(frozen=True, slots=True)
class DiceSlide:
    dice: Dice
    revealed: tuple[str, ...]  # Calculations with their results, such as `2+3+5=10`.
    count: int  # How many there are in all.


@dataclass(frozen=True, slots=True)
class Explanation:
    slip: Slip | None
    steps: tuple[str, ...]  # Empty if the mistake was to use the wrong numbers.
    numbers: tuple[int, ...]  # The numbers that were there to use.
    corrected: str


@dataclass(frozen=True, slots=True)
class MistakeSlide:
    dice: Dice
    written: str
    explanation: Explanation | None  # None until the teacher reveals it.


SlideView = JoinSlide | TableSlide | DiceSlide | MistakeSlide


def slide_view(lesson: Lesson, slide: Slide) -> SlideView:
    """When the chosen table is gone, the class sees how to join."""
    match slide:
        case ShowTable(number) if isinstance(table := lesson.places.get(number), Table):
            return TableSlide(_public_table(table, lesson.record.names_hidden))
        case ShowDice(dice, revealed):
            written = tuple(f"{each}={each.value}" for each in expressions(dice))
            return DiceSlide(dice, written[:revealed], len(written))
        case ShowMistake(dice, attempt, explained):
            return MistakeSlide(dice, str(attempt), _explain(attempt) if explained else None)
    size = len(lesson.roll_call)
    return JoinSlide(lesson.record.school_class.name, size - len(lesson.missing), size)


def _public_table(table: Table, hide_names: bool) -> TableView:
    """Its players can see the wall, so there are no results, and no robot's working.

    The level is the same for every seat, so that no pupil's own level shows.
    """
    level = Level.FREE if Level.FREE in table.game.levels else Level.CALCULATE
    return replace(table_view(table, level, hide_names=hide_names), working=())


def _explain(attempt: Attempt) -> Explanation:
    diagnosis, calculation = diagnose(attempt), attempt.step or attempt.expression
    whole = attempt.expression.steps if attempt.expression else ()
    return Explanation(
        slip=diagnosis.slip if diagnosis else None,
        steps=tuple(f"{step}={step.value}" for step in ([attempt.step] if attempt.step else whole)),
        numbers=attempt.offered,
        corrected=f"{attempt.written}={calculation.value}" if calculation else "",
    )
