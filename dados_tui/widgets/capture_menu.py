"""The calculations that a roll allows, with as much of their results as the view holds."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from dados_server.i18n.notation import compact, spaced
from dados_server.i18n.translator import Language, Translator
from dados_server.sessions.table_view import MenuRow
from dados_tui.widgets import palette
from dados_tui.widgets.translating import translator_of

_CHOSEN = Style(color=palette.WHITE, bgcolor=palette.INK, bold=True)
_CHOSEN_WITHOUT_COLOUR = Style(reverse=True, bold=True)
_OPEN = Style(bold=True)


class CaptureMenu(Widget):
    class RowClicked(Message):
        def __init__(self, row: int) -> None:
            super().__init__()
            self.row = row

    _rows: Sequence[MenuRow] = ()
    _chosen: int | None = None
    _key_name = ""

    def show(self, rows: Sequence[MenuRow], chosen: int | None = None) -> None:
        if rows != self._rows:
            self.refresh()
        elif chosen != self._chosen:
            changed = (row for row in (chosen, self._chosen) if row is not None)
            self.refresh(*(Region(0, row * self._pitch, self.size.width, 1) for row in changed))
        self._rows, self._chosen = rows, chosen

    def show_key(self, name: str) -> None:
        """Before the roll, a picture of the key that rolls stands where the rows will be."""
        if name != self._key_name:
            self._key_name = name
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if self._key_name:
            return self._key_line(y)
        index, between = divmod(y, self._pitch)
        width, style = self.size.width, self.rich_style
        if between or index >= len(self._rows):
            return Strip.blank(width, style)
        row, chosen = self._rows[index], index == self._chosen
        if chosen:
            style = _CHOSEN_WITHOUT_COLOUR if self.app.has_class("-no-colour") else _CHOSEN
        elif row.result is None or row.euros is not None:
            style += _OPEN
        written = _written(translator_of(self).language, tuple(self._rows), width - 2)[index]
        text = f"{'>' if chosen else ' '} {written}"
        return Strip([Segment(text.ljust(width)[:width], style)], width)

    def on_click(self, event: events.Click) -> None:
        if (row := event.y // self._pitch) < len(self._rows):
            self.post_message(self.RowClicked(row))

    def _key_line(self, y: int) -> Strip:
        inside = 14
        key = (f"┌{'─' * inside}┐", f"│{self._key_name:^{inside}}│", f"└{'─' * inside}┘")
        line = key[y - 2] if 2 <= y < 2 + len(key) else ""
        return Strip([Segment(line.center(self.size.width), self.rich_style + _OPEN)])

    @property
    def _pitch(self) -> int:
        return 2 if self.size.height >= 16 else 1


@lru_cache(maxsize=256)
def _written(language: Language, rows: tuple[MenuRow, ...], room: int) -> list[str]:
    """With as much space between the signs as the longest row leaves."""
    translator = Translator(language)
    for write, equals, euro in ((spaced, " = ", " €"), (compact, " = ", " €"), (compact, "=", "€")):
        calculations = [write(row.calculation, translator) for row in rows]
        longest = max(map(len, calculations)) if equals != "=" else 0
        lines = []
        for row, calculation in zip(rows, calculations, strict=True):
            solved = f"{calculation:<{longest}}{equals}{row.result}"
            worth = "-" if row.euros is None else f"{row.euros}{euro}"
            priced = f"{solved} {worth:>{max(0, room - len(solved) - 2)}}"
            lines.append(spaced(row.calculation, translator) if row.result is None else priced)
        if max(map(len, lines)) <= room:
            break
    return lines
