"""Turns stored games into live tables again."""

from dados_server.bots import Skill
from dados_server.play.lobby import Lobby
from dados_server.play.players import Bot, Client, Person, Player
from dados_server.play.table import Table
from dados_server.store.records import GameRecord, SeatRecord


def restore_table(lobby: Lobby, record: GameRecord) -> Table:
    """Its players start out as away. A lesson's pupils must be in the lobby already."""
    number = record.table_number
    table = Table(
        lobby.services,
        record.replayed(),
        [_player(lobby, seat) for seat in record.seats],
        number=lobby.free_number() if number in lobby.places else number,
        game_id=record.id,
        version=len(record.events),
    )
    lobby.settle(table)
    if lobby.services.local:
        for person in table.people:
            lobby.learners.load(person)
    return table


def _player(lobby: Lobby, seat: SeatRecord) -> Player:
    if seat.bot:
        return Bot(Skill(seat.bot), seat.name)
    for person in lobby.people:
        if seat.pupil_id is not None and person.pupil_id == seat.pupil_id:
            return person
    ticket = seat.ticket or Client(0, address="").new_ticket()  # Nobody knows this code.
    return Person(seat.name, ticket, seat.pupil_id, unseen_since_restart=True)
