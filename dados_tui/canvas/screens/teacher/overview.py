"""A few things to do, and under them the tables, with one cursor for both."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from dados_server.i18n.translator import Translator
from dados_server.play.table import Table
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import CHOSEN, FAINT, TEXT, Ink
from dados_tui.canvas.drawing.text import width
from dados_tui.canvas.screens.teacher import glance
from dados_tui.canvas.screens.teacher.glance import CARD_COLUMNS, CARD_ROWS, Classmates
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

_FEWEST_ITEMS = 3  # that stay in view in any window
_FEWEST_CARDS = 8  # a window with room for fewer gets lines


class Item(NamedTuple):
    key: object  # what the cursor keeps to, as rows come and go
    text: str
    action: Action
    ink: Ink = TEXT


class Overview:
    """Only what is in view gets painted."""

    def __init__(self, open_table: Callable[[Table], None]) -> None:
        self._open_table = open_table
        self._items: Sequence[Item] = ()
        self.labels: Mapping[Table, str] = {}
        self._keys: list[object] = []
        self._cursor, self._item_window, self._table_window = Picker(), Picker(), Picker()
        self._across = 1  # cards in a row
        self._top = 0  # the first row of cards in view

    @property
    def chosen_table(self) -> Table | None:
        key = self._keys[self._cursor.index] if self._keys and not self._cursor.hidden else None
        return key if isinstance(key, Table) else None

    def update(self, items: Sequence[Item], labels: Mapping[Table, str], start: int = 0) -> None:
        """The cursor is on row `start` until it is moved."""
        cursor = self._cursor
        before = self._keys[cursor.index] if self._keys else None
        self._items, self.labels = items, labels
        self._keys = [*(item.key for item in items), *labels]
        if not cursor.moved:
            cursor.index = start
        elif before in self._keys:
            cursor.index = self._keys.index(before)
        cursor.index = max(0, min(cursor.index, len(self._keys) - 1))

    def go_to(self, key: object) -> None:
        if key in self._keys:
            self._cursor.go_to(self._keys.index(key), len(self._keys))

    def point_at_nothing(self) -> None:
        """Until an arrow or a click, so that Enter alone opens nothing."""
        self._cursor.go_to(0, len(self._keys))
        self._cursor.hidden = True

    def commands(self, translator: Translator) -> list[Command]:
        moves = self._cursor.commands(translator, len(self._keys))
        if self._cursor.hidden:
            return moves
        steps = {"left": -1, "right": 1}
        if self._across > 1 and self.chosen_table:
            steps |= {"up": -self._across, "down": self._across}
        return [
            *(Command(key, "", partial(self._step, rows)) for key, rows in steps.items()),
            *(move._replace(label="") for move in moves),
            Command(
                "enter", translator("teacher.key.open"), lambda: self._open(self._cursor.index)
            ),
        ]

    def paint(self, area: Canvas, translator: Translator, classmates: Classmates) -> int:
        """Gives the rows that the items took. The tables leave them a third, if they need it."""
        across, down = area.width // CARD_COLUMNS, (area.height - _FEWEST_ITEMS) // CARD_ROWS
        self._across = across if across * down >= _FEWEST_CARDS else 1
        tables = len(self.labels)
        room = area.height - min(len(self._items), area.height // 3)
        if self._across == 1:
            needed = min(tables + 1, room)
        else:
            needed = min(max(1, room // CARD_ROWS), -(-tables // across)) * CARD_ROWS
        rows = min(len(self._items), max(_FEWEST_ITEMS, area.height - needed))
        self._paint_list(area.area(0, 0, rows=rows), self._item_window, 0, self._paint_item)
        below = area.area(0, rows + (0 < rows < area.height - needed))
        if tables and self._across == 1:
            self._paint_lines(below, translator, classmates)
        elif tables:
            self._paint_cards(below, translator, classmates)
        return rows

    def _paint_item(self, row: Canvas, index: int, ink: Ink) -> None:
        item = self._items[index]
        row.write(0, 0, glance.abridged(item.text, row.width), ink if ink is CHOSEN else item.ink)

    def _paint_lines(self, area: Canvas, translator: Translator, classmates: Classmates) -> None:
        lines = list(self.labels.items())

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            glance.paint_line(row, translator, *lines[index], ink, classmates)

        glance.paint_headings(area.area(2, 0, area.width - 3), translator, width(lines[0][1]))
        self._paint_list(area.area(0, 1), self._table_window, len(self._items), paint_row)

    def _paint_list(
        self,
        area: Canvas,
        window: Picker,
        first: int,
        paint_row: Callable[[Canvas, int, Ink], None],
    ) -> None:
        count = len(self._items if window is self._item_window else self.labels)
        window.hidden = self._cursor.hidden or not first <= self._cursor.index < first + count
        if not window.hidden:
            window.index = self._cursor.index - first
        if count:
            window.paint(area, count, paint_row, lambda: self._open(first + window.index))

    def _paint_cards(self, area: Canvas, translator: Translator, classmates: Classmates) -> None:
        cards, across, down = list(self.labels.items()), self._across, area.height // CARD_ROWS
        chosen = self._cursor.index - len(self._items)
        row = max(0, chosen) // across
        self._top = max(row - down + 1, min(self._top, row, -(-len(cards) // across) - down), 0)
        first, last = self._top * across, min(len(cards), (self._top + down) * across)
        for index in range(first, last):
            y, x = divmod(index - first, across)
            card = area.area(x * CARD_COLUMNS + 1, y * CARD_ROWS, CARD_COLUMNS - 2, CARD_ROWS - 1)
            glance.paint_card(card, translator, *cards[index], index == chosen, classmates)
            card.on_click(partial(self._open, len(self._items) + index))
        if last - first < len(cards):
            shown = translator("teacher.glance.shown", first=first + 1, last=last, count=len(cards))
            area.right(down * CARD_ROWS - 1, shown, FAINT, margin=1)

    def _step(self, rows: int) -> None:
        """Going up from the cards ends on the last item."""
        cursor = self._cursor
        lowest = min(len(self._items), cursor.index) - 1
        cursor.go_to(max(cursor.index + rows, lowest), len(self._keys))

    def _open(self, index: int) -> Awaitable[object] | None:
        if not self._keys:
            return None
        if index != self._cursor.index or self._cursor.hidden:
            self._cursor.go_to(index, len(self._keys))
        if table := self.chosen_table:
            self._open_table(table)
            return None
        return self._items[index].action()
