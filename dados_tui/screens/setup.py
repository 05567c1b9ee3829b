"""Choosing the board and the rules of a game, with the board in view."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from dados_server.i18n.rules_form import describe_value, explain_line, form_warnings
from dados_server.i18n.translator import Phrase
from dados_server.rules.setup import Setup
from dados_server.sessions.boards import BoardChoices
from dados_server.sessions.notes import Tone
from dados_server.sessions.rules_form import Line, RulesForm
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.board import BoardWidget
from dados_tui.widgets.fitting import cut, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.text import Paragraph, Text
from dados_tui.widgets.title_bar import TitleBar


class ChosenSetup(NamedTuple):
    setup: Setup
    players: int | None


class SetupScreen(DadosScreen[ChosenSetup]):
    """It asks for the number of players only if it is given `table_sizes`."""

    BINDINGS = [
        Binding("right,space", "change(1)", "key.change", priority=True),
        Binding("left", "change(-1)", show=False, priority=True),
        Binding("enter", "confirm", "key.confirm", priority=True),
    ]

    menu = getters.query_one(Menu)

    def __init__(
        self, title: Phrase, setup: Setup, boards: BoardChoices, table_sizes: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self._heading = title
        self._form = RulesForm.open(setup, boards, table_sizes)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(id="rules-page"):
            with Container(id="rules-form"):
                yield Menu()
                with Container(id="rules-notes"):
                    yield Text(id="about")
                    yield Text(id="remarks")
                    yield PriceList()
            yield BoardWidget()
        yield KeyBar()

    def on_mount(self) -> None:
        self._show_lines()
        self.menu.highlight("preset")

    def show(self) -> None:
        self.query_one(TitleBar).show(self._heading(self.translator), self.translator("setup.how"))
        self._show_lines()
        self._show_about()
        self.query_one(BoardWidget).show(self._form.setup.board, {})
        self.query_one(PriceList).show(self._form.setup.board)

    def action_change(self, step: int) -> None:
        self._form = self._form.step(str(self.menu.chosen), step)
        self.update()

    def action_confirm(self) -> None:
        self.close(ChosenSetup(self._form.setup, self._form.players))

    def on_option_list_option_highlighted(self) -> None:
        self._show_about()

    def on_option_list_option_selected(self) -> None:
        self.action_change(1)

    def _show_lines(self) -> None:
        self.menu.show([self._item(line) for line in self._form.lines.values()])

    def _item(self, line: Line) -> MenuItem:
        label = pad(self.translator(f"setup.{line.name}.label"), 19)
        value = f"< {cut(describe_value(self.translator, line), 18)} >" if line.applies else "-"
        return MenuItem(line.name, label + value, enabled=line.applies)

    def _show_about(self) -> None:
        translator, line = self.translator, self._form.lines[str(self.menu.chosen)]
        self.query_one("#about", Text).show(explain_line(translator, line))
        remarks = [Paragraph(w, Tone.TROUBLE) for w in form_warnings(translator, self._form, line)]
        if line.name == "preset":
            remarks.append(Paragraph(translator("preset.on_offer"), Tone.QUIET))
        self.query_one("#remarks", Text).show(*remarks)
