"""A cursor in a list that may be longer than its area."""

from collections.abc import Awaitable, Callable
from functools import partial

from dados_server.i18n.translator import Translator
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import CHOSEN, FAINT, TEXT, Ink
from dados_tui.canvas.widgets.key_bar import Command

_PAGE = 10


class Picker:
    def __init__(self, index: int = 0, *, hidden: bool = False) -> None:
        self.index = index
        self.hidden = hidden  # until the first arrow
        self.moved = False
        self._top = 0

    def commands(self, translator: Translator, count: int) -> list[Command]:
        def step(rows: int) -> None:
            index = self.index if self.hidden else self.index + rows
            self.go_to(index % count if abs(rows) == 1 else index, count)

        steps = {"up": -1, "pageup": -_PAGE, "pagedown": _PAGE, "home": -count, "end": count}
        shown = Command("down", translator("key.choose"), partial(step, 1))
        hidden = [Command(key, "", partial(step, rows)) for key, rows in steps.items()]
        return [shown, *hidden] if count > 1 else []

    def go_to(self, index: int, count: int) -> None:
        self.index, self.moved, self.hidden = max(0, min(index, count - 1)), True, False

    def paint(
        self,
        area: Canvas,
        count: int,
        paint_row: Callable[[Canvas, int, Ink], None],
        on_click: Action | None = None,
        *,
        pinned: Canvas | None = None,
    ) -> None:
        """`paint_row` gets a row, its index and the ink for its text. A click also selects.

        The first rows of the list can stand apart, on `pinned`, where they do not scroll.
        """
        first = pinned.height if pinned else 0
        self.index = max(0, min(self.index, count - 1))
        top = max(self.index - area.height + 1, min(self._top, self.index, count - area.height))
        top = self._top = max(top, first)
        for index in (*range(first), *range(top, min(count, top + area.height))):
            row = (
                pinned.area(0, index, rows=1)
                if pinned and index < first
                else area.area(0, index - top, rows=1)
            )
            chosen = index == self.index and not self.hidden
            if chosen:
                row.fill(CHOSEN)
                row.write(0, 0, ">", CHOSEN)
            paint_row(row.area(2, 0, row.width - 3), index, CHOSEN if chosen else TEXT)
            row.on_click(partial(self._click, index, count, on_click))
        for y, mark, more in (
            (0, "^", top > first),
            (area.height - 1, "v", top + area.height < count),
        ):
            if more:
                area.right(y, mark, CHOSEN if top + y == self.index else FAINT)

    def _click(self, index: int, count: int, then: Action | None) -> Awaitable[object] | None:
        self.go_to(index, count)
        return then() if then else None
