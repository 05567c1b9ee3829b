"""A QR code in half blocks."""

from collections.abc import Sequence
from functools import lru_cache

from textual.strip import Strip

from dados_server.qr_code import DARK, LIGHT, qr_rows
from dados_tui.widgets.drawing import Drawing
from dados_tui.widgets.picture import Picture

_BORDER = 3


def qr_width(text: str) -> int:
    """It needs half as many rows."""
    return len(qr_rows(text, _BORDER))


class QrCode(Picture):
    """It needs colour, since a camera expects dark modules on a light ground."""

    text = ""

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return _lines(self.text, width, height)


@lru_cache(maxsize=4)
def _lines(text: str, width: int, height: int) -> list[Strip]:
    rows, drawing = qr_rows(text, _BORDER), Drawing(width, height)
    drawing.pixels(0, (2 * height - len(rows)) // 2, rows, {DARK: "#000000", LIGHT: "#ffffff"})
    return drawing.strips()
