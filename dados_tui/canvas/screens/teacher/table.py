"""One table, as only the teacher sees it: with the results, the mistakes and the best move."""

from functools import partial
from typing import TYPE_CHECKING

from dados_server.classroom.attention import flags_at, seconds_to_next_flag
from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import ShowTable
from dados_server.i18n.translator import phrase
from dados_server.play.lobby import Lobby
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.moves import Stop
from dados_server.rules.options import Level
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import STRONG
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.dialogs import Choice
from dados_tui.canvas.screens.table.watch import Note, WatchScreen
from dados_tui.canvas.screens.teacher.asking import ask_first, offer
from dados_tui.canvas.screens.teacher.glance import paint_flags
from dados_tui.canvas.screens.teacher.people import PeopleScreen
from dados_tui.canvas.screens.teacher.person_menu import PersonMenu
from dados_tui.canvas.telling import tell_best, tell_winners
from dados_tui.canvas.widgets.board import BoardView
from dados_tui.canvas.widgets.key_bar import Command

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_MISTAKES_SHOWN = 3
_FLAG_COLUMNS = 22


class TableScreen(WatchScreen["TeacherVisit"]):
    pace = 0.1

    def __init__(self, visit: "TeacherVisit", table: Table, lobby: Lobby) -> None:
        super().__init__(visit, table)
        self.lobby = lobby

    @property
    def level(self) -> Level:
        return Level.GUIDED

    def signals(self) -> list[Signal]:
        return [self.lobby.changed]

    def redraw_in(self) -> float | None:
        return super().redraw_in() or seconds_to_next_flag([self.table])

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.translator("key.options"), self.open_options),
            Command("o", "", self.open_options),
            Command("a", "", lambda: self.visit.open(PeopleScreen(self.visit))),
            *super().commands(),
            *self.visit.lesson_commands(self.lobby),
        ]

    def open_options(self) -> None:
        visit, table, lobby = self.visit, self.table, self.lobby
        menus = [PersonMenu(visit, lobby, person) for person in lobby.still_at(table)]
        choices = [choice for menu in menus for choice in menu.urgent_choices()]
        choices += [Choice(phrase("teacher.more", name=m.person.name), m.open) for m in menus]
        if isinstance(lobby, Lesson):
            project = partial(lobby.project, ShowTable(table.number))
            choices.append(Choice(phrase("teacher.table.project"), project))
        choices.append(Choice(phrase("sheet.title"), self.open_sheet))
        if table.running:
            stop = partial(ask_first, visit, "teacher.stop", partial(table.impose, Stop()))
            choices.append(Choice(phrase("teacher.table.stop"), stop))
        offer(visit, phrase("table.title", number=table.number), choices)

    def paint(self, canvas: Canvas) -> None:
        """When another game starts at this table, she goes on watching."""
        now = self.lobby.places.get(self.table.number)
        if isinstance(now, Table) and now is not self.table:
            self.table, self.board_view = now, BoardView(now.game.board)
        super().paint(canvas)

    def note(self) -> Note:
        if not self.table.running:
            return Note(tell_winners(self.translator, self.table.game, self.names), STRONG)
        if self.turn.dice is None:
            return super().note()
        text = tell_best(self.translator, self.turn)
        if mistakes := self.turn.mistakes[-_MISTAKES_SHOWN:]:
            written = ";  ".join(spaced(str(attempt)) for attempt in mistakes)
            text += "\n" + self.translator("teacher.table.mistakes", written=written)
        return Note(text, STRONG)

    def paint_prompt(self, row: Canvas) -> None:
        super().paint_prompt(row)
        if self.table.running:
            cell = row.area(row.width - _FLAG_COLUMNS, 0)
            paint_flags(cell, self.translator, flags_at(self.table), self.visit.classmates)
