"""The players in a row, each in their colour with their letter and their euros."""

from collections.abc import Sequence
from typing import NamedTuple

from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, STRONG, TEXT, seat_ink
from dados_tui.canvas.drawing.memory import remembered
from dados_tui.canvas.drawing.text import cut_name, width


class _Standing(NamedTuple):
    letter: str
    name: str
    euros: int
    on_turn: bool
    gone: bool


def paint_scores(row: Canvas, table: Table, names: Sequence[str], letters: Sequence[str]) -> None:
    """Against the right edge. `>` marks whose turn it is; whoever is not here is faint."""
    game, running = table.game, table.running
    standings = []
    for seat, player in enumerate(table.players):
        on_turn = running and seat == game.turn.seat
        gone = seat in game.left or (running and isinstance(player, Person) and player.away)
        standings.append(_Standing(letters[seat], names[seat], game.score(seat), on_turn, gone))
    _paint_standings(row, *standings)


@remembered
def _paint_standings(row: Canvas, *standings: _Standing) -> None:
    euros = [f" {each.euros} € " for each in standings]
    fixed = sum(len("> A  ") + len(each) for each in euros)
    widths = [width(each.name) for each in standings]
    room = max(widths)
    while room > 1 and fixed + sum(min(room, each) for each in widths) > row.width:
        room -= 1
    shown = [cut_name(each.name, room) for each in standings]
    x = row.width - fixed - sum(map(width, shown))
    for seat, standing in enumerate(standings):
        x = row.write(x, 0, ">" if standing.on_turn else " ", ACCENT)
        x = row.write(x, 0, f" {standing.letter} ", seat_ink(seat))
        ink = FAINT if standing.gone else STRONG if standing.on_turn else TEXT
        x = row.write(x, 0, f" {shown[seat]}{euros[seat]}", ink)
