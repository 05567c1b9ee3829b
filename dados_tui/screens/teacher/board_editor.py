"""The fields of a board, with the board drawn under them as they are typed."""

from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.widgets import Input

from dados_server.boards.draft import FIELDS, LONGEST_TEXT, euros_field, numbers_field
from dados_server.i18n.board_editor import describe_mistake
from dados_server.i18n.formats import board_size
from dados_server.rules.board import Shape
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.board_editor import EditorView
from dados_server.sessions.teacher.session import TeacherSession
from dados_tui.screens.base import DadosScreen, ViewScreen
from dados_tui.screens.dialogs import yes_or_no
from dados_tui.screens.teacher.board_check import CheckScreen
from dados_tui.screens.teacher.board_picker import PickerScreen, shape_label
from dados_tui.screens.teacher.board_rules import describe_dice
from dados_tui.widgets.board import BoardWidget
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.palette import SHAPE_COLOURS
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.text import Paragraph, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


def ask_to_discard(screen: DadosScreen[Any], leave: Callable[[], Awaitable[object]]) -> None:
    """Asks whether to lose the unsaved work, unless that question is up already."""
    if not screen.has_class("-leaving-editor"):
        screen.ask(yes_or_no("editor.discard").add_class("-leaving-editor"), lambda _: leave())


class DraftField(Field):
    """`key` is one of the draft's `FIELDS`."""

    def __init__(self, key: str) -> None:
        super().__init__(limit=LONGEST_TEXT)
        self.key = key
        shape, _, self.kind = key.rpartition(".")
        self.shape = Shape(shape) if shape else None
        self.add_class(self.kind)


class EditorScreen(ViewScreen[TeacherSession, EditorView]):
    BINDINGS = [
        Binding("enter,tab", "app.focus_next", "editor.key.next", priority=True),
        Binding("shift+tab", "app.focus_previous", show=False),
        Binding("down", "move(2)", show=False, priority=True),
        Binding("up", "move(-2)", show=False, priority=True),
        Binding("f4", "pick", "editor.key.pick"),
        Binding("f5,ctrl+s", "check", "editor.key.check"),
    ]

    def __init__(self, session: TeacherSession, view: EditorView) -> None:
        super().__init__(session, view)
        self._fields = {key: DraftField(key) for key in FIELDS}
        self._flags = {key: Text(classes="flag") for key in FIELDS}

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with HorizontalGroup(id="naming"):
            yield Sentence("editor.label.name", classes="label")
            yield from self._compose_field("name")
            yield Sentence("editor.label.columns", id="columns-label")
            yield from self._compose_field("columns")
        with HorizontalGroup(classes="quiet"):
            yield Sentence("editor.label.shape", classes="label")
            yield Sentence("editor.label.euros", id="euros-heading")
            yield Sentence("editor.label.numbers", id="numbers-heading")
        for shape in Shape:
            with HorizontalGroup():
                label = Text(id=shape, classes="label")
                label.styles.color = SHAPE_COLOURS[shape]
                yield label
                yield from self._compose_field(euros_field(shape))
                yield from self._compose_field(numbers_field(shape))
        yield Text(id="advice")
        with Horizontal(id="drawn"):
            yield BoardWidget()
            yield Sentence("editor.empty", id="empty", classes="centred")
            with Vertical(id="facts"):
                yield PriceList()
                yield Text(id="totals")
        yield KeyBar()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """While she types the fields are ahead of the view, so they are filled only here."""
        self.view = self.session.editor.view() or self.view
        for key, field in self._fields.items():
            field.show(self.view.texts[key])
            if not field.has_focus:
                field.cursor_position = 0

    def show(self) -> None:
        translator, view = self.translator, self.view
        title = translator("editor.changing" if view.replaces else "editor.new", name=view.replaces)
        state = translator("editor.unsaved") if view.is_unsaved else ""
        self.query_one(TitleBar).show(title, state)
        for shape in Shape:
            self.query_one(f"#{shape}", Text).show(shape_label(translator, shape))
        for key, field in self._fields.items():
            field.set_class(key in view.mistakes, "-mistaken")
            self._flags[key].show("!" if key in view.mistakes else ">" if field.has_focus else "")
        self.query_one("#advice", Text).show(self._advice())
        self.set_class(not view.board.figures, "-empty")
        self.query_one(BoardWidget).show(view.board, {})
        self.query_one(PriceList).show(view.board)
        self.query_one("#totals", Text).show(*self._totals())

    def action_move(self, step: int) -> None:
        """A row has two fields. From the name, the way down leads to the numbers."""
        index = FIELDS.index(self._field.key) + step
        if self._field.key == "name" and step > 0:
            index += 1
        if 0 <= index < len(FIELDS):
            self.set_focus(self._fields[FIELDS[index if index > 1 else 0]])

    def action_pick(self, number: int = 1) -> None:
        self.app.push_screen(PickerScreen(self._field.shape or Shape.RECTANGLE, number))

    async def action_check(self) -> None:
        if await self.attempt(self.session.editor.check()):
            self.app.push_screen(CheckScreen(self.view.board))
        elif (view := self.session.editor.view()) and view.mistakes:
            self.set_focus(self._fields[next(iter(view.mistakes))])

    async def action_back(self) -> None:
        if self.view.is_unsaved:
            ask_to_discard(self, self.session.editor.discard)
        else:
            await self.session.editor.discard()

    async def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(field := event.input, DraftField):
            await self.attempt(self.session.editor.type(field.key, event.value))

    def on_resize(self) -> None:
        self.call_after_refresh(self.update)

    def on_descendant_focus(self) -> None:
        """A digit replaces a price, and adds to a list."""
        if self._field.kind in ("euros", "columns"):
            self._field.select_all()
        else:
            self._field.cursor_position = len(self._field.value)
        self.update()

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        """A long list shows its start again."""
        if isinstance(field := event.widget, DraftField):
            field.cursor_position = 0

    def on_board_widget_figure_clicked(self, event: BoardWidget.FigureClicked) -> None:
        if self.is_active:
            self.action_pick(event.number)

    @property
    def _field(self) -> DraftField:
        return self.focused if isinstance(self.focused, DraftField) else self._fields["name"]

    def _compose_field(self, key: str) -> ComposeResult:
        yield self._flags[key]
        yield self._fields[key]

    def _advice(self) -> Paragraph:
        """The mistake of the field that she is in comes before any other."""
        translator, mistakes = self.translator, self.view.mistakes
        if mistake := mistakes.get(self._field.key) or next(iter(mistakes.values()), None):
            return Paragraph(describe_mistake(translator, mistake), Tone.TROUBLE)
        if self.problem:
            return Paragraph(self.problem_text, Tone.TROUBLE)
        return Paragraph(translator(f"editor.hint.{self._field.kind}"), Tone.QUIET)

    def _totals(self) -> list[Paragraph]:
        translator, board = self.translator, self.view.board
        rules = self.session.board_checks.rules()
        size = board_size(translator, board)
        unreached = len(rules.out_of_reach(board))
        warning = translator("editor.unreached", count=unreached) if unreached else ""
        dice = describe_dice(translator, rules.options)
        more = translator("editor.cut_short") if self.query_one(BoardWidget).is_cut_short else ""
        return [
            Paragraph(size, Tone.TIP),
            Paragraph(dice, Tone.QUIET),
            Paragraph(warning),
            Paragraph(more, Tone.TROUBLE),
        ]
