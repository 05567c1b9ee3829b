"""The record sheet: one player's turns, a line each."""

from functools import partial
from itertools import accumulate

from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.captures import Capture
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, PAPER, PENCIL, TEXT, seat_ink
from dados_tui.canvas.drawing.text import cut, wrap
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.telling import name_of
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command

_HEADINGS = ("round", "dice", "calculation", "figures", "euros", "total")
_FIGURES_WIDTH = 24


def _line(round_: object, dice: str, calculation: str, figures: str, euros: str, total: str) -> str:
    money = f"{euros:>6} {total:>7}"
    return f" {round_:>5}  {dice:<7} {calculation:<20} {figures:<{_FIGURES_WIDTH}} {money}"


class SheetScreen(Screen[Visit]):
    def __init__(self, visit: Visit, table: Table, seat: int = 0) -> None:
        super().__init__(visit)
        self.table = table
        self.seat = seat
        self._rows_back = 0  # from the latest turn

    def signals(self) -> list[Signal]:
        return [self.table.changed]

    def commands(self) -> list[Command]:
        return [
            Command(
                "right", self.translator("key.other_player"), partial(self.show, self.seat + 1)
            ),
            Command("left", "", partial(self.show, self.seat - 1)),
            Command("tab", "", partial(self.show, self.seat + 1)),
            Command("up", "", partial(self.scroll, 1)),
            Command("down", "", partial(self.scroll, -1)),
            Command("f", "", self.close),
        ]

    def show(self, seat: int) -> None:
        self.seat, self._rows_back = seat % len(self.table.players), 0

    def scroll(self, rows: int) -> None:
        self._rows_back = max(0, self._rows_back + rows)

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        page = self.paint_page(
            canvas, translator("sheet.title"), translator("table.title", number=self.table.number)
        )
        x = 0
        for seat, (letter, player) in enumerate(
            zip(self.table.letters, self.table.players, strict=True)
        ):
            name = cut(name_of(translator, player), 20)
            tab = f"{'>' if seat == self.seat else ' '}{letter} {name} "
            page.area(x, 0, len(tab), 1).on_click(partial(self.show, seat))
            x = page.write(x, 0, tab, seat_ink(seat) if seat == self.seat else TEXT) + 1
        page.write(0, 2, _line(*(translator(f"sheet.{heading}") for heading in _HEADINGS)), ACCENT)
        paper = page.area(0, 3)
        paper.fill(PAPER)
        lines = self._lines()
        hidden = max(0, len(lines) - paper.height)
        self._rows_back = min(self._rows_back, hidden)
        for y, line in enumerate(lines[hidden - self._rows_back :]):
            paper.write(0, y, line, PENCIL)
        if hidden:
            page.right(1, translator("sheet.scroll"), FAINT)
        if not lines:
            paper.centre(paper.height // 2, translator("sheet.empty"), PENCIL)

    def _lines(self) -> list[str]:
        turns = [turn for turn in self.table.game.history if turn.seat == self.seat]
        totals = accumulate(turn.capture.euros for turn in turns)
        lines = []
        for turn, total in zip(turns, totals, strict=True):
            figures, *more = _figures(turn.capture)
            dice = " ".join(map(str, turn.dice or ()))
            money = (f"{turn.capture.euros} €", f"{total} €")
            lines.append(_line(turn.round, dice, self._calculation(turn), figures, *money))
            lines += [_line("", "", "", each, "", "") for each in more]
        return lines

    def _calculation(self, turn: Turn) -> str:
        if expression := turn.capture.expression:
            return spaced(f"{expression}={expression.value}")
        return self.translator(f"sheet.{turn.outcome}")


def _figures(capture: Capture) -> tuple[str, ...]:
    return wrap(" + ".join(map(str, capture.numbers)), _FIGURES_WIDTH)
