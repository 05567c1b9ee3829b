"""What is on the projector. The whole class sees it, so it holds only what has been revealed."""

from dataclasses import dataclass, replace

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import (
    CALCULATIONS_ON_A_PAGE,
    ShowDice,
    ShowMistake,
    ShowTable,
    ShowTournament,
    Slide,
)
from dados_server.play.table import Table
from dados_server.rules.attempts import Attempt
from dados_server.rules.dice import Dice
from dados_server.rules.options import Level
from dados_server.sessions.table_view import TableView, table_view
from dados_server.sessions.tournament_slides import TournamentSlide, tournament_slide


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
    ON_A_PAGE = CALCULATIONS_ON_A_PAGE

    dice: Dice
    sides: int
    revealed: tuple[str, ...]  # Calculations with their results, such as `2+3+5=10`.
    count: int  # How many there are in all.
    one_for_each_result: bool  # There were too many calculations to show them all.

    @property
    def page(self) -> range:
        """The places of the latest calculation and of those that are shown beside it."""
        latest = max(0, len(self.revealed) - 1)
        start = latest - latest % CALCULATIONS_ON_A_PAGE
        return range(start, start + CALCULATIONS_ON_A_PAGE)


@dataclass(frozen=True, slots=True)
class Explanation:
    steps: tuple[str, ...]  # Empty if the mistake was to use the wrong numbers.
    numbers: tuple[int, ...]  # The numbers that were there to use.
    corrected: str


@dataclass(frozen=True, slots=True)
class MistakeSlide:
    dice: Dice
    sides: int
    written: str
    explanation: Explanation | None  # None until the teacher reveals it.


SlideView = JoinSlide | TableSlide | DiceSlide | MistakeSlide | TournamentSlide


def slide_view(lesson: Lesson, slide: Slide) -> SlideView:
    """When the chosen table is gone or must not be seen, the class sees how to join."""
    match slide:
        case ShowTable(number) if isinstance(table := lesson.places.get(number), Table):
            if not lesson.tournament.hides(table):
                return TableSlide(_public_table(table, lesson.record.names_hidden))
        case ShowTournament(page) if tournament := lesson.tournament.latest:
            return tournament_slide(lesson, tournament, page)
        case ShowDice(dice, options, revealed):
            written = tuple(f"{each}={each.value}" for each in slide.calculations)
            return DiceSlide(
                dice, options.sides, written[:revealed], len(written), slide.one_for_each_result
            )
        case ShowMistake(dice, attempt, explained):
            sides = max(lesson.setup.options.sides, *dice)  # The rules may have changed since.
            return MistakeSlide(dice, sides, str(attempt), _explain(attempt) if explained else None)
    size = len(lesson.roll_call)
    return JoinSlide(lesson.record.school_class.name, size - len(lesson.missing), size)


def _public_table(table: Table, hide_names: bool) -> TableView:
    """The table's players can see the projector, so it shows no results or robot's working.

    The level is the same for every seat, so that no pupil's own level shows.
    """
    level = Level.FREE if Level.FREE in table.game.levels else Level.CALCULATE
    return replace(table_view(table, level, hide_names=hide_names), working=())


def _explain(attempt: Attempt) -> Explanation:
    calculation = attempt.step or attempt.expression
    return Explanation(
        steps=tuple(f"{step}={step.value}" for step in attempt.steps),
        numbers=attempt.offered,
        corrected=f"{attempt.written}={calculation.value}" if calculation else "",
    )
