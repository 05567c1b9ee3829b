"""The grid that a screen paints itself on."""

from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from inspect import isawaitable
from typing import NamedTuple

from dados_tui.canvas.drawing.ink import PAGE, TEXT, Ink, over
from dados_tui.canvas.drawing.text import cells, width, wrap

Action = Callable[[], Awaitable[object] | None]

Cell = tuple[str, Ink]
"""Its character is "" in the second half of a wide one."""


async def carry_out(action: Action | None) -> None:
    if action and isawaitable(result := action()):
        await result


class Hotspot(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    action: Action


class Canvas:
    """Text is only ever text here: there is no markup, and what does not fit is clipped."""

    __slots__ = ("grid", "height", "hotspots", "left", "top", "width")

    def __init__(self, columns: int, rows: int, ink: Ink = PAGE) -> None:
        self.width, self.height = columns, rows
        blanks = [_cell(" ", ink)] * columns
        self.grid = [blanks.copy() for _ in range(rows)]
        self.hotspots: list[Hotspot] = []
        self.left = self.top = 0

    @property
    def characters(self) -> list[list[str]]:
        return [[character for character, _ in row] for row in self.grid]

    def ink_at(self, x: int, y: int) -> Ink:
        return self.grid[self.top + y][self.left + x][1]

    def area(self, x: int, y: int, columns: int | None = None, rows: int | None = None) -> "Canvas":
        """A part of this canvas with its own corner. By default it runs to the far edges."""
        part = object.__new__(Canvas)
        part.grid, part.hotspots = self.grid, self.hotspots
        part.left, part.top = self.left + x, self.top + y
        across, down = self.width - x, self.height - y
        if columns is not None and columns < across:  # min and max would double the time
            across = columns
        if rows is not None and rows < down:
            down = rows
        part.width, part.height = across if across > 0 else 0, down if down > 0 else 0
        return part

    def middle(self, columns: int, rows: int) -> "Canvas":
        x, y = max(0, self.width - columns) // 2, max(0, self.height - rows) // 2
        return self.area(x, y, columns, rows)

    def write(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Gives the column after the text."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return x + width(text)
        written = _inked(text, ink, self.ink_at(x, y))
        self._put(x, y, written)
        return x + len(written)

    def centre(self, y: int, text: str, ink: Ink = TEXT) -> None:
        self.write(max(0, self.width - width(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: Ink = TEXT, margin: int = 0) -> None:
        self.write(max(0, self.width - margin - width(text)), y, text, ink)

    def paragraph(self, y: int, text: str, ink: Ink = TEXT, *, centred: bool = False) -> int:
        """Gives the row after the text."""
        for line in wrap(text, self.width):
            self.write((self.width - width(line)) // 2 if centred else 0, y, line, ink)
            y += 1
        return y

    def fill(self, ink: Ink) -> None:
        blanks = [_cell(" ", ink)] * self.width
        for y in range(self.height):
            self._put(0, y, blanks)

    def stamp(self, x: int, y: int, picture: "Canvas") -> None:
        for row, written in enumerate(picture.grid, y):
            if row < self.height:
                self._put(x, row, written)

    def pixels(self, x: int, y: int, picture: Sequence[str], ink: Ink) -> None:
        """A picture whose `#` are half a cell high, and so about square."""
        for row in range(0, len(picture), 2):
            upper, lower = picture[row], picture[row + 1] if row + 1 < len(picture) else ""
            size = max(len(upper), len(lower))
            halves = zip(upper.ljust(size), lower.ljust(size), strict=True)
            line = "".join(" ▄▀█"[2 * (top == "#") + (bottom == "#")] for top, bottom in halves)
            self.write(x, y + row // 2, line, ink)

    def frame(self, ink: Ink) -> None:
        inner = self.width - 2
        self.write(0, 0, f"┌{'─' * inner}┐", ink)
        for y in range(1, self.height - 1):
            self.write(0, y, "│", ink)
            self.write(inner + 1, y, "│", ink)
        self.write(0, self.height - 1, f"└{'─' * inner}┘", ink)

    def on_click(self, action: Action) -> None:
        self.hotspots.append(Hotspot(self.left, self.top, self.width, self.height, action))

    def action_at(self, x: int, y: int) -> Action | None:
        for spot in reversed(self.hotspots):
            if 0 <= x - spot.left < spot.width and 0 <= y - spot.top < spot.height:
                return spot.action
        return None

    def _put(self, x: int, y: int, written: Sequence[Cell]) -> None:
        room = self.width - x
        if room <= 0 or not written:
            return
        row, start = self.grid[self.top + y], self.left + x
        # Half a wide character cannot be shown, so wherever one is cut, the other half goes too.
        if len(written) > room:
            last = written[room - 1]
            written = [*written[: room - 1], last if written[room][0] else _blanked(last)]
        end = start + len(written)
        if not row[start][0]:
            row[start - 1] = _blanked(row[start - 1])
        if end < len(row) and not row[end][0]:
            row[end] = _blanked(row[end])
        row[start:end] = written


@lru_cache(maxsize=4096)
def _cell(character: str, ink: Ink) -> Cell:
    """Equal cells are then one object, which makes rows small, and quick to compare."""
    return character, ink


@lru_cache(maxsize=2048)
def _inked(text: str, ink: Ink, underneath: Ink) -> tuple[Cell, ...]:
    ink = over(ink, underneath)
    return tuple([_cell(character, ink) for character in cells(text)])


def _blanked(cell: Cell) -> Cell:
    return _cell(" ", cell[1])
