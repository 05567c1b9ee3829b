"""Which screen the projector is on."""

from typing import Any

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import ShowDice, ShowMistake, ShowTable
from dados_server.i18n.translator import phrase
from dados_server.play.table import Table
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import Message
from dados_tui.canvas.screens.projector.code import CodeScreen
from dados_tui.canvas.screens.projector.slides import DiceSlide, JoinSlide, MistakeSlide
from dados_tui.canvas.screens.projector.table import TableSlide
from dados_tui.canvas.visit import Route, Visit
from dados_tui.canvas.widgets.key_bar import Command


class ProjectorVisit(Visit):
    """It never joins the lesson: it has no seat, and nothing that it does changes anything."""

    lesson: Lesson | None = None

    def where(self) -> Route:
        lesson = self.lesson
        if lesson is None or lesson.over:
            return (CodeScreen,)
        match lesson.slide:
            case ShowTable(number) if isinstance(table := lesson.places.get(number), Table):
                return TableSlide, table, lesson
            case ShowDice() as slide:
                return DiceSlide, lesson, slide
            case ShowMistake() as slide:
                return MistakeSlide, lesson, slide
        return JoinSlide, lesson

    def help_screen(self) -> Screen[Any]:
        return Message(self, phrase("projector.help"))

    def way_back(self) -> Command:
        def leave_lesson() -> None:
            self.lesson = None

        return Command("escape", self.translator("key.back"), leave_lesson)
