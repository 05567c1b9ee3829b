"""What a finished game is worth in a tournament."""

from dados_server.rules.game import Ending, Game
from dados_server.tournament.model import Result


def counted_euros(game: Game) -> tuple[int, int]:
    """A game that is stopped counts its whole rounds, or the starter could have a turn more."""
    cut_short = game.turn.round if game.ending is Ending.STOPPED else None
    turns = [turn for turn in game.history if turn.round != cut_short]
    first, second = (sum(t.capture.euros for t in turns if t.seat == seat) for seat in game.seats)
    return first, second


def result_of(game: Game) -> Result:
    """Whoever leaves loses, or the one in the lead could leave in order to win."""
    if game.left:
        return Result.SECOND_WON if 0 in game.left else Result.FIRST_WON
    if game.ending is Ending.STOPPED and game.turn.round == 1:
        return Result.VOID  # They have not both had a turn.
    first, second = counted_euros(game)
    if first == second:
        return Result.DRAW
    return Result.FIRST_WON if first > second else Result.SECOND_WON


def winners_of(game: Game) -> list[int]:
    """The seats to congratulate: both after a draw, and none if the game does not count."""
    seats = {Result.FIRST_WON: [0], Result.SECOND_WON: [1], Result.DRAW: [0, 1]}
    return seats.get(result_of(game), [])
