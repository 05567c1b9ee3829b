"""A table to choose a row from. Its cells are plain text, so they may hold anyone's name."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.text import Text
from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import DataTable

Cell = str | Text


class Column(NamedTuple):
    heading: str
    width: int | None = None  # With None, it is as wide as its widest cell.
    align: Literal["left", "right"] = "left"


class RowTable(DataTable[Text]):
    """The cursor keeps to its row while others come and go. `chosen` is that row's key."""

    BINDINGS = [
        Binding("down", "cursor_down", "key.choose"),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self, header_height: int = 1) -> None:
        super().__init__(cursor_type="row", header_height=header_height)
        self._keys: list[Hashable] = []
        self._shown: object = None

    @property
    def chosen(self) -> Hashable:
        return self._keys[self.cursor_row] if self._keys else None

    def show(self, columns: Sequence[Column], rows: Mapping[Hashable, Sequence[Cell]]) -> None:
        if (wanted := (columns, list(rows.items()))) == self._shown:
            return
        chosen, index = self.chosen, self.cursor_row
        self._shown, self._keys = wanted, list(rows)
        self.clear(columns=True)
        self.add_column("", width=0)  # Room for the arrow.
        for place, column in enumerate(columns):
            # Textual measures a column later, and may keep a picture of it from before that.
            cells = (column.heading, *(row[place] for row in rows.values()))
            widest = max(cell_len(line) for cell in cells for line in str(cell).split("\n"))
            self.add_column(_text(column.heading, column), width=column.width or widest)
        for row in rows.values():
            self.add_row(Text(), *map(_text, row, columns))
        self.move_cursor(row=self._keys.index(chosen) if chosen in rows else index)

    def point_at(self, key: Hashable) -> None:
        if key in self._keys:
            self.move_cursor(row=self._keys.index(key))

    def render_line(self, y: int) -> Strip:
        """An arrow marks the cursor, for those who cannot tell it by its colour."""
        line, row = super().render_line(y), y - self.header_height
        if row < 0 or not self._keys or row + self.scroll_offset.y != self.cursor_row:
            return line
        return Strip([Segment(">", next(iter(line)).style), *line.crop(1)], line.cell_length)


def _text(cell: Cell, column: Column) -> Text:
    return Text.assemble(cell, justify=column.align, no_wrap=True, overflow="ellipsis")
