"""The record sheet: one player's turns, a line each."""

from collections.abc import Callable

from rich.text import Text as RichText
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import DataTable, Static

from dados_server.i18n.descriptions import player_name
from dados_server.i18n.table_descriptions import SheetLine, sheet_lines
from dados_server.sessions.table_view import SheetView
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets import palette
from dados_tui.widgets.fitting import pad, wrap
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.seats import in_seat_colour
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_COLUMNS = {"round": 5, "dice": 8, "calculation": 20, "figures": 18, "euros": 5, "total": 6}
_TAB_COLUMNS = 25


class SheetScreen(DadosScreen[None]):
    """`read` gives the sheets as they are now, or None once the table has gone."""

    BINDINGS = [
        Binding("right,tab", "show_seat(1)", "key.other_player", priority=True),
        Binding("left", "show_seat(-1)", show=False, priority=True),
        Binding("f,F", "close", show=False),
    ]

    lines = getters.query_one(DataTable)

    def __init__(self, read: Callable[[], SheetView | None], seat: int = 0) -> None:
        super().__init__()
        self._read = read
        self._seat = seat
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="tabs")
        yield DataTable(cursor_type="none")
        yield Text(id="reminder", classes="heading centred")
        yield KeyBar()

    def show(self) -> None:
        translator, sheet = self.translator, self._read()
        if sheet is None or self._shown == (sheet, self._seat, translator):
            return
        self._shown = (sheet, self._seat, translator)
        table = translator("table.title", number=sheet.table_number)
        self.query_one(TitleBar).show(translator("sheet.title"), table)
        self.query_one(Static).update(self._tabs(sheet), layout=False)
        self.lines.clear(columns=True)
        for heading, width in _COLUMNS.items():
            self.lines.add_column(translator(f"sheet.{heading}"), width=width)
        lines = sheet_lines(translator, sheet, self._seat)
        for line in lines:
            self._add_line(line)
        if not lines:
            self.lines.add_row("", "", "", RichText(translator("sheet.empty")), height=2)
        self.lines.scroll_end(animate=False)

    def action_show_seat(self, step: int) -> None:
        if sheet := self._read():
            self._seat = (self._seat + step) % len(sheet.players)
            self.update()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.query_one(Static):
            self.action_show_seat(event.x // _TAB_COLUMNS - self._seat)

    def _tabs(self, sheet: SheetView) -> Content:
        tabs = []
        for seat, player in enumerate(sheet.players):
            mark = ">" if seat == self._seat else " "
            tab = pad(f"{mark}{player.letter} {player_name(self.translator, player)}", _TAB_COLUMNS)
            tabs.append(in_seat_colour(self, seat, tab) if seat == self._seat else Content(tab))
        return Content.assemble(*tabs)

    def _add_line(self, line: SheetLine) -> None:
        figures, written = wrap(line.figures, _COLUMNS["figures"]), RichText(line.calculation)
        for wrong_try in line.wrong_tries:
            for row in wrap(wrong_try, _COLUMNS["calculation"]):
                written.append(f"\n{row}", palette.WARNING)
        self.lines.add_row(
            RichText(f"{line.round:>5}"),
            RichText(line.dice),
            written,
            *map(RichText, ("\n".join(figures), f"{line.euros:>5}", f"{line.total:>6}")),
            height=max(len(figures), written.plain.count("\n") + 1),
        )
