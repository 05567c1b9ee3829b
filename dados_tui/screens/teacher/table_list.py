"""The live tables. A `DataTable` would cost several times as much to keep up to date."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.teacher.table_summary import SummaryWriter
from dados_tui.widgets.picture import Picture

CARD = Size(31, 14)  # With the gap to the next card.


class TableKey(NamedTuple):
    """It stays the same when the table starts another game."""

    lesson_id: int | None
    number: int

    @classmethod
    def of(cls, summary: TableSummary) -> "TableKey":
        return cls(summary.lesson_id, summary.table.number)


class TableList(ScrollView, can_focus=False):
    """One line a table under a row of headings, or cards. Only those in view are drawn."""

    @dataclass
    class Clicked(Message):
        key: TableKey

    def __init__(self) -> None:
        super().__init__()
        self._tables: Sequence[TableSummary] = ()
        self._writer: SummaryWriter | None = None
        self._chosen: int | None = None
        self._as_cards = False
        self._drawn: dict[int, list[Strip]] = {}

    @property
    def across(self) -> int:
        return max(1, self._line_width // CARD.width) if self._as_cards else 1

    def show(
        self,
        tables: Sequence[TableSummary],
        writer: SummaryWriter,
        chosen: int | None,
        as_cards: bool,
    ) -> None:
        """Only the tables that have changed are sent to the terminal again."""
        before, moved = self._tables, {self._chosen, chosen} if chosen != self._chosen else set()
        same_layout = (len(before), self._writer, self._as_cards) == (len(tables), writer, as_cards)
        self._tables, self._writer, self._chosen, self._as_cards = tables, writer, chosen, as_cards
        if not same_layout:
            self._lay_out()
            return
        for index in list(self._drawn):
            if index in moved or tables[index] != before[index]:
                del self._drawn[index]
                self.refresh(self._region_of(index).translate(-self.scroll_offset))
        if moved:
            self._scroll_to_chosen()

    def render_line(self, y: int) -> Strip:
        if self._writer is None or not self._tables:
            line = Strip.blank(0)
        elif y < self._heading_rows:
            line = self._writer.headings(self._line_width)
        else:
            row, offset = divmod(y + self.scroll_offset.y - self._heading_rows, self._cell.height)
            shown = range(len(self._tables))[row * self.across : (row + 1) * self.across]
            line = Strip.join(self._lines_of(index, self._writer)[offset] for index in shown)
        return line.adjust_cell_length(self._line_width).apply_style(self.rich_style)

    def on_resize(self) -> None:
        self._lay_out()

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if event.chain > 1 or at is None or at.y < self._heading_rows:
            return
        for index, summary in enumerate(self._tables):
            if self._region_of(index).contains_point(at + self.scroll_offset):
                self.post_message(self.Clicked(TableKey.of(summary)))

    @property
    def _line_width(self) -> int:
        """The last column is kept for the scroll bar, so that its coming moves nothing."""
        return max(0, self.content_region.width - 1)

    @property
    def _heading_rows(self) -> int:
        return 0 if self._as_cards else 1

    @property
    def _cell(self) -> Size:
        return CARD if self._as_cards else Size(self._line_width, 1)

    def _region_of(self, index: int) -> Region:
        (row, column), (width, height) = divmod(index, self.across), self._cell
        return Region(column * width, self._heading_rows + row * height, width, height)

    def _lines_of(self, index: int, writer: SummaryWriter) -> list[Strip]:
        if index not in self._drawn:
            summary, chosen = self._tables[index], index == self._chosen
            if self._as_cards:
                card = writer.card(summary, CARD.width - 1, CARD.height - 1, chosen)
                lines = [Strip.join([Strip.blank(1), line]) for line in card]
                self._drawn[index] = [*lines, Strip.blank(CARD.width)]
            else:
                self._drawn[index] = [writer.line(summary, self._line_width, chosen)]
        return self._drawn[index]

    def _lay_out(self) -> None:
        self._drawn.clear()
        rows = ceil(len(self._tables) / self.across) * self._cell.height
        self.virtual_size = Size(0, self._heading_rows + rows)
        self.refresh()
        self.call_after_refresh(self._scroll_to_chosen)

    def _scroll_to_chosen(self) -> None:
        if self._chosen is not None:
            region = self._region_of(self._chosen)
            lowest, highest = region.bottom - self.size.height, region.y - self._heading_rows
            self.scroll_to(
                y=min(max(self.scroll_y, lowest), highest), animate=False, immediate=True
            )


class TableCard(Picture):
    """The chosen table's small board, beside the list."""

    _shown: tuple[TableSummary, SummaryWriter] | None = None

    def show(self, summary: TableSummary | None, writer: SummaryWriter) -> None:
        if (wanted := (summary, writer) if summary else None) != self._shown:
            self._shown = wanted
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        if self._shown is None:
            return ()
        summary, writer = self._shown
        return writer.card(summary, width, height, chosen=False)
