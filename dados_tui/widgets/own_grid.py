"""A pupil's own grid of facts, and its key. Each level has a sign as well as a colour."""

from collections.abc import Sequence

from textual.strip import Strip

from dados_server.i18n.descriptions import describe_note
from dados_server.learning.knowledge import MasteryLevel
from dados_server.sessions.pupil.practice_views import ProgressView
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.translating import translator_of

_SIGNS = {
    MasteryLevel.KNOWN: ("●", Pen(palette.INK, palette.SUCCESS, bold=True)),
    MasteryLevel.LEARNING: ("▲", Pen(palette.INK, palette.GOLD_LIGHT)),
    MasteryLevel.WEAK: ("!", Pen(palette.INK, palette.WARNING, bold=True)),
    MasteryLevel.TOO_FEW: ("?", Pen(palette.WHITE, palette.GREY)),
    MasteryLevel.UNSEEN: (".", Pen(palette.MUTED, palette.SURFACE)),
}
_HEADING, _WORDS = Pen(palette.ACCENT, bold=True), Pen(palette.WHITE)
_SIDE = 30  # The columns of the skills and the key.


class OwnGrid(Picture):
    _view: ProgressView | None = None

    def show(self, view: ProgressView) -> None:
        if view != self._view:
            self._view = view
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        drawing = Drawing(width, height)
        if view := self._view:
            places = len(view.numbers) + 1
            across = min(7, (width - _SIDE) // places)
            down = 2 if height >= 2 * places - 1 else 1
            left = max(0, (width - _SIDE - across * places) // 2)
            top = max(0, (height - down * places + 1) // 2)
            _draw_grid(drawing, view, (left, top), (across, down))
            self._draw_side(drawing, view, min(left + across * places + 3, width - _SIDE + 1))
        return drawing.strips()

    def _draw_side(self, drawing: Drawing, view: ProgressView, x: int) -> None:
        translator = translator_of(self)
        skills = [(each.mastery, describe_note(translator, each.name)) for each in view.skills]
        key = [(each, translator(f"my_tables.mastery.{each}")) for each in _SIGNS]
        y = (drawing.height - len(skills) - len(key) - 3) // 2
        for heading, rows in (("my_tables.skills", skills), ("my_tables.key", key)):
            drawing.write(x, y, translator(heading), _HEADING)
            for line, (mastery, words) in enumerate(rows, y + 1):
                sign, pen = _SIGNS[mastery]
                drawing.write(x, line, f" {sign} ", pen)
                drawing.write(x + 4, line, words, _WORDS)
            y += len(rows) + 2


def _draw_grid(
    drawing: Drawing, view: ProgressView, corner: tuple[int, int], pitch: tuple[int, int]
) -> None:
    def write(column: int, row: int, text: object, pen: Pen) -> None:
        x, y = corner[0] + column * pitch[0], corner[1] + row * pitch[1]
        drawing.write(x, y, f"{text:^{pitch[0] - 1}}", pen)

    write(0, 0, view.sign, _HEADING)
    for place, (number, cells) in enumerate(zip(view.numbers, view.grid, strict=True), 1):
        write(place, 0, number, _HEADING)
        write(0, place, number, _HEADING)
        for column, cell in enumerate(cells, 1):
            sign, pen = _SIGNS[cell.mastery]
            write(column, place, cell.result or sign, pen)
