"""A player's own look back at a game."""

from collections.abc import Sequence

from dados_server.coach import Review, review
from dados_server.i18n.translator import Translator
from dados_server.play.table import Table
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, GOOD, STRONG, TEXT, seat_ink
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.telling import name_of, tell_best
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command


def tell_review(translator: Translator, found: Review) -> list[str]:
    tallies = {"right": found.right_first_time, "singles": found.singles, "sums": found.sums}
    return [
        translator(f"review.{name}", got=tally.got, out_of=tally.out_of)
        for name, tally in tallies.items()
        if tally.out_of
    ]


class ReviewScreen(Screen[Visit]):
    def __init__(self, visit: Visit, table: Table, seats: Sequence[int]) -> None:
        """`seats` are those at this keyboard: nobody sees another's review."""
        super().__init__(visit)
        self.table = table
        self.seats = list(seats)

    def commands(self) -> list[Command]:
        def rotate() -> None:
            self.seats.append(self.seats.pop(0))

        label = self.translator("key.other_player") if len(self.seats) > 1 else ""
        return [Command("right", label, rotate), Command("left", "", rotate)]

    def paint(self, canvas: Canvas) -> None:
        translator, seat = self.translator, self.seats[0]
        found = review(turn for turn in self.table.game.history if turn.seat == seat)
        page = self.paint_page(canvas, translator("review.title")).area(2, 0, 74)
        page.write(0, 0, f" {name_of(translator, self.table.players[seat])} ", seat_ink(seat))
        lines = tell_review(translator, found)
        if found.hints:
            lines.append(translator("review.hints", count=found.hints))
        y = page.paragraph(2, "\n".join(lines), STRONG) + 1
        if not found.left_behind:
            page.write(
                0, y, translator("review.nothing_left" if found.turns else "sheet.empty"), GOOD
            )
            return
        page.write(0, y, translator("review.left_behind"), ACCENT)
        for turn in found.left_behind:
            y = page.area(2, 0).paragraph(y + 1, self._tell(turn), TEXT)

    def _tell(self, turn: Turn) -> str:
        dice = self.translator.listing(turn.dice or ())
        took = self.translator("review.turn", round=turn.round, dice=dice, euros=turn.capture.euros)
        return f"{took}\n{tell_best(self.translator, turn)}"
