"""A table as anyone sees it. The screens of players, teacher and projector build on this."""

from time import monotonic
from typing import NamedTuple

from dados_server.play.players import Bot
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, BAR, GOOD, STRONG, TEXT, TROUBLE, Ink
from dados_tui.canvas.drawing.text import wrap
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.base import Screen, V
from dados_tui.canvas.screens.table.sheet import SheetScreen
from dados_tui.canvas.telling import name_of, tell_ending, tell_round, tell_turn
from dados_tui.canvas.widgets.board import BoardView, paint_prices
from dados_tui.canvas.widgets.capture_menu import paint_capture_menu
from dados_tui.canvas.widgets.dice import paint_dice
from dados_tui.canvas.widgets.figure import Marks
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.prize import paint_prize
from dados_tui.canvas.widgets.scores import paint_scores

_SECONDS_A_DIE = 0.09  # the dice land one after the other
_STORY_ROWS = 3


class Note(NamedTuple):
    text: str = ""
    ink: Ink = TEXT


class WatchScreen(Screen[V]):
    def __init__(self, visit: V, table: Table) -> None:
        super().__init__(visit)
        self.table = table
        self.board_view = BoardView(table.game.board)
        self._roll_shown = self._roll_now()
        self._rolled_at = float("-inf")
        self._dice_landed = 3

    @property
    def names(self) -> list[str]:
        return [name_of(self.translator, player) for player in self.table.players]

    @property
    def letters(self) -> list[str]:
        return self.table.letters

    @property
    def turn(self) -> Turn:
        """The turn whose dice are on show."""
        game = self.table.game
        return game.history[-1] if game.ending and game.history else game.turn

    @property
    def level(self) -> Level:
        return self.table.game.levels[self.turn.seat]

    def signals(self) -> list[Signal]:
        return [self.table.changed]

    def redraw_in(self) -> float | None:
        return _SECONDS_A_DIE if self._dice_landed < 3 else None

    def commands(self) -> list[Command]:
        return [Command("f", self.translator("key.sheet"), self.open_sheet)]

    def open_sheet(self) -> None:
        self.visit.open(SheetScreen(self.visit, self.table))

    def title(self) -> str:
        table = self.translator("table.title", number=self.table.number)
        return f"{table}  {tell_round(self.translator, self.table.game)}"

    def note(self) -> Note:
        """Up to two lines under the last move."""
        return Note("  ".join(map(spaced, self.table.working)), STRONG)

    def marks(self) -> dict[int, Marks]:
        game, letters = self.table.game, self.letters
        owned = [Marks(seat, letters[seat]) for seat in game.seats]
        marks = {number: owned[seat] for number, seat in game.owners.items()}
        for number in game.history[-1].capture.numbers if game.history else ():
            marks[number] = marks[number]._replace(fresh=True)
        return marks

    def paint(self, canvas: Canvas) -> None:
        side_width = 33 if canvas.width >= 123 else 20
        middle = canvas.area(0, 1, rows=canvas.height - _STORY_ROWS - 3)
        foot = canvas.area(1, 1 + middle.height, canvas.width - 2)
        self.paint_header(canvas.area(0, 0, rows=1))
        self.paint_board(middle.area(0, 0, canvas.width - side_width))
        self._paint_side(middle.area(canvas.width - side_width, 0))
        self._paint_story(foot.area(0, 0, rows=_STORY_ROWS))
        self.paint_prompt(foot.area(0, _STORY_ROWS, rows=1))
        self.paint_keys(canvas)

    def paint_header(self, row: Canvas) -> None:
        row.fill(BAR)
        end = row.write(1, 0, self.title(), STRONG)
        paint_scores(row.area(end + 1, 0), self.table, self.names, self.letters)

    def paint_board(self, area: Canvas) -> None:
        self.board_view.paint(area, self.marks())

    def paint_menu(self, area: Canvas) -> None:
        game = self.table.game
        if self.table.running and game.turn.dice:
            paint_capture_menu(area, game.position, self.turn, self.level)
        elif game.history:
            last = game.history[-1]
            paint_prize(area, self.translator, game.board, last, self.letters[last.seat])

    def paint_prompt(self, row: Canvas) -> None:
        table = self.table
        if not table.running:
            row.write(0, 0, tell_ending(self.translator, table.game), ACCENT)
            return
        if table.paused:
            doing = "paused"
        elif not isinstance(table.on_turn, Bot) and table.on_turn.away:
            doing = "away"
        else:
            doing = "calculating" if self.turn.dice else "to_roll"
        row.write(0, 0, self.translator(f"table.{doing}", name=self.names[self.turn.seat]), ACCENT)

    def last_move(self) -> Note:
        history = self.table.game.history
        if not history:
            return Note()
        turn = history[-1]
        text = tell_turn(self.translator, turn, self.names[turn.seat])
        return Note(text, GOOD if turn.capture.numbers else TEXT)

    def _paint_side(self, side: Canvas) -> None:
        tall = side.height > 24
        side = side.area(0, tall, rows=side.height - 2 * tall)
        rows = paint_dice(side.area(0, 1, rows=6 if tall else 4), self._faces(), numbered=True)
        self.paint_menu(side.area(0, rows + 2, rows=side.height - rows - 5))
        paint_prices(side, self.translator, self.table.game.board, self.board_view.grid)

    def _paint_story(self, area: Canvas) -> None:
        """The last move gives way when a note needs its room."""
        note = Note(self.translator.explain(self.problem), TROUBLE) if self.problem else self.note()
        note_rows = len(wrap(note.text, area.width)) if note.text else 0
        last_move = self.last_move()
        if len(wrap(last_move.text, area.width)) + note_rows <= area.height:
            area.paragraph(0, *last_move)
        area.paragraph(max(0, area.height - note_rows), *note)

    def _faces(self) -> tuple[int | None, ...]:
        if (roll := self._roll_now()) != self._roll_shown:
            self._roll_shown = roll
            self._rolled_at = monotonic() if self.visit.animated else float("-inf")
        if self.turn.dice is None:
            self._dice_landed = 3
            return (None,) * 3
        self._dice_landed = int(min(3, 1 + (monotonic() - self._rolled_at) / _SECONDS_A_DIE))
        return self.turn.dice[: self._dice_landed] + (None,) * (3 - self._dice_landed)

    def _roll_now(self) -> tuple[object, ...]:
        return self.turn.round, self.turn.seat, self.turn.dice
