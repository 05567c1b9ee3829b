"""The players in a row, each in their colour with their letter and their euros."""

from collections.abc import Sequence

from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import ACCENT, FAINT, STRONG, TEXT, seat_ink
from dados_tui.drawing.text import cut_name, width


def paint_scores(row: Canvas, table: Table, names: Sequence[str], letters: Sequence[str]) -> None:
    """Against the right edge. `>` marks whose turn it is; whoever is not here is faint."""
    game = table.game
    euros = [f" {game.score(seat)} € " for seat in game.seats]
    fixed = sum(len("> A  ") + len(each) for each in euros)
    room = max(width(name) for name in names)
    while room > 1 and fixed + sum(min(room, width(name)) for name in names) > row.width:
        room -= 1
    shown = [cut_name(name, room) for name in names]
    x = row.width - fixed - sum(map(width, shown))
    for seat, player in enumerate(table.players):
        on_turn = table.running and seat == game.turn.seat
        gone = seat in game.left or (table.running and isinstance(player, Person) and player.away)
        x = row.write(x, 0, ">" if on_turn else " ", ACCENT)
        x = row.write(x, 0, f" {letters[seat]} ", seat_ink(seat))
        ink = FAINT if gone else STRONG if on_turn else TEXT
        x = row.write(x, 0, f" {shown[seat]}{euros[seat]}", ink)
