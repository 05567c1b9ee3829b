"""Trying a board out between two robots, for the board editor. It is slow, so a worker runs it."""

from collections import Counter
from dataclasses import dataclass

from dados_server.boards.wishes import Wish, board_from_wish
from dados_server.bots import Skill
from dados_server.problem import Problem
from dados_server.progress import OnProgress, Progress, ignore_progress
from dados_server.rules.board import Board
from dados_server.rules.dice import rollable
from dados_server.rules.game import Ending
from dados_server.rules.options import Options
from dados_server.simulation import Played, play_games, summarise

_GAMES = 40
_ENOUGH_TURNS = 4000  # Games that are played to a full board can be very long.
_SEED = 1  # The same board always gets the same verdict.
_PLAYERS = (Skill.MEDIUM, Skill.MEDIUM)
_WISH_PRICES = (3, 5, 10, 20)
_LEAST_WISHED_SHARE = 0.65  # Well over half, so that it also holds in games with other rolls.
_MANY_PASSES = 0.15


@dataclass(frozen=True, slots=True)
class Trial:
    games: int
    turns: int  # It is the median number of turns in a game.
    ending: Ending  # It is the commonest ending.
    pass_share: float  # It is a share of all turns.
    sum_share: float
    top_price: int
    top_price_share: float  # It is the share of the euros won that came from the dearest figures.

    @property
    def has_many_passes(self) -> bool:
        return self.pass_share > _MANY_PASSES


def try_board(board: Board, options: Options, on_progress: OnProgress = ignore_progress) -> Trial:
    played: list[Played] = []
    turns = 0
    for each in play_games(board, options, _PLAYERS, _GAMES, _SEED):
        played.append(each)
        on_progress(Progress(done=len(played), total=_GAMES))
        if (turns := turns + len(each.game.history)) >= _ENOUGH_TURNS:
            break
    won: Counter[int] = Counter()
    for turn in (turn for each in played for turn in each.game.history):
        for price in (board.by_number[number].euros for number in turn.capture.numbers):
            won[price] += price
    summary, top_price = summarise(played), max(board.prices.values())
    return Trial(
        games=summary.games,
        turns=round(summary.median_turns),
        ending=next(iter(summary.endings)),
        pass_share=summary.passes / max(summary.turns, 1),
        sum_share=summary.sum_captures / max(summary.turns, 1),
        top_price=top_price,
        top_price_share=won[top_price] / max(won.total(), 1),
    )


def grant_wish(wish: Wish, name: str, options: Options) -> Board:
    """The board with the lowest price at which the wished numbers bring most of a game's euros."""
    for euros in _WISH_PRICES:
        board = board_from_wish(wish, name, rollable(options.ops, options.sides), euros)
        if try_board(board, options).top_price_share >= _LEAST_WISHED_SHARE:
            return board
    raise Problem("wish_out_of_reach")
