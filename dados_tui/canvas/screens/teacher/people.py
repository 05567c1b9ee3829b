"""Everyone, one to a line: where they are and what they need. A lesson adds who is missing."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from dados_server.classroom.attention import needs_of, seconds_to_next_flag
from dados_server.classroom.lesson import Lesson
from dados_server.names import folded
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.signal import Signal
from dados_server.store.records import Pupil
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ALERT, CHOSEN, FAINT, Ink
from dados_tui.canvas.drawing.text import pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.teacher.person_menu import PersonMenu, ask_level
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit


class Row(NamedTuple):
    lobby: Lobby
    who: Person | Pupil  # a pupil who has not come in is no person yet


class PeopleScreen(Screen["TeacherVisit"]):
    pace = 0.5

    def __init__(self, visit: "TeacherVisit") -> None:
        super().__init__(visit)
        self.picker = Picker()
        self.rows: list[Row] = []
        self._update()

    def signals(self) -> list[Signal]:
        return [self.visit.school.changed]

    def redraw_in(self) -> float | None:
        return seconds_to_next_flag(each for lobby in self.visit.lobbies for each in lobby.tables)

    def commands(self) -> list[Command]:
        return [
            *self.picker.commands(self.translator, len(self.rows)),
            Command("enter", self.translator("key.options"), self.open_menu),
            Command("o", "", self.open_menu),
            *(self.visit.lesson_commands(self.visit.lesson) if self.visit.lesson else ()),
        ]

    def open_menu(self) -> None:
        match self.rows[self.picker.index] if self.rows else None:
            case lobby, Person() as person:
                PersonMenu(self.visit, lobby, person).open()
            case Lesson() as lesson, Pupil() as pupil:
                ask_level(self.visit, pupil, partial(lesson.set_level, pupil))

    def paint(self, canvas: Canvas) -> None:
        self._update()
        translator = self.translator
        here = sum(isinstance(who, Person) and not who.away for _, who in self.rows)
        page = self.paint_page(
            canvas,
            translator("teacher.people.title"),
            translator("teacher.people.here", count=here),
            wide=True,
        )
        headings = (
            translator(f"teacher.column.{each}") for each in ("name", "where", "level", "flag")
        )
        canvas.write(3, 1, _line(*headings), FAINT)
        self.picker.paint(page, len(self.rows), self._paint_row, self.open_menu)
        if not self.rows:
            page.centre(3, translator("teacher.people.nobody"), FAINT)

    def _update(self) -> None:
        """The cursor keeps to its person as others come and go."""
        before = self.rows[self.picker.index] if self.rows else None
        self.rows = []
        for lobby in self.visit.lobbies:
            everyone: list[Person | Pupil] = [*lobby.people]
            if isinstance(lobby, Lesson) and lobby is self.visit.lesson:
                everyone += [pupil for pupil in lobby.missing if not lobby.person_for(pupil)]
            everyone.sort(key=lambda who: folded(who.name))
            self.rows += [Row(lobby, who) for who in everyone]
        if before in self.rows:
            self.picker.index = self.rows.index(before)
        self.picker.index = max(0, min(self.picker.index, len(self.rows) - 1))

    def _paint_row(self, row: Canvas, index: int, ink: Ink) -> None:
        translator, (lobby, who) = self.translator, self.rows[index]
        level = translator(f"level.{who.level}") if who.level else ""
        absent = isinstance(who, Pupil) or who.away
        text = _line(who.name, self._whereabouts(lobby, who), level, "")
        x = row.write(0, 0, text, FAINT if absent and ink is not CHOSEN else ink)
        for need in needs_of(who, lobby.game_of(who)) if isinstance(who, Person) else ():
            x = row.write(x, 0, translator(f"teacher.flag.{need}"), ALERT) + 1

    def _whereabouts(self, lobby: Lobby, who: Person | Pupil) -> str:
        translator = self.translator
        if isinstance(who, Person) and (place := lobby.place_of(who)):
            where = translator("table.title", number=place.number)
        else:
            absent = isinstance(who, Pupil) or who.away
            where = translator("teacher.people.missing" if absent else "teacher.people.unseated")
        if isinstance(lobby, Lesson) and lobby is not self.visit.lesson:
            return f"{where}, {lobby.record.school_class.name}"
        return where


def _line(name: str, where: str, level: str, flags: str) -> str:
    return f"{pad(name, 20)} {pad(where, 16)} {pad(level, 17)} {flags}"
