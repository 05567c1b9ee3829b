"""A class list in two columns. A name that is taken leaves a gap, so that no other name moves."""

from collections.abc import Awaitable, Callable
from functools import partial
from math import ceil

from dados_server.i18n.translator import Translator
from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.store.records import Pupil
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import CHOSEN, FAINT, TEXT
from dados_tui.canvas.drawing.text import pad
from dados_tui.canvas.widgets.key_bar import Command

_ROWS, _COLUMNS = 15, 2


class NameGrid:
    def __init__(
        self, everyone: Callable[[], list[Pupil]], on_offer: Callable[[], list[Pupil]]
    ) -> None:
        self._everyone, self._on_offer = everyone, on_offer
        self._cursor: Pupil | None = None  # nobody at first: a stray Enter must not pick a name
        self._typed = ""

    def chosen(self) -> Pupil:
        if self._cursor is None:
            raise Problem("pick_a_name")
        return self._cursor

    def commands(self, translator: Translator) -> list[Command]:
        steps = {"up": -1, "left": -self._rows(), "right": self._rows()}
        hidden = [Command(key, "", partial(self._move, step)) for key, step in steps.items()]
        return [Command("down", translator("key.choose"), partial(self._move, 1)), *hidden]

    def seek(self, key: str) -> None:
        """Typing the start of a name, or a class number, goes to it."""
        if len(key) > 1:
            self._typed = ""
            return
        letter = folded(key) or key
        for typed in (self._typed + letter, letter):
            for pupil in self._on_offer():
                if folded(pupil.name).startswith(typed) or str(pupil.number) == typed:
                    self._cursor, self._typed = pupil, typed
                    return
        self._typed += letter

    def paint(self, area: Canvas, on_click: Action) -> None:
        everyone, on_offer, rows = self._everyone(), set(self._on_offer()), self._rows()
        page_size, width = rows * _COLUMNS, area.width // _COLUMNS
        first = self._index() // page_size * page_size if self._index() > 0 else 0
        for index, pupil in enumerate(everyone[first : first + page_size]):
            cell = area.area(index // rows * width, index % rows, width - 2, 1)
            mark, ink = (">", CHOSEN) if pupil == self._cursor else (" ", TEXT)
            if pupil in on_offer:
                cell.write(0, 0, pad(f"{mark}{pupil.number:>3}  {pupil.name}", cell.width), ink)
                cell.on_click(partial(self._click, pupil, on_click))
        if first + page_size < len(everyone):
            area.right(rows - 1, "v", FAINT)

    def _rows(self) -> int:
        return max(1, min(_ROWS, ceil(len(self._everyone()) / _COLUMNS)))

    def _index(self) -> int:
        everyone = self._everyone()
        return everyone.index(self._cursor) if self._cursor in everyone else -1

    def _move(self, step: int) -> None:
        everyone, on_offer = self._everyone(), set(self._on_offer())
        start, onward = (self._index() + step if self._cursor else 0), (1 if step > 0 else -1)
        around = (everyone[(start + n * onward) % len(everyone)] for n in range(len(everyone)))
        self._cursor, self._typed = next((each for each in around if each in on_offer), None), ""

    def _click(self, pupil: Pupil, confirm: Action) -> Awaitable[object] | None:
        """The first click chooses, and the second confirms."""
        again, self._cursor = pupil == self._cursor, pupil
        return confirm() if again else None
