"""A few things to do, and under them the live tables, with one cursor for both."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import OptionList

from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.teacher.table_list import CARD, TableCard, TableKey, TableList
from dados_tui.screens.teacher.table_summary import SummaryWriter
from dados_tui.widgets.menu import Menu, MenuItem

_FEWEST_CARDS = 8  # A window with room for fewer gets a line for each table.
_ROWS_BESIDE_CARDS = 7
_PAGE = 15


class Overview(Vertical, can_focus=True):
    """`cursor` is a menu item's value, a `TableKey`, or None. No new row ever moves it."""

    BINDINGS = [
        Binding("enter", "open", "teacher.key.open"),
        Binding("up", "move_rows(-1)", show=False),
        Binding("down", "move_rows(1)", show=False),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("pageup", f"move(-{_PAGE})", show=False),
        Binding("pagedown", f"move({_PAGE})", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("tab", "next_flag", show=False),
    ]

    class Moved(Message):
        pass

    @dataclass
    class Opened(Message):
        key: Hashable

    menu = getters.query_one(Menu)
    table_list = getters.query_one(TableList)

    def __init__(self) -> None:
        super().__init__()
        self.cursor: Hashable = None
        self._items: Sequence[MenuItem] = ()
        self._tables: dict[Hashable, TableSummary] = {}
        self._writer: SummaryWriter | None = None

    @property
    def chosen_table(self) -> TableSummary | None:
        return self._tables.get(self.cursor)

    def compose(self) -> ComposeResult:
        menu = Menu()
        menu.can_focus = False
        yield menu
        with Horizontal(id="tables"):
            yield TableList()
            yield TableCard()

    def show(
        self, items: Sequence[MenuItem], tables: Sequence[TableSummary], writer: SummaryWriter
    ) -> None:
        """If the cursor's row has gone, it goes to a table, as opening one can do no harm."""
        before = list(self._tables)
        self._items, self._tables = items, {TableKey.of(each): each for each in tables}
        self._writer, keys = writer, list(self._tables)
        if self.cursor is not None and self.cursor not in self._keys():
            place = before.index(self.cursor) if self.cursor in before else 0
            self.cursor = keys[min(place, len(keys) - 1)] if keys else None
        width, height = self.app.size
        room = (width - 1) // CARD.width * ((height - _ROWS_BESIDE_CARDS) // CARD.height)
        self.set_class(room >= _FEWEST_CARDS, "-cards")
        self.menu.display = bool(items)
        self.menu.show(items)
        self._show_cursor(writer)

    def action_open(self) -> None:
        if self.cursor is not None:
            self.post_message(self.Opened(self.cursor))

    def action_move_rows(self, rows: int) -> None:
        """Going up from the cards ends on the last item."""
        if self.chosen_table:
            place = list(self._tables).index(self.cursor)
            rows = max(rows * self.table_list.across, -place - 1)
        self.action_move(rows)

    def action_move(self, steps: int) -> None:
        keys = self._keys()
        index = keys.index(self.cursor) + steps if self.cursor in keys else 0
        self.action_jump(max(0, min(index, len(keys) - 1)))

    def action_jump(self, index: int) -> None:
        if keys := self._keys():
            self._move_to(keys[index])

    def action_next_flag(self) -> None:
        keys = list(self._tables)
        start = keys.index(self.cursor) + 1 if self.chosen_table else 0
        flagged = [key for key in keys[start:] + keys[:start] if self._tables[key].flags]
        if flagged:
            self._move_to(flagged[0])

    def on_key(self, event: events.Key) -> None:
        for item in self._items:
            if item.enabled and item.key and item.key == event.character:
                self._open(item.value)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(self._items[event.option_index].value)

    def on_table_list_clicked(self, event: TableList.Clicked) -> None:
        self._open(event.key)

    def _keys(self) -> list[Hashable]:
        return [*(item.value for item in self._items if item.enabled), *self._tables]

    def _move_to(self, key: Hashable) -> None:
        self.cursor = key
        if self._writer:
            self._show_cursor(self._writer)
        self.post_message(self.Moved())

    def _show_cursor(self, writer: SummaryWriter) -> None:
        tables = list(self._tables.values())
        chosen = list(self._tables).index(self.cursor) if self.chosen_table else None
        self.menu.highlight(self.cursor)
        self.table_list.show(tables, writer, chosen, self.has_class("-cards"))
        first_flagged = max(tables, key=lambda each: bool(each.flags), default=None)
        self.query_one(TableCard).show(self.chosen_table or first_flagged, writer)

    def _open(self, key: Hashable) -> None:
        self._move_to(key)
        self.action_open()
