"""A game as it stands before the first roll."""

from collections.abc import Sequence

from dados_server.play.players import Person, Player
from dados_server.rules.game import Game, replay
from dados_server.rules.moves import Event, SetLevel
from dados_server.rules.setup import Setup


def opening(setup: Setup, players: Sequence[Player]) -> tuple[Game, list[Event]]:
    """Gives the game, and the events that gave its players their own help levels."""
    levels = [
        Event(seat, SetLevel(player.level))
        for seat, player in enumerate(players)
        if isinstance(player, Person) and player.level
    ]
    return replay(Game.start(setup.board, len(players), setup.options), levels), levels
