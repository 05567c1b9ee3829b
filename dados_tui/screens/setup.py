"""Choosing the board and the rules of a game, with the board in view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.translator import Phrase
from dados_server.rules.options import Level, Rule
from dados_server.rules.setup import Setup
from dados_server.sessions.boards import BoardChoices
from dados_server.sessions.notes import Tone
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.board import BoardWidget
from dados_tui.widgets.fitting import cut, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.text import Paragraph, Text
from dados_tui.widgets.title_bar import TitleBar

_OPTIONS: dict[str, Sequence[object]] = {
    "rounds": (3, 5, 10, 15, 20, 30, None),
    "rule": list(Rule),
    "level": list(Level),
    "hints": (True, False),
    "sum_cap": (None, 2, 3, 4, 5),
    "dry_rounds": (3, 5, 10, None),
}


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
        self._setup = setup
        self._broken_boards = boards.broken
        self._values: dict[str, Any] = {
            **({"players": table_sizes[0]} if table_sizes else {}),
            "board": setup.board,
            **{name: getattr(setup.options, name) for name in _OPTIONS},
        }
        offered = {"players": table_sizes, "board": boards.boards, **_OPTIONS}
        # A value from a command line or an older game stays on offer beside the usual ones.
        self._choices = {
            name: list(dict.fromkeys([*offered[name], value]))
            for name, value in self._values.items()
        }

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(id="form"):
            yield Menu()
            yield Text(id="about")
        yield BoardWidget()
        yield PriceList()
        yield KeyBar()

    def on_mount(self) -> None:
        self._show_fields()
        self.menu.highlight(next(iter(self._values)))

    def show(self) -> None:
        self.query_one(TitleBar).show(self._heading(self.translator), self.translator("setup.how"))
        self._show_fields()
        self._show_about()
        self.query_one(BoardWidget).show(self._values["board"], {})
        self.query_one(PriceList).show(self._values["board"])

    def action_change(self, step: int) -> None:
        name = str(self.menu.chosen)
        choices = self._choices[name]
        self._values[name] = choices[(choices.index(self._values[name]) + step) % len(choices)]
        self.update()

    def action_confirm(self) -> None:
        options = replace(self._setup.options, **{name: self._values[name] for name in _OPTIONS})
        self.close(ChosenSetup(Setup(self._values["board"], options), self._values.get("players")))

    def on_option_list_option_highlighted(self) -> None:
        self._show_about()

    def on_option_list_option_selected(self) -> None:
        self.action_change(1)

    def _show_fields(self) -> None:
        applies = {
            "sum_cap": self._values["rule"] is not Rule.PASS,
            "dry_rounds": self._values["rounds"] is None,
        }
        items = []
        for name in self._values:
            label = pad(self.translator(f"setup.{name}.label"), 20)
            value = f"< {cut(self._shown_value(name), 20)} >" if applies.get(name, True) else "-"
            items.append(MenuItem(name, label + value, enabled=applies.get(name, True)))
        self.menu.show(items)

    def _shown_value(self, name: str) -> str:
        value = self._values[name]
        if name == "board":
            return str(value.name)
        if name in ("rule", "level"):
            return self.translator(f"{name}.{value}")
        if value is None or isinstance(value, bool):
            return self.translator(f"setup.{name}.{'on' if value else 'off'}")
        return str(value)

    def _show_about(self) -> None:
        name, board, translator = str(self.menu.chosen), self._values["board"], self.translator
        key = f"about_{self._values[name]}" if name in ("rule", "level") else "about"
        about = translator(
            f"setup.{name}.{key}", figures=len(board.figures), euros=board.total_euros
        )
        broken = self._broken_boards if name == "board" else 0
        warning = translator("setup.broken", count=broken) if broken else ""
        self.query_one("#about", Text).show(about, Paragraph(warning, Tone.TROUBLE))
