"""What a window shows while it is too small for any other screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size

from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.text import Text


class TooSmallScreen(ViewScreen[object, Size]):
    BINDINGS = [Binding("escape", "back", show=False)]

    def compose(self) -> ComposeResult:
        yield Text(classes="heading")

    def show(self) -> None:
        columns, rows = self.view
        self.query_one(Text).show(self.translator("app.too_small", columns=columns, rows=rows))
