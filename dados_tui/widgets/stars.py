"""A round of practice as a row of places, and the stars that it won."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content
from textual.strip import Strip

from dados_server.sessions.pupil.practice_views import QuestionState
from dados_tui.widgets import palette
from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.drawing import Drawing, pixel_rows
from dados_tui.widgets.picture import Picture

_PLACES = {
    QuestionState.STAR: ("[ * ]", "bold $ink on $accent"),
    QuestionState.DONE: ("[ - ]", "$muted"),
    QuestionState.NOW: ("[ ? ]", "bold reverse"),
    QuestionState.TO_COME: ("[   ]", "$muted"),
}
_STAR = pixel_rows("""
    ....+....
    ...+##...
    ++++#####
    .+######.
    ..#####..
    ..#####..
    .##s.s##.
    .#s...s#.
""")
_COLOURS = {"#": palette.GOLD, "+": palette.GOLD_LIGHT, "s": palette.GOLD_SHADOW}
_ACROSS, _DOWN = 11, 5  # The cells that one star takes, with its margin.


class RoundTrack(TextWidget):
    _marks: tuple[QuestionState, ...] = ()

    def show(self, marks: tuple[QuestionState, ...]) -> None:
        if marks != self._marks:
            self._marks = marks
            self.refresh()

    def render(self) -> Content:
        return Content(" ").join(Content.styled(*_PLACES[mark]) for mark in self._marks)


class StarsWon(Picture):
    """It draws as many of them as fit."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return _star_lines(self._count, width, height)


@lru_cache(maxsize=32)
def _star_lines(count: int, width: int, height: int) -> list[Strip]:
    drawing, most_across = Drawing(width, height), max(1, width // _ACROSS)
    rows = min(-(-count // most_across), height // _DOWN)
    count = min(count, rows * most_across)
    for row in range(rows):
        across = (count + rows - 1 - row) // rows
        left, top = (width - across * _ACROSS) // 2 + 1, height - rows * _DOWN + 1
        for place in range(across):
            drawing.pixels(left + place * _ACROSS, top + 2 * _DOWN * row, _STAR, _COLOURS)
    return drawing.strips()
