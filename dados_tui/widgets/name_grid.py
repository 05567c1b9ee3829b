"""A class list in columns, so that a whole class is in view at once."""

from collections.abc import Sequence
from math import ceil

from textual import events
from textual.content import Content
from textual.message import Message

from dados_server.sessions.pupil.views import NameRow
from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.picture import has_colour

_COLUMNS = 3
_FEWEST_ROWS = 5


class NameGrid(TextWidget):
    """Nobody is chosen at first, so a stray Enter picks no name. A name in use is faint."""

    class Clicked(Message):
        pass

    _names: Sequence[NameRow] = ()
    _chosen_id: int | None = None

    @property
    def chosen(self) -> NameRow | None:
        return next((row for row in self._names if row.pupil_id == self._chosen_id), None)

    @property
    def rows(self) -> int:
        return max(1, min(self.size.height, max(_FEWEST_ROWS, ceil(len(self._names) / _COLUMNS))))

    def show(self, names: Sequence[NameRow]) -> None:
        if names != self._names:
            self._names = names
            self.refresh()

    def choose(self, row: NameRow | None) -> None:
        self._chosen_id = row.pupil_id if row else None
        self.refresh()

    def move(self, step: int) -> None:
        if self._names:
            index = self._names.index(self.chosen) + step if self.chosen else 0
            self.choose(self._names[index % len(self._names)])

    def render(self) -> Content:
        page, rows = self._page(), self.rows
        lines = (Content.assemble(*map(self._cell, page[y::rows])) for y in range(rows))
        return Content("\n" * self._pitch).join(lines)

    def on_click(self, event: events.Click) -> None:
        page, y = self._page(), event.y // self._pitch
        index = event.x // self._cell_width * self.rows + y
        if event.chain == 1 and y < self.rows and index < len(page):
            self.choose(page[index])
            self.post_message(self.Clicked())

    @property
    def _cell_width(self) -> int:
        return max(1, self.size.width // _COLUMNS)

    @property
    def _pitch(self) -> int:
        return 2 if self.size.height >= 2 * self.rows - 1 else 1

    def _page(self) -> Sequence[NameRow]:
        size = self.rows * _COLUMNS
        first = self._names.index(self.chosen) // size * size if self.chosen else 0
        return self._names[first : first + size]

    def _cell(self, row: NameRow) -> Content:
        chosen = row.pupil_id == self._chosen_id
        name = f"({row.name})" if row.in_use else row.name
        text = pad(f"{'>' if chosen else ' '}{row.number:>2} {name}", self._cell_width)
        if not chosen:
            return Content.styled(text, "$muted" if row.in_use else "bold")
        return Content.styled(text, "bold $ink on $accent" if has_colour(self) else "bold reverse")
