"""Puts stored games back on a lobby's floor."""

from dados_server.bots import Skill
from dados_server.play.lobby import Lobby
from dados_server.play.players import Bot, Person, Player
from dados_server.play.table import Table
from dados_server.store.records import GameRecord, SeatRecord, Ticket

_NO_WAY_BACK = Ticket(code="", address="", machine="")


def restore_table(lobby: Lobby, record: GameRecord) -> Table:
    """Everyone at it is away. A lesson's pupils must be in the lobby already."""
    table = Table(
        lobby.services,
        record.replayed(),
        [_player(lobby, seat) for seat in record.seats],
        number=record.table_number,
        game_id=record.id,
        version=len(record.events),
    )
    lobby.settle(table)
    return table


def _player(lobby: Lobby, seat: SeatRecord) -> Player:
    if seat.bot:
        return Bot(Skill(seat.bot))
    for person in lobby.people:
        if seat.pupil_id is not None and person.pupil_id == seat.pupil_id:
            return person
    return Person(seat.name, seat.ticket or _NO_WAY_BACK, seat.pupil_id, unseen_since_restart=True)
