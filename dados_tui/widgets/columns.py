"""A list that flows into columns, like a newspaper's."""

from collections.abc import Callable, Sequence
from math import ceil

from textual.content import Content

from dados_tui.widgets.cached import TextWidget

Line = Callable[[int], Content]
"""It gives one line of the list, at most as wide as it is told."""

_GAP = 2


class Columns(TextWidget):
    """It uses as few columns as its height allows, and repeats the heading over each."""

    _lines: Sequence[Line] = ()
    _heading: Line | None = None

    def __init__(self, widest: int, *, airy: bool = False, id: str | None = None) -> None:
        """With `airy`, it is centred, and has blank rows between its lines if there is room."""
        super().__init__(id=id)
        self._widest, self._airy = widest, airy

    def show(self, lines: Sequence[Line], heading: Line | None = None) -> None:
        self._lines, self._heading = lines, heading
        self.refresh()

    def render(self) -> Content:
        headings = [self._heading] if self._heading else []
        width, height = self.size
        count = ceil(len(self._lines) / max(1, height - len(headings)))
        if not count:
            return Content()
        length = ceil(len(self._lines) / count)
        room = min(self._widest, (width - _GAP * (count - 1)) // count)

        def row(lines: Sequence[Line]) -> Content:
            cells = (line(room).truncate(room, pad=True) for line in lines)
            margin = (width - count * (room + _GAP) + _GAP) // 2 if self._airy else 0
            return Content(" " * _GAP).join(cells).pad_left(margin)

        rows = [row([heading] * count) for heading in headings]
        rows += [row(self._lines[index::length]) for index in range(length)]
        if not self._airy:
            return Content("\n").join(rows)
        text = Content("\n\n" if 2 * len(rows) <= height else "\n").join(rows)
        return Content("\n" * ((height - 1 - text.plain.count("\n")) // 2)) + text
