"""Text for the back of the room."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import chop_cells
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from dados_tui.widgets.drawing import Drawing
from dados_tui.widgets.font import LARGE, LINE_HEIGHT, text_pixels, text_width
from dados_tui.widgets.picture import Picture

_LARGEST_SCALE = 8
# The hyphen and the colon of an address sit too low for a calculation.
_AS_SIGNS = str.maketrans("-:", "\N{MINUS SIGN}\N{RATIO}")


class BigText(Picture):
    """Draws its text as large as fits, in its CSS colour, or in ordinary letters if it must."""

    text = ""

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return big_text_lines(self.text, width, height, self.styles.color.hex6)


@lru_cache(maxsize=32)
def big_text_lines(text: str, width: int, height: int, colour: str) -> list[Strip]:
    drawn = text.translate(_AS_SIGNS) if "=" in text else text
    for scale in range(_LARGEST_SCALE, 0, -1):
        if not (lines := wrap(drawn, width, scale)):
            continue
        pitch = LINE_HEIGHT * scale
        spare = 2 * height - pitch * (len(lines) - 1) - scale * len(text_pixels(lines[-1]))
        if spare >= 0:
            drawing = Drawing(width, height)
            for index, line in enumerate(lines):
                x, y = (width - text_width(line, scale)) // 2, spare // 2 + index * pitch
                drawing.pixels(x, y, text_pixels(line), {"#": colour}, scale)
            return drawing.strips()
    return _ordinary_lines(text, width, height, Style(color=colour, bold=True))


def wrap(text: str, width: int, scale: int) -> list[str] | None:
    """Breaks at spaces, and after the full stops of a word that is too long. None if it cannot.

    A calculation is never broken.
    """
    if not set(text) <= set(LARGE):
        return None
    lines: list[str] = []
    for word in [text] if set(text) & set("+×=") else text.split():
        fits = text_width(word, scale) <= width
        for index, piece in enumerate([word] if fits else re.findall(r"[^.:@-]*.?", word)[:-1]):
            joined = f"{lines[-1]}{'' if index else ' '}{piece}" if lines else None
            if joined and (fits or index) and text_width(joined, scale) <= width:
                lines[-1] = joined
            else:
                lines.append(piece)
    return lines if all(text_width(line, scale) <= width for line in lines) else None


def _ordinary_lines(text: str, width: int, height: int, style: Style) -> list[Strip]:
    lines = [Strip([Segment(line, style)]) for line in chop_cells(text, max(1, width))]
    above = [Strip.blank(width)] * ((height - len(lines)) // 2)
    return above + [line.text_align(width, "center") for line in lines]
