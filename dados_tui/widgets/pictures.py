"""The logo, the trophy and the pause sign."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from textual.strip import Strip
from textual.timer import Timer

from dados_server.rules.board import Shape
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen, pixel_rows
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.shapes import shape_pixels

CONFETTI_FRAMES, SECONDS_A_FRAME = 6, 0.3
_MOST_CONFETTI = 90

# Each letter has a colour of its own, and the O is a die.
_LOGO = pixel_rows("""
    111111.....2222...333333.....########....555555.
    1111111...222222..3333333...##########..55555555
    11...111.222..222.33...333..#oo####oo#..555.....
    11....11.22....22.33....33..#oo####oo#..555.....
    11....11.22....22.33....33..####oo####..5555555.
    11....11.22222222.33....33..####oo####...5555555
    11....11.22222222.33....33..#oo####oo#.......555
    11...111.22....22.33...333..#oo####oo#.......555
    1111111..22....22.3333333...##########..55555555
    111111...22....22.333333.....########....555555.
""")
_LARGE_CUP = pixel_rows("""
    .......++#########sss.......
    .......++#########sss.......
    ..#####++##########ss#####..
    .##ssss++####oo####ssssss##.
    .##....++####oo####ss....##.
    .##....++#oooooooo#ss....##.
    .##....++##oooooo##ss....##.
    ..##...++###oooo###ss...##..
    ..s##...++#oo##oo#ss...##s..
    ...s####++########ss####s...
    .....sss.++######ss.sss.....
    ..........+#####ss..........
    ............##ss............
    ............+##s............
    ..........++####ss..........
    .......wwwwwwwwwwwwww.......
    .......wwww++++++wwww.......
    ......wwwwwwwwwwwwwwww......
""")
_SMALL_CUP = pixel_rows("""
    ...+#######s...
    ###+#######s###
    #..+#######s..#
    #..+#######s..#
    .###+#####s###.
    .....####s.....
    ......##s......
    ......##s......
    ....+#####s....
    ...wwwwwwwww...
""")
_CUP_COLOURS = {
    "#": palette.GOLD,
    "+": palette.GOLD_LIGHT,
    "s": palette.GOLD_SHADOW,
    "o": palette.WHITE,
    "w": palette.WOOD,
}


def _draw_centred(
    drawing: Drawing, rows: Sequence[str], colours: dict[str, str], shift: int = 0
) -> None:
    scale = max(1, min(drawing.width // len(rows[0]), 2 * drawing.height // len(rows)))
    x, y = (drawing.width - scale * len(rows[0])) // 2, drawing.height - scale * len(rows) // 2
    drawing.pixels(x + shift, y + shift, rows, colours, scale)


class Logo(Picture):
    DEFAULT_CSS = "Logo { height: 5; }"

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return logo_lines(width, height, colour)


@lru_cache(maxsize=16)
def logo_lines(width: int, height: int, colour: bool) -> list[Strip]:
    colours = dict(zip("12345", palette.PARTY_COLOURS, strict=True)) | {"#": palette.WHITE}
    drawing = Drawing(width, height)
    if colour and 2 * height > len(_LOGO):
        _draw_centred(drawing, _LOGO, dict.fromkeys(colours, palette.PANEL), shift=1)
    _draw_centred(drawing, _LOGO, colours | {"o": palette.INK} if colour else colours)
    return drawing.strips()


class Trophy(Picture):
    DEFAULT_CSS = "Trophy { height: 5; }"

    _frame: int | None = None  # None until there is something to celebrate
    _timer: Timer | None = None

    def celebrate(self) -> None:
        """Lets confetti fall for a moment. It then stays where it is."""
        self._show_frame(1)

    def _show_frame(self, frame: int) -> None:
        if self._timer:
            self._timer.stop()
        self._frame, self._timer = frame, None
        if frame < CONFETTI_FRAMES:
            self._timer = self.set_timer(SECONDS_A_FRAME, lambda: self._show_frame(frame + 1))
        self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return trophy_lines(self._frame, width, height, colour)


@lru_cache(maxsize=64)
def trophy_lines(frame: int | None, width: int, height: int, colour: bool) -> list[Strip]:
    drawing = Drawing(width, height)
    colours = _CUP_COLOURS if colour else dict.fromkeys("#+sw", palette.GOLD)
    _draw_centred(drawing, _LARGE_CUP if 2 * height >= len(_LARGE_CUP) else _SMALL_CUP, colours)
    if frame is not None:
        scatter_confetti(drawing, frame, height, min(width * height // 9, _MOST_CONFETTI))
    return drawing.strips()


def scatter_confetti(drawing: Drawing, frame: int, rows: int, count: int) -> None:
    """It fills the top `rows`, and falls by one row in each frame."""
    chance = Random(0)
    for _ in range(count):
        x, y = chance.randrange(drawing.width), (chance.randrange(rows) + frame) % rows
        glyph, pen = chance.choice("■●▲▬*"), Pen(chance.choice(palette.PARTY_COLOURS))
        if drawing.is_blank(x, y):
            drawing.write(x, y, glyph, pen)


class PauseSign(Picture):
    DEFAULT_CSS = "PauseSign { height: 7; }"

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return pause_lines(width, height, colour)


@lru_cache(maxsize=16)
def pause_lines(width: int, height: int, colour: bool) -> list[Strip]:
    drawing = Drawing(width, height)
    side = max(2, min(width // 2, height) * 2)
    if colour:
        disc = shape_pixels(Shape.CIRCLE, side, side)
        _draw_centred(drawing, disc, {"#": palette.GOLD, "+": palette.WOOD})
    bar, tall = max(1, round(side / 7)), side // 4 * 2
    row = "#" * bar + " " * max(2, bar // 2 * 2) + "#" * bar
    drawing.pixels((width - len(row)) // 2, height - tall // 2, [row] * tall, {"#": palette.INK})
    return drawing.strips()
