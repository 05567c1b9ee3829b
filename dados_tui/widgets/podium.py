"""A tournament's podium, with the cup and confetti."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from dados_server.i18n.slides import MOST_NAMES_ON_A_STEP
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing
from dados_tui.widgets.fitting import cut_name
from dados_tui.widgets.font import text_pixels
from dados_tui.widgets.pictures import Trophy, scatter_confetti, trophy_lines

MEDAL_COLOURS = {1: palette.GOLD, 2: "#d0d0d0", 3: "#d7875f"}

_LEFT_TO_RIGHT = (2, 1, 3)
_WIDEST_STEP = 30
_LOWEST_STEP_ROWS = 5  # A big digit needs four.
_FEWEST_ROWS = _LOWEST_STEP_ROWS + 2 + MOST_NAMES_ON_A_STEP + 1
_CELLS_FOR_A_CONFETTO = 14


class Step(NamedTuple):
    names: tuple[str, ...] = ()
    points: str = ""


class Podium(Trophy):
    _steps: tuple[Step, ...] = (Step(),) * 3

    def show(self, steps: tuple[Step, ...]) -> None:
        """The first place comes first."""
        if steps != self._steps:
            self._steps = steps
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return podium_lines(self._steps, self._frame, width, height, colour)


@lru_cache(maxsize=16)
def podium_lines(
    steps: tuple[Step, ...], frame: int | None, width: int, height: int, colour: bool
) -> list[Strip]:
    if height < _FEWEST_ROWS:  # The window is too small, and another screen says so.
        return []
    drawing = Drawing(width, height)
    step_width, rise = min(_WIDEST_STEP, width // 3 - 2), max(1, height // 10)
    overlays: list[tuple[int, int, Strip]] = []
    for index, place in enumerate(_LEFT_TO_RIGHT):
        left = (width - 3 * step_width) // 2 + index * step_width
        top = height - _LOWEST_STEP_ROWS - rise * (3 - place)
        _draw_step(drawing, place, left, top, step_width, colour)
        above = _standing_on(steps[place - 1], MEDAL_COLOURS[place], step_width - 2)
        if place == 1:
            above = [*_cup(top - len(above), step_width, colour), *above]
        for y, strip in enumerate(above, top - len(above)):
            overlays.append((left + (step_width - strip.cell_length) // 2, y, strip))
    if frame is not None:
        sky = height - _LOWEST_STEP_ROWS - 2 * rise
        scatter_confetti(drawing, frame, sky, width * sky // _CELLS_FOR_A_CONFETTO)
    lines = drawing.strips()
    # A drawing has one cell for each letter, and a name may have letters that take two.
    for x, y, strip in overlays:
        lines[y] = Strip.join([lines[y].crop(0, x), strip, lines[y].crop(x + strip.cell_length)])
    return lines


def _draw_step(drawing: Drawing, place: int, left: int, top: int, width: int, colour: bool) -> None:
    """With no colour the step is an outline, since its digit would be lost in a block."""
    medal, rows = MEDAL_COLOURS[place], drawing.height - top
    inside = "#" if colour else " "
    block = ["#" * width, *[f"#{inside * (width - 2)}#"] * (2 * rows - 1)]
    drawing.pixels(left, 2 * top, block, {"#": medal})
    digit = text_pixels(str(place))
    x, y = left + (width - len(digit[0])) // 2, 2 * top + rows - len(digit) // 2
    drawing.pixels(x, y, digit, {"#": palette.INK if colour else medal})


def _standing_on(step: Step, medal: str, room: int) -> list[Strip]:
    named = Style(color=medal, bold=True)
    texts = [(cut_name(name, room), named) for name in step.names if name]
    texts += [(step.points, Style(color=palette.WHITE))] if step.points else []
    return [Strip([Segment(f" {text} ", style)], cell_len(text) + 2) for text, style in texts]


def _cup(rows: int, room: int, colour: bool) -> list[Strip]:
    """The larger cup, the smaller one, or none if the names leave no room."""
    for width, height in ((28, 9), (15, 5)):
        if height <= rows and width <= room:
            return trophy_lines(None, width, height, colour)
    return []
