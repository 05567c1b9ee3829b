"""The coach's question in large digits, with its options or with a drawing of the fact."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.strip import Strip

from dados_server.coach.drawings import DotRows, NumberLine, SharedDots
from dados_server.coach.drawings import Drawing as FactDrawing
from dados_server.i18n.coaching import describe_drawing
from dados_server.i18n.notation import compact, spaced
from dados_server.i18n.translator import Language, Translator
from dados_tui.widgets import palette
from dados_tui.widgets.big_text import big_text_lines
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.translating import translator_of

_BIG_ROWS = 6
_CHALK, _YELLOW = Pen(palette.WHITE, bold=True), Pen(palette.ACCENT, bold=True)
_GREEN = Pen(palette.SUCCESS, bold=True)
_GROUP = 5  # Dots stand in fives, as on an abacus, so that they can be counted at a glance.


class Writing(NamedTuple):
    calculation: str
    options: tuple[str, ...] = ()
    drawing: FactDrawing | None = None
    result: int | None = None


class Blackboard(Picture):
    DEFAULT_CSS = f"Blackboard {{ background: {palette.FELT}; }}"

    class OptionClicked(Message):
        def __init__(self, option: int) -> None:
            super().__init__()
            self.option = option

    _written = Writing("")

    def show(
        self,
        calculation: str,
        options: tuple[str, ...] = (),
        drawing: FactDrawing | None = None,
        result: int | None = None,
    ) -> None:
        if (wanted := Writing(calculation, options, drawing, result)) != self._written:
            self._written = wanted
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return blackboard_lines(self._written, translator_of(self).language, width, height)

    def on_click(self, event: events.Click) -> None:
        if (options := self._written.options) and event.y >= self.size.height // 2:
            self.post_message(self.OptionClicked(event.x * len(options) // self.size.width))


@lru_cache(maxsize=64)
def blackboard_lines(written: Writing, language: Language, width: int, height: int) -> list[Strip]:
    translator = Translator(language)
    if written.options:
        below = _options(written.options, translator, width)
    elif written.drawing:
        below = _fact(written.drawing, translator, width, height)
    else:
        below = []
    result = "?" if written.result is None else written.result
    text = compact(written.calculation, translator) + ("" if written.options else f"={result}")
    room = min(height - len(below), _BIG_ROWS if below else 2 * _BIG_ROWS)
    if room < _BIG_ROWS - 1:
        text, room = spaced(text, translator), max(1, room)
    above = big_text_lines(text, width, room, palette.WHITE if result == "?" else palette.ACCENT)
    lines = [*above, *[Strip.blank(width)] * (room - len(above)), *below]
    return [Strip.blank(width)] * ((height - len(lines)) // 2) + lines


def _options(options: tuple[str, ...], translator: Translator, width: int) -> list[Strip]:
    drawing, inside = Drawing(width, 6), 15
    drawing.centre(1, translator("coach.ask.what_first"), _YELLOW)
    for place, (letter, option) in enumerate(zip("AB", options, strict=True)):
        x = width // 2 + (2 if place else -inside - 4)
        label = f"{letter})  {spaced(option, translator)}"
        box = f"┌{'─' * inside}┐", f"│{label:^{inside}}│", f"└{'─' * inside}┘"
        for y, line in enumerate(box, 3):
            drawing.write(x, y, line, _CHALK)
    return drawing.strips()


def _fact(fact: FactDrawing, translator: Translator, width: int, height: int) -> list[Strip]:
    match fact:
        case DotRows(rows, in_each):
            picture = _dots(rows, in_each, width, height)
        case SharedDots(dots, rows):
            picture = _dots(rows, dots // rows, width, height)
        case NumberLine():
            picture = _number_line(fact, width)
    caption = Drawing(width, 2)
    caption.centre(1, describe_drawing(translator, fact), _YELLOW)
    return picture.strips() + caption.strips()


def _dots(rows: int, in_each: int, width: int, height: int) -> Drawing:
    """They are spread out as far as there is room."""
    down = 2 if 2 * rows + _BIG_ROWS + 2 <= height else 1
    across = min(2 * down, (width - in_each // _GROUP) // in_each) or 1
    places = [across * dot + dot // _GROUP for dot in range(in_each)]
    drawing, left = Drawing(width, down * (rows - 1) + 1), (width - places[-1]) // 2
    for row in range(rows):
        for x in places:
            drawing.write(left + x, down * row, "●", _GREEN if row // _GROUP % 2 else _YELLOW)
    return drawing


def _number_line(line: NumberLine, width: int) -> Drawing:
    """There is a tick for each number, and a label only where a jump starts."""
    stops = list(accumulate(line.jumps, initial=line.start))
    low, high = max(0, min(stops) - 1), max(stops) + 1
    pitch = min(6, (width - 2) // (high - low))
    left = (width - pitch * (high - low)) // 2
    drawing = Drawing(width, 5)

    def column(number: int) -> int:
        return left + pitch * (number - low)

    drawing.write(left, 3, ("┼" + "─" * (pitch - 1)) * (high - low) + "┼", _CHALK)
    for (start, end), pen in zip(pairwise(stops), (_YELLOW, _GREEN), strict=False):
        x, span = column(min(start, end)), pitch * abs(end - start)
        jump = f"{end - start:+}"
        drawing.write(x + (span - len(jump) + 1) // 2, 0, jump, pen)
        drawing.write(x, 1, f"┌{'─' * (span - 1)}┐", pen)
        drawing.write(column(end), 2, "v", pen)
    drawing.write(column(line.start), 2, "│", _YELLOW)
    for stop in stops[:-1]:
        drawing.write(column(stop) - len(str(stop)) // 2, 4, str(stop), _CHALK)
    for stop in stops[1:-1]:
        drawing.write(column(stop), 1, "┬", _CHALK)
    drawing.write(column(stops[-1]), 4, "?", _YELLOW)
    return drawing
