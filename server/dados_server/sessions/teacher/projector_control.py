"""What the teacher puts on a lesson's projector."""

import re
from dataclasses import dataclass
from sys import maxsize

from dados_server.classroom.projection import (
    ShowDice,
    ShowJoin,
    ShowTable,
    ShowTournament,
    TournamentPage,
    mistakes_to_show,
    reveal,
)
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.dice import faces
from dados_server.rules.options import Level
from dados_server.sessions.base import intent
from dados_server.sessions.slides import SlideView, slide_view
from dados_server.sessions.table_view import TableView, table_view
from dados_server.sessions.teacher.part import PlacedPart

__all__ = ["ControlView", "MistakeChoice", "ProjectorPart", "TournamentPage"]


@dataclass(frozen=True, slots=True)
class ControlView:
    lesson_id: int
    code: str
    names_hidden: bool
    slide: SlideView  # What the class sees.
    whole_slide: SlideView  # The same slide with everything revealed. Only she sees it.
    has_tournament: bool


@dataclass(frozen=True, slots=True)
class MistakeChoice:
    written: str
    times: int


class ProjectorPart(PlacedPart):
    def view(self) -> ControlView | None:
        if (lesson := self._place.lesson_at_hand) is None:
            return None
        return ControlView(
            lesson.record.id,
            lesson.record.code,
            lesson.record.names_hidden,
            slide_view(lesson, lesson.slide),
            slide_view(lesson, reveal(lesson.slide, maxsize)),
            lesson.tournament.latest is not None,
        )

    def tables(self, lesson_id: int) -> tuple[TableView, ...]:
        tables = self._access.lesson(lesson_id).tables
        return tuple(table_view(table, Level.FREE) for table in tables)

    def mistakes(self, lesson_id: int) -> tuple[MistakeChoice, ...]:
        """Gives the mistakes of finished turns, the commonest first."""
        made = mistakes_to_show(self._access.lesson(lesson_id))
        return tuple(MistakeChoice(str(slide.attempt), times) for slide, times in made)

    @intent
    async def show_how_to_join(self, lesson_id: int) -> None:
        self._access.lesson(lesson_id).project(ShowJoin())

    @intent
    async def show_table(self, lesson_id: int, number: int) -> None:
        lesson = self._access.lesson(lesson_id)
        if not isinstance(table := lesson.places.get(number), Table):
            raise Problem("table_gone", number=number)
        if lesson.tournament.hides(table):
            raise Problem("rolls_secret_on_projector")
        lesson.project(ShowTable(number))

    @intent
    async def show_tournament(self, lesson_id: int, page: TournamentPage) -> None:
        lesson = self._access.lesson(lesson_id)
        if lesson.tournament.latest is None:
            raise Problem("no_tournament")
        lesson.project(ShowTournament(page))

    @intent
    async def show_dice(self, lesson_id: int, text: str) -> None:
        """`text` has three faces, such as `2 3 5`. If it is blank, the dice are rolled."""
        lesson = self._access.lesson(lesson_id)
        options = lesson.setup.options
        die = faces(options.sides)
        typed = re.findall("[0-9]+", text)
        if len(typed) == 1 or max(die) < 10:  # 235 is three dice, and so is 23 5 if none has a 10.
            typed = list("".join(typed))
        if not text.strip():
            a, b, c = lesson.services.randomness.lots.choices(die, k=3)
        elif len(typed) == 3 and set(typed) <= set(map(str, die)):
            a, b, c = map(int, typed)
        else:
            raise Problem("three_dice", sides=options.sides)
        lesson.project(ShowDice((a, b, c), options))

    @intent
    async def show_mistake(self, lesson_id: int, written: str) -> None:
        lesson = self._access.lesson(lesson_id)
        if lesson.tournament.rolls_are_secret:  # A mistake is shown with its dice.
            raise Problem("rolls_secret_on_projector")
        made = {str(slide.attempt): slide for slide, _ in mistakes_to_show(lesson)}
        if written not in made:
            raise Problem("lesson_moved_on")
        lesson.project(made[written])

    @intent
    async def reveal(self, lesson_id: int, step: int) -> None:
        """Reveal more of the slide, or less if `step` is negative."""
        lesson = self._access.lesson(lesson_id)
        lesson.project(reveal(lesson.slide, step))

    @intent
    async def set_names_hidden(self, lesson_id: int, hidden: bool) -> None:
        await self._access.lesson(lesson_id).set_names_hidden(hidden)
