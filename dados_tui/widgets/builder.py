"""The capture menu for four operations: three rows of choices that make up one calculation."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.message import Message

from dados_server.i18n.notation import spaced
from dados_server.i18n.table_descriptions import BUILDER_PARTS, builder_legend, builder_option
from dados_server.sessions.pupil.views import BuilderView
from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.picture import has_colour
from dados_tui.widgets.translating import translator_of

_MOST_IN_A_ROW = 4


class _Chip(NamedTuple):
    part: int
    option: int
    x: int
    y: int
    text: str


class Builder(TextWidget):
    """`part` is the row that the left and right arrows change."""

    class OptionClicked(Message):
        def __init__(self, part: int, option: int) -> None:
            super().__init__()
            self.part, self.option = part, option

    part = 0
    _view: BuilderView | None = None

    def show(self, view: BuilderView | None) -> None:
        if view != self._view:
            self._view = view
            self.part = self.part if view else 0
            self.refresh()

    def move(self, step: int) -> None:
        self.part = (self.part + step) % len(BUILDER_PARTS)
        self.refresh()

    def render(self) -> Content:
        if self._view is None:
            return Content("")
        translator, no_colour = translator_of(self), not has_colour(self)
        lines = [Content("")] * 8
        for part, name in enumerate(BUILDER_PARTS):
            label = f"{'>' if part == self.part else ' '}{translator(f'builder.{name}')}"
            lines[2 * part] = Content.styled(label, "bold" if part == self.part else "")
        square = f"{builder_legend(translator, self._view)} "
        lines[2] += square.rjust(self.size.width - lines[2].cell_length)
        for chip in self._chips(self._view):
            if chip.option == self._view.chosen[chip.part]:
                style = "bold reverse" if no_colour else "bold $foreground on $ink"
            else:
                style = "underline" if no_colour else "$ink on $foreground"
            gap = " " * (chip.x - lines[chip.y].cell_length)
            lines[chip.y] = Content.assemble(lines[chip.y], gap, (chip.text, style))
        calculation = spaced(self._view.calculation, translator)
        lines[-1] = Content.styled(calculation.center(self.size.width), "bold")
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        for chip in self._chips(self._view) if self._view else ():
            if chip.y == event.y and chip.x <= event.x < chip.x + len(chip.text):
                self.part = chip.part
                self.post_message(self.OptionClicked(chip.part, chip.option))

    def _chips(self, view: BuilderView) -> Iterator[_Chip]:
        for part, options in enumerate(view.options):
            width = self.size.width // (3 if part == 0 else _MOST_IN_A_ROW)
            for option, text in enumerate(options):
                row, column = divmod(option, _MOST_IN_A_ROW)
                label = builder_option(translator_of(self), part, text).center(width - 1)
                yield _Chip(part, option, 1 + column * width, 2 * part + 1 + row, label)
