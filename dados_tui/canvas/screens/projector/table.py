"""A table on the wall. Its players can see the wall, so it gives them no help."""

from dataclasses import replace
from typing import TYPE_CHECKING

from dados_server.classroom.lesson import Lesson
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.ink import ACCENT
from dados_tui.canvas.screens.table.watch import Note, WatchScreen
from dados_tui.canvas.telling import tell_winners
from dados_tui.canvas.widgets.key_bar import Command

if TYPE_CHECKING:
    from dados_tui.canvas.screens.projector.visit import ProjectorVisit

_STAND_IN_LETTERS = "XYZ"


class TableSlide(WatchScreen["ProjectorVisit"]):
    pace = 0.1

    def __init__(self, visit: "ProjectorVisit", table: Table, lesson: Lesson) -> None:
        super().__init__(visit, table)
        self.lesson = lesson

    @property
    def names(self) -> list[str]:
        if self.lesson.record.names_hidden:
            return [self.translator("projector.player", letter=letter) for letter in self.letters]
        return super().names

    @property
    def letters(self) -> list[str]:
        if self.lesson.record.names_hidden:
            return list(_STAND_IN_LETTERS[: len(self.table.players)])
        return super().letters

    @property
    def turn(self) -> Turn:
        return replace(super().turn, attempts=())

    @property
    def level(self) -> Level:
        """The same for every seat, so that no pupil's own level shows, and never with results."""
        return Level.FREE if Level.FREE in self.table.game.levels else Level.CALCULATE

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def commands(self) -> list[Command]:
        return []

    def back(self) -> Command:
        return self.visit.way_back()

    def note(self) -> Note:
        """Who won, and never a robot's working, which may be the best move."""
        if self.table.running:
            return Note()
        return Note(tell_winners(self.translator, self.table.game, self.names), ACCENT)
