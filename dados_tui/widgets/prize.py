"""The last capture, held up for everyone to see until the next roll."""

from collections.abc import Sequence
from functools import lru_cache

from textual.strip import Strip

from dados_server.rules.board import Figure
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.figure import Mark, draw_filled, draw_outlined
from dados_tui.widgets.picture import Picture


class Prize(Picture):
    _prize: tuple[Figure, int, str, int] | None = None

    def show(self, figure: Figure, seat: int, letter: str, euros: int) -> None:
        if (prize := (figure, seat, letter, euros)) != self._prize:
            self._prize = prize
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return prize_lines(*self._prize, width, height, colour) if self._prize else ()


@lru_cache(maxsize=128)
def prize_lines(
    figure: Figure, seat: int, letter: str, euros: int, width: int, height: int, colour: bool
) -> list[Strip]:
    above, below = Drawing(width, max(1, min(height - 2, 6))), Drawing(width, 2)
    (draw_filled if colour else draw_outlined)(
        above, figure.shape, figure.number, Mark(seat, letter)
    )
    below.centre(0, f"+{euros} €", Pen(palette.GOLD, bold=True))
    return above.strips() + below.strips()
