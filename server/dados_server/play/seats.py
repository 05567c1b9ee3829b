"""A table's players as the screens and the database name them."""

from collections.abc import Sequence
from functools import lru_cache

from dados_server.names import initials
from dados_server.play.players import Bot, Player
from dados_server.rules.game import Game
from dados_server.store.records import SeatRecord

_ROBOT_LETTERS = "RXZ"  # None of them can be taken for a digit beside a number.


@lru_cache(maxsize=1024)
def letters_for(*names: str) -> tuple[str, ...]:
    """Robots have no name, and choose last, so that they never take a child's initial."""
    seats = sorted(range(len(names)), key=lambda seat: not names[seat])
    letters = dict(
        zip(seats, initials(names[seat] or _ROBOT_LETTERS for seat in seats), strict=True)
    )
    return tuple(letters[seat] for seat in range(len(names)))


def seat_records(players: Sequence[Player], game: Game) -> list[SeatRecord]:
    def record(seat: int, player: Player) -> SeatRecord:
        if isinstance(player, Bot):
            return SeatRecord(bot=player.skill)
        may_return = game.ending is None and seat not in game.left
        return SeatRecord(
            player.name, player.pupil_id, ticket=player.ticket if may_return else None
        )

    return [record(seat, player) for seat, player in enumerate(players)]
