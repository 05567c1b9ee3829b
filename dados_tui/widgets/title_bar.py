"""The top row of a screen."""

from rich.cells import cell_len
from textual.content import Content

from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.fitting import pad

_NAME = " DADOS "


class TitleBar(TextWidget):
    _title = _corner = ""

    def show(self, title: str, corner: str = "") -> None:
        if (title, corner) != (self._title, self._corner):
            self._title, self._corner = title, corner
            self.refresh()

    def render(self) -> Content:
        room = self.size.width - len(_NAME) - cell_len(self._corner) - 2
        return Content.assemble(
            (_NAME, "bold $ink on $accent"), (f" {pad(self._title, room)}", "bold"), self._corner
        )
