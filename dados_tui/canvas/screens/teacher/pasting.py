"""A class list, pasted or typed, and then checked before it is saved."""

import asyncio
import unicodedata
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from dados_server.i18n.translator import Translator, phrase
from dados_server.problem import Problem
from dados_server.roster import Choices, Entry, propose_from_file
from dados_server.store import classes
from dados_server.store.classes import ImportSummary, rehearse_import
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, BAR, CHOSEN, FAINT, FIELD, GOOD, STRONG, TROUBLE
from dados_tui.canvas.drawing.text import pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import TextDialog, close_menus
from dados_tui.canvas.screens.teacher.asking import ask_first
from dados_tui.canvas.screens.teacher.reading import Line, ReadingScreen
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.runtime.input_queue import KEY_BURST

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_MOST_CHARACTERS = 64_000
_MAYBE_CUT = KEY_BURST * 0.9  # line feeds count against the burst, and never arrive as keys
_WHITESPACE = {"enter": "\n", "tab": "\t"}


def ask_for_new_class(visit: "TeacherVisit", text: str = "") -> None:
    async def accept(name: str) -> None:
        checked = await visit.school.services.store.write(rehearse_import, name, [])
        visit.open(PasteScreen(visit, checked.school_class.name, text))

    visit.open(TextDialog(visit, phrase("teacher.paste.name"), accept))


class PasteScreen(Screen["TeacherVisit"]):
    """Some terminals paste as keys. So here Enter is a new line, and an arrow leaves the text."""

    def __init__(self, visit: "TeacherVisit", class_name: str, text: str = "") -> None:
        super().__init__(visit)
        self.class_name = class_name
        self.text = text
        self.on_button = "\n" in text.strip()
        self._keyed = 0

    def commands(self) -> list[Command]:
        onward = self.translator("teacher.key.continue")
        return [
            *([Command("enter", onward, self.check)] if self.on_button else []),
            Command("down", "" if self.on_button else onward, partial(self._focus, True)),
            Command("up", "", partial(self._focus, False)),
        ]

    def back(self) -> Command:
        ask = partial(ask_first, self.visit, "teacher.discard", self._discard)
        return Command("escape", self.translator("key.back"), ask) if self.text else super().back()

    def type(self, key: str) -> None:
        if key in ("backspace", "delete"):
            self.text = self.text[:-1]
        elif key == "ctrl+u":
            self.text, self._keyed = "", 0
        elif len(character := _WHITESPACE.get(key, key)) == 1:
            self._add(character)
            self._keyed += 1
        else:
            return
        self.on_button = False

    def paste(self, text: str) -> None:
        self._add(text)
        self.on_button = "\n" in text.strip()

    async def check(self) -> None:
        data = self.text.encode()
        entries = (await asyncio.to_thread(propose_from_file, data, "", Choices())).entries()
        summary = await self.visit.school.services.store.write(
            rehearse_import, self.class_name, entries
        )
        self.visit.open(PreviewScreen(self, entries, summary, self._keyed >= _MAYBE_CUT))

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        page = self.paint_page(
            canvas, translator("teacher.class.title", name=self.class_name), wide=True
        )
        page.paragraph(0, translator("teacher.paste.how"), STRONG)
        box = page.area(0, 3, rows=page.height - 5)
        box.fill(FIELD)
        lines = f"{self.text}{'' if self.on_button else '_'}".split("\n")
        first = max(0, len(lines) - box.height)
        for y, line in enumerate(lines[first:]):
            shown = unicodedata.normalize("NFC", line[-box.width + 6 :]).replace("\t", " ")
            box.write(0, y, f"{first + y + 1:>3}  {shown}", FIELD)
        mark, ink = (">", CHOSEN) if self.on_button else (" ", BAR)
        button = page.area(0, page.height - 1)
        end = button.write(0, 0, f"{mark} {translator('teacher.paste.check')}  ", ink)
        button.area(0, 0, end).on_click(self.check)
        advice = "teacher.paste.to_text" if self.on_button else "teacher.paste.to_button"
        button.write(end + 2, 0, translator(advice), FAINT)

    def _discard(self) -> None:
        """The question goes first, or it would take the menus under this screen with it."""
        close_menus(self.visit)
        self.close()

    def _focus(self, on_button: bool) -> None:
        self.on_button = on_button

    def _add(self, text: str) -> None:
        if len(self.text) + len(text) > _MOST_CHARACTERS:
            raise Problem("paste_too_long")
        self.text += text


class PreviewScreen(ReadingScreen):
    def __init__(
        self, source: PasteScreen, entries: Sequence[Entry], summary: ImportSummary, maybe_cut: bool
    ) -> None:
        title = phrase("teacher.class.title", name=summary.school_class.name)
        super().__init__(source.visit, title, self._lines)
        self.source, self.entries, self.summary = source, entries, summary
        self.maybe_cut = maybe_cut

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.translator("teacher.key.save"), self.save),
            *super().commands(),
        ]

    async def save(self) -> None:
        visit = self.source.visit
        summary = await visit.school.services.store.write(
            classes.import_class, self.source.class_name, self.entries
        )
        await visit.register.refresh()
        visit.last_class = summary.school_class
        self.source.close()
        self.close()
        close_menus(visit)

    def _lines(self, translator: Translator) -> list[Line]:
        summary = self.summary
        lines = [Line(translator("teacher.paste.found", count=summary.pupils), ACCENT)]
        if self.maybe_cut:
            lines.append(Line(translator("teacher.paste.maybe_cut"), TROUBLE))
        if summary.unlisted:
            names = translator.listing(summary.unlisted)
            lines.append(Line(translator("teacher.paste.leaving", names=names), TROUBLE))
        if 0 < len(summary.added) < summary.pupils:
            lines.append(
                Line(translator("teacher.paste.new", names=translator.listing(summary.added)), GOOD)
            )
        lines += [
            Line(translator("classes.renamed", old=a, new=b), GOOD) for a, b in summary.renamed
        ]
        cells = [pad(f"{entry.number:>3} {entry.name}", 25) for entry in self.entries]
        rows = ceil(len(cells) / 3)
        return [*lines, Line(), *(Line(" ".join(cells[row::rows])) for row in range(rows))]
