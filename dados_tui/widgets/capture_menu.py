"""The calculations that a roll allows, with as much of their results as the view holds."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from dados_server.i18n.notation import compact, spaced
from dados_server.i18n.translator import Language, Translator
from dados_server.sessions.table_view import MenuRow
from dados_tui.widgets import palette
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.prize import Prize, prize_lines
from dados_tui.widgets.translating import translator_of

_CHOSEN = Style(color=palette.WHITE, bgcolor=palette.INK, bold=True)
_CHOSEN_WITHOUT_COLOUR = Style(reverse=True, bold=True)
_FELT = Style(bgcolor=palette.FELT)
_OPEN = Style(bold=True)


class CaptureMenu(Picture):
    class RowClicked(Message):
        def __init__(self, row: int) -> None:
            super().__init__()
            self.row = row

    _rows: Sequence[MenuRow] = ()
    _chosen: int | None = None
    _key_name = ""
    _prize: Prize | None = None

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

    def show_prize(self, prize: Prize | None) -> None:
        """It covers everything else. A widget of its own would cost two layouts a turn."""
        if prize != self._prize:
            self._prize = prize
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        if self._prize:
            return _prize_on_felt(self._prize, width, height, colour)
        if self._key_name:
            return _key_lines(self._key_name, width)
        texts = _written(translator_of(self).language, tuple(self._rows), width - 2)
        lines, gap = [], [Strip.blank(width)] * (self._pitch - 1)
        for index, (row, text) in enumerate(zip(self._rows, texts, strict=True)):
            is_open = row.result is None or row.euros is not None
            lines += [_row_line(text, is_open, index == self._chosen, width, colour), *gap]
        return lines

    def on_click(self, event: events.Click) -> None:
        if (row := event.y // self._pitch) < len(self._rows):
            self.post_message(self.RowClicked(row))

    @property
    def _pitch(self) -> int:
        return 2 if self.size.height >= 16 else 1


@lru_cache(maxsize=1024)
def _row_line(text: str, is_open: bool, is_chosen: bool, width: int, colour: bool) -> Strip:
    if is_chosen:
        style: Style | None = _CHOSEN if colour else _CHOSEN_WITHOUT_COLOUR
    else:
        style = _OPEN if is_open else None
    return Strip([Segment(f"{'>' if is_chosen else ' '} {text}".ljust(width), style)])


@lru_cache(maxsize=64)
def _prize_on_felt(prize: Prize, width: int, height: int, colour: bool) -> list[Strip]:
    lines = [*prize_lines(*prize, width, height, colour), *[Strip.blank(width)] * height]
    return [line.apply_style(_FELT) for line in lines[:height]]


@lru_cache(maxsize=16)
def _key_lines(name: str, width: int) -> list[Strip]:
    inside = 14
    key = ("", "", f"┌{'─' * inside}┐", f"│{name:^{inside}}│", f"└{'─' * inside}┘")
    return [Strip([Segment(line.center(width), _OPEN)]) for line in key]


@lru_cache(maxsize=256)
def _written(language: Language, rows: tuple[MenuRow, ...], room: int) -> list[str]:
    """With as much space between the signs as the longest row leaves."""
    translator = Translator(language)
    for write, equals, euro in ((spaced, " = ", " €"), (compact, " = ", " €"), (compact, "=", "€")):
        is_roomy = equals != "="
        calculations = [write(row.calculation, translator) for row in rows]
        longest = max(map(len, calculations), default=0) * is_roomy
        lines = []
        for row, calculation in zip(rows, calculations, strict=True):
            solved = f"{calculation:<{longest}}{equals}{row.result}{' ' * is_roomy} "
            worth = "-" if row.euros is None else f"{row.euros}{euro}"
            priced = solved + worth.rjust(room - len(solved) - 1)
            lines.append(spaced(row.calculation, translator) if row.result is None else priced)
        if all(len(line) <= room for line in lines):
            break
    return lines
