"""Giving numbers a shape by pointing at them, with the arrows or the mouse."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from dados_server.boards.draft import euros_field
from dados_server.i18n.formats import board_size
from dados_server.i18n.translator import Translator
from dados_server.rules.board import Shape
from dados_server.sessions.notes import Tone
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.widgets.fitting import cut, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.number_picker import NumberPicker
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_SHAPES = list(Shape)


def shape_label(translator: Translator, shape: Shape) -> str:
    return translator(f"shape.{shape}").capitalize()


class ShapeMenu(Menu, can_focus=False):
    """The arrows always move on the board."""


class PickerScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("tab", "next_shape(1)", "editor.key.shape"),
        Binding("shift+tab", "next_shape(-1)", show=False),
    ]

    picker = getters.query_one(NumberPicker)
    menu = getters.query_one(ShapeMenu)

    def __init__(self, shape: Shape, number: int) -> None:
        super().__init__()
        self._shape, self._first_number = shape, number

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal():
            yield NumberPicker(self._first_number)
            with Vertical(id="shapes"):
                yield ShapeMenu()
                yield Sentence("editor.pick.how", classes="quiet")
                yield Text(id="totals")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        if (view := self.session.editor.view()) is None:
            return
        translator, board, number = self.translator, view.board, self.picker.cursor
        self.query_one(TitleBar).show(translator("editor.pick.title"), board.name)
        self.picker.show(board)

        def label(shape: Shape) -> str:
            euros = cut(view.texts[euros_field(shape)].strip(" €"), 2)
            return f"{pad(shape_label(translator, shape), 10)}{euros:>2} €"

        self.menu.show([MenuItem(shape, label(shape)) for shape in Shape])
        self.menu.highlight(self._shape)
        size = board_size(translator, board)
        is_rollable = number in self.session.board_checks.rules().rollable
        warning = "" if is_rollable else translator("editor.pick.out_of_reach", number=number)
        self.query_one("#totals", Text).show(Paragraph(size, Tone.TIP), warning)

    def action_next_shape(self, step: int) -> None:
        self._shape = _SHAPES[(_SHAPES.index(self._shape) + step) % len(_SHAPES)]
        self.update()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._shape = _SHAPES[event.option_index]
        self.update()

    def on_number_picker_moved(self) -> None:
        self.update()

    async def on_number_picker_picked(self, event: NumberPicker.Picked) -> None:
        await self.attempt(self.session.editor.pick(self._shape, event.number))
