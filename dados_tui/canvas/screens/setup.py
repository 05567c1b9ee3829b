"""Choosing the board and the rules of a game, with the board in view."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from dados_server.boards import Listing
from dados_server.i18n.translator import Phrase
from dados_server.rules.options import PLAYER_COUNTS, Level, Rule
from dados_server.rules.setup import Setup
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, TROUBLE, Ink
from dados_tui.canvas.drawing.text import cut, pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.board import BoardView, tell_prices
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

Accept = Callable[[Setup, int], Awaitable[object]]


@dataclass
class Field:
    name: str
    choices: Sequence[Any]
    value: Any

    def turn(self, step: int) -> None:
        choices = self.choices if self.value in self.choices else [self.value, *self.choices]
        self.value = choices[(choices.index(self.value) + step) % len(choices)]


async def open_setup(
    visit: Visit, title: Phrase, setup: Setup, accept: Accept, *, ask_players: bool = True
) -> None:
    """`accept` gets the setup and the number of players. Teachers' boards are read afresh."""
    below = visit.screen
    listing = await asyncio.to_thread(visit.school.shelf.scan)
    if visit.screen is below:
        visit.open(SetupScreen(visit, title, setup, accept, listing, ask_players))


class SetupScreen(Screen[Visit]):
    def __init__(
        self,
        visit: Visit,
        title: Phrase,
        setup: Setup,
        accept: Accept,
        listing: Listing,
        ask_players: bool,
    ) -> None:
        super().__init__(visit)
        self.title, self.accept, self.broken = title, accept, listing.broken
        options = setup.options
        fields = (
            Field("players", PLAYER_COUNTS, min(PLAYER_COUNTS)),
            Field(
                "board", list(dict.fromkeys([*listing.boards.values(), setup.board])), setup.board
            ),
            Field("rounds", (3, 5, 10, 15, 20, 30, None), options.rounds),
            Field("rule", list(Rule), options.rule),
            Field("level", list(Level), options.level),
            Field("hints", (True, False), options.hints),
            Field("sum_cap", (None, 2, 3, 4, 5), options.sum_cap),
            Field("dry_rounds", (3, 5, 10, None), options.dry_rounds),
        )
        self.fields = {field.name: field for field in fields}
        self.fields["players"].value = max(min(PLAYER_COUNTS), len(visit.client.people))
        self.ask_players = ask_players
        self.options = options
        self.picker = Picker()
        self.preview = BoardView(setup.board)

    @property
    def shown(self) -> list[Field]:
        applies = {
            "players": self.ask_players,
            "sum_cap": self.fields["rule"].value is Rule.SUM,
            "dry_rounds": self.fields["rounds"].value is None,
        }
        return [field for name, field in self.fields.items() if applies.get(name, True)]

    def commands(self) -> list[Command]:
        moves = self.picker.commands(self.translator, len(self.shown))
        return [
            *moves,
            Command("right", "", partial(self.change, 1)),
            Command("left", "", partial(self.change, -1)),
            Command(" ", "", partial(self.change, 1)),
            Command("enter", self.translator("key.confirm"), self.confirm),
        ]

    def change(self, step: int) -> None:
        self.shown[self.picker.index].turn(step)

    async def confirm(self) -> None:
        values = {name: field.value for name, field in self.fields.items()}
        players, board = values.pop("players"), values.pop("board")
        await self.accept(Setup(board, replace(self.options, **values)), players)
        self.close()

    def paint(self, canvas: Canvas) -> None:
        translator, fields, board = self.translator, self.shown, self.fields["board"].value
        page = self.paint_page(canvas, self.title(translator), translator("setup.how"))

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            label = pad(translator(f"setup.{fields[index].name}.label"), 20)
            row.write(0, 0, f"{label}< {cut(self._shown_value(fields[index]), 20)} >", ink)

        self.picker.paint(page.area(0, 0, 47, 8), len(fields), paint_row, partial(self.change, 1))
        self._paint_about(page.area(49, 0, rows=8), fields[self.picker.index])
        if self.preview.board is not board:
            self.preview = BoardView(board)
        self.preview.paint(page.area(0, 9, rows=9), {})
        page.centre(18, tell_prices(board), FAINT)

    def _shown_value(self, field: Field) -> str:
        match field.name, field.value:
            case "board", board:
                return str(board.name)
            case (("rule" | "level") as kind, value):
                return self.translator(f"{kind}.{value}")
            case name, (None | bool()) as value:
                return self.translator(f"setup.{name}.{'on' if value else 'off'}")
        return str(field.value)

    def _paint_about(self, area: Canvas, field: Field) -> None:
        about = f"about_{field.value}" if field.name in ("rule", "level") else "about"
        board = self.fields["board"].value
        text = self.translator(
            f"setup.{field.name}.{about}", figures=len(board.figures), euros=board.total_euros
        )
        y = area.paragraph(0, text, FAINT)
        if field.name == "board" and self.broken:
            area.paragraph(y + 1, self.translator("setup.broken", count=len(self.broken)), TROUBLE)
