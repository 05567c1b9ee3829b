"""What the teacher's first screen and a lesson's console share: the tables of some lobbies."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from dados_server.classroom.attention import flags_at, seconds_to_next_flag
from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.table import Table
from dados_server.ssh.login import ssh_command
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ALERT, FAINT, TROUBLE
from dados_tui.canvas.drawing.text import cut, width
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.teacher.glance import tell_flags
from dados_tui.canvas.screens.teacher.overview import Item, Overview
from dados_tui.canvas.screens.teacher.people import PeopleScreen
from dados_tui.canvas.screens.teacher.table import TableScreen
from dados_tui.canvas.telling import name_of, tell_turn
from dados_tui.canvas.widgets.key_bar import Command

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_LONGEST_CLASS_LABEL = 5


class LiveScreen(Screen["TeacherVisit"]):
    pace = 0.5

    def __init__(self, visit: "TeacherVisit") -> None:
        super().__init__(visit)
        self.overview = Overview(self.open_table)

    @property
    def lobbies(self) -> list[Lobby]:
        return self.visit.lobbies

    @property
    def join_command(self) -> str:
        return ssh_command(self.visit.school.address, self.visit.school.port)

    @abstractmethod
    def update(self) -> None:
        """Bring the overview up to date."""

    @abstractmethod
    def open_options(self) -> None: ...

    def redraw_in(self) -> float | None:
        return seconds_to_next_flag(self.overview.labels)

    async def press(self, key: str) -> None:
        self.update()  # keys can come faster than redraws
        await super().press(key)

    def commands(self) -> list[Command]:
        translator = self.translator
        return [
            *self.overview.commands(translator),
            Command("o", translator("key.options"), self.open_options),
            Command("a", translator("teacher.key.pupils"), self.open_people),
        ]

    def open_people(self) -> None:
        self.visit.open(PeopleScreen(self.visit))

    def open_table(self, table: Table) -> None:
        for lobby in self.lobbies:
            if table in lobby.tables:
                self.visit.open(TableScreen(self.visit, table, lobby))

    def labels(self) -> dict[Table, str]:
        """Tables are numbered within their lobby, so among several they carry their class."""
        lobbies = self.lobbies
        labels = {
            table: f"{_class_label(lobby) if len(lobbies) > 1 else ''} {table.number:>2}"
            for lobby in lobbies
            for table in lobby.tables
        }
        room = max([4, *(width(label.strip()) for label in labels.values())])
        return {table: label.strip().rjust(room) for table, label in labels.items()}

    def unseated(self) -> list[Item]:
        """One row for those who are here and at no table. Raised hands come first."""
        people = [
            person
            for lobby in self.lobbies
            for person in lobby.people
            if not person.away and not isinstance(lobby.place_of(person), Table)
        ]
        hand = self.translator("teacher.flag.help")
        hands = [f"{hand} {person.name}" for person in people if person.wants_help]
        names = ", ".join([*hands, *(person.name for person in people if not person.wants_help)])
        text = self.translator("teacher.unseated", count=len(people), names=names)
        row = Item("unseated", text, self.open_people, TROUBLE if hands else FAINT)
        return [row] if people else []

    def paint_live(self, canvas: Canvas, title: str, corner: str) -> Canvas:
        """Gives what the items left free, for when there is no table."""
        self.update()
        page = self.paint_page(canvas, title, corner, wide=True)
        body = canvas.area(0, 2, rows=page.height)
        rows = self.overview.paint(body, self.translator, self.visit.classmates)
        if not self.problem:
            self._paint_detail(canvas.area(1, canvas.height - 2, canvas.width - 2, 1))
        return page.area(0, rows)

    def _paint_detail(self, row: Canvas) -> None:
        """The chosen table in words, and how many tables are flagged, in view or not."""
        translator, table = self.translator, self.overview.chosen_table
        if flagged := sum(bool(flags_at(each)) for each in self.overview.labels):
            count = translator("teacher.flagged", count=flagged)
            row.right(0, count, ALERT)
            row = row.area(0, 0, row.width - len(count) - 1)
        if table and (flags := flags_at(table)):
            row.write(
                0, 0, tell_flags(translator, flags, row.width, self.visit.classmates), TROUBLE
            )
        elif table and table.game.history:
            turn = table.game.history[-1]
            told = tell_turn(translator, turn, name_of(translator, table.players[turn.seat]))
            row.write(0, 0, cut(told, row.width), FAINT)


def _class_label(lobby: Lobby) -> str:
    name = lobby.record.school_class.name if isinstance(lobby, Lesson) else ""
    return cut(name, _LONGEST_CLASS_LABEL)
