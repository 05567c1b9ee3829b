"""The grid that a screen paints itself on."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from dados_tui.drawing.ink import PAGE, TEXT, Ink, over
from dados_tui.drawing.text import cells, width, wrap

Action = Callable[[], Awaitable[object] | None]


class Hotspot(NamedTuple):
    columns: range
    rows: range
    action: Action


class Canvas:
    """Text is only ever text here: there is no markup, and what does not fit is clipped."""

    def __init__(self, columns: int, rows: int, ink: Ink = PAGE) -> None:
        self.width, self.height = columns, rows
        self.characters = [[" "] * columns for _ in range(rows)]
        self.inks = [[ink] * columns for _ in range(rows)]
        self.hotspots: list[Hotspot] = []
        self.left = self.top = 0

    def area(self, x: int, y: int, columns: int | None = None, rows: int | None = None) -> "Canvas":
        """A part of this canvas with its own corner. By default it runs to the far edges."""
        part = object.__new__(Canvas)
        part.characters, part.inks, part.hotspots = self.characters, self.inks, self.hotspots
        part.left, part.top = self.left + x, self.top + y
        part.width = max(0, min(self.width - x, self.width if columns is None else columns))
        part.height = max(0, min(self.height - y, self.height if rows is None else rows))
        return part

    def middle(self, columns: int, rows: int) -> "Canvas":
        x, y = max(0, self.width - columns) // 2, max(0, self.height - rows) // 2
        return self.area(x, y, columns, rows)

    def write(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Gives the column after the text."""
        written = cells(text)
        if written and 0 <= y < self.height and 0 <= x < self.width:
            underneath = self.inks[self.top + y][self.left + x]
            self._put(x, y, written, [over(ink, underneath)] * len(written))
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
        for y in range(self.height):
            self._put(0, y, [" "] * self.width, [ink] * self.width)

    def stamp(self, x: int, y: int, picture: "Canvas") -> None:
        for row in range(min(picture.height, self.height - y)):
            self._put(x, y + row, picture.characters[row], picture.inks[row])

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
        columns = range(self.left, self.left + self.width)
        self.hotspots.append(Hotspot(columns, range(self.top, self.top + self.height), action))

    def action_at(self, x: int, y: int) -> Action | None:
        hits = (spot for spot in reversed(self.hotspots) if x in spot.columns and y in spot.rows)
        return next((spot.action for spot in hits), None)

    def _put(self, x: int, y: int, written: list[str], inks: list[Ink]) -> None:
        count = min(len(written), self.width - x)
        if count <= 0:
            return
        row, start, end = self.characters[self.top + y], self.left + x, self.left + x + count
        # Half a wide character cannot be shown, so the other half goes too.
        if row[start] == "":
            row[start - 1] = " "
        if end < len(row) and row[end] == "":
            row[end] = " "
        row[start:end] = written[:count]
        if count < len(written) and written[count] == "":
            row[end - 1] = " "
        self.inks[self.top + y][start:end] = inks[:count]
