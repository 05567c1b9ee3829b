"""A class's pupils: adding, renaming and removing them."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from dados_server.i18n.translator import phrase
from dados_server.play.signal import Signal
from dados_server.rules.options import Level
from dados_server.store import classes
from dados_server.store.records import Pupil, SchoolClass
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, Ink
from dados_tui.canvas.drawing.text import pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import Choice, TextDialog
from dados_tui.canvas.screens.teacher.asking import ask_first, offer, verbatim
from dados_tui.canvas.screens.teacher.commands import open_export
from dados_tui.canvas.screens.teacher.erasing import erase_pupil
from dados_tui.canvas.screens.teacher.pasting import PasteScreen
from dados_tui.canvas.screens.teacher.person_menu import ask_level
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

P = ParamSpec("P")
_BURST_SECONDS = 0.3


class ClassListScreen(Screen["TeacherVisit"]):
    def __init__(self, visit: "TeacherVisit", school_class: SchoolClass) -> None:
        super().__init__(visit)
        self.school_class = school_class
        self.picker = Picker()
        self._letter, self._letter_at = "", 0.0

    @property
    def just_typed(self) -> str:
        """A letter that is either a stray key or the start of a list that arrives as keys."""
        recent = self.visit.school.services.clock() - self._letter_at < _BURST_SECONDS
        return self._letter if recent else ""

    @property
    def pupils(self) -> list[Pupil]:
        return self.visit.register.classes.get(self.school_class, [])

    def signals(self) -> list[Signal]:
        return [self.visit.register.changed]

    def commands(self) -> list[Command]:
        translator = self.translator
        return [
            *self.picker.commands(translator, len(self.pupils)),
            Command("enter", translator("key.options"), self.open_menu),
            Command("o", "", self.open_menu),
            Command("+", translator("teacher.key.add"), self.ask_to_add),
        ]

    def paste(self, text: str) -> None:
        self.visit.open(PasteScreen(self.visit, self.school_class.name, text))

    async def press(self, key: str) -> None:
        """A list that arrives as keys must not work the menus."""
        first, self._letter = self.just_typed, ""
        if first and (len(key) == 1 or key == "tab"):
            self.paste(first)
            self.visit.screen.type(key)
        else:
            await super().press(key)

    def type(self, key: str) -> None:
        if len(key) == 1 and key.isalnum():
            self._letter, self._letter_at = key, self.visit.school.services.clock()

    def ask_to_add(self) -> None:
        async def add(name: str) -> None:
            await self._change(classes.add_pupil, self.school_class.id, name)
            self.picker.go_to(len(self.pupils), len(self.pupils))

        self.visit.open(TextDialog(self.visit, phrase("teacher.class.new_pupil"), add))

    def open_menu(self) -> None:
        if not self.pupils:
            self.ask_to_add()
            return
        visit, pupil = self.visit, self.pupils[min(self.picker.index, len(self.pupils) - 1)]
        rename = TextDialog(
            visit,
            phrase("teacher.person.new_name", name=pupil.name),
            lambda name: self._change(classes.rename_pupil, pupil.id, name),
        )
        unlist = partial(self._change, classes.unlist_pupil, pupil.id)
        actions = {
            "person.rename": partial(visit.open, rename),
            "person.level": partial(ask_level, visit, pupil, partial(self._set_level, pupil)),
            "class.unlist": partial(ask_first, visit, "teacher.unlist", unlist, name=pupil.name),
            "class.export": partial(open_export, visit, self.school_class, pupil),
        }
        choices = [Choice(phrase(f"teacher.{key}"), action) for key, action in actions.items()]
        erase = partial(erase_pupil, visit, self.school_class, pupil)
        offer(visit, verbatim(pupil.name), [*choices, Choice(phrase("teacher.class.erase"), erase)])

    def paint(self, canvas: Canvas) -> None:
        translator, pupils = self.translator, self.pupils
        title = translator("teacher.class.title", name=self.school_class.name)
        size = translator("teacher.class.size", count=len(pupils))
        page = self.paint_page(canvas, title, size, wide=True)
        headings = ("report.column.number", "teacher.column.name", "teacher.column.level")
        canvas.write(3, 1, _line(*map(translator, headings)), FAINT)

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            pupil = pupils[index]
            level = translator(f"level.{pupil.level}") if pupil.level else ""
            row.write(0, 0, _line(str(pupil.number), pupil.name, level), ink)

        self.picker.paint(page, len(pupils), paint_row, self.open_menu)

    async def _set_level(self, pupil: Pupil, level: Level | None) -> None:
        if lesson := self.visit.register.lesson_of(self.school_class):
            await lesson.set_level(pupil, level)
            await self.visit.register.refresh()
        else:
            await self._change(classes.set_level, pupil.id, level)

    async def _change(
        self, query: Callable[Concatenate[Connection, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.visit.school.services.store.write(query, *args, **kwargs)
        await self.visit.register.refresh()


def _line(number: str, name: str, level: str) -> str:
    return f"{number:>3}  {pad(name, 22)} {level}"
