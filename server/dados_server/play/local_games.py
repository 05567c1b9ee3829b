"""Starting and resuming games on one machine, where all the players share a keyboard."""

from collections.abc import Sequence

from dados_server.bots import Skill
from dados_server.names import folded
from dados_server.play.lobby import Lobby
from dados_server.play.players import Bot, Client, Player
from dados_server.play.restore import restore_table
from dados_server.rules.dice import Dice
from dados_server.rules.moves import Roll
from dados_server.store import games
from dados_server.store.records import GameRecord

Lineup = Sequence[str | Skill]  # Names and robots, in playing order.


async def latest_unfinished(lobby: Lobby) -> GameRecord | None:
    return next(reversed(await lobby.services.store.read(games.load_running, local=True)), None)


async def start_or_resume(lobby: Lobby, client: Client, lineup: Lineup, *, new: bool) -> None:
    """The same players, with the same board and rules, go on with their unfinished game."""
    store = lobby.services.store
    unfinished = await store.read(games.load_running, local=True)
    same = [each for each in unfinished if each.setup == lobby.setup and _seats(each, lineup)]
    if same and not new and _began_with(same[-1], lobby.services.randomness.first_rolls):
        resume_game(lobby, client, same[-1])
        return
    for record in same:  # Otherwise it would come back once the new game is over.
        await store.write(games.stop, record)
    players: list[Player] = []
    for wanted in lineup:
        if isinstance(wanted, Skill):
            players.append(Bot(wanted))
        else:
            await lobby.admit(client, wanted)
            players.append(client.people[-1])
    await lobby.start_game(players, lobby.setup)


def resume_game(lobby: Lobby, client: Client, record: GameRecord) -> None:
    table = restore_table(lobby, record)
    for person in table.people:
        person.ticket = client.new_ticket()
        client.take_in(person)
    table.changed.fire()


def _seats(record: GameRecord, lineup: Lineup) -> bool:
    """Whether the game has these players. Order is ignored, since a rematch rotates them."""
    seated = [(bool(seat.bot), folded(seat.bot or seat.name)) for seat in record.seats]
    return sorted(seated) == sorted((isinstance(each, Skill), folded(each)) for each in lineup)


def _began_with(record: GameRecord, fixed: Sequence[Dice]) -> bool:
    rolled = (move.dice for _, move in record.events if isinstance(move, Roll))
    return all(one == other for one, other in zip(rolled, fixed, strict=False))
