"""Where the dice and the drawing of lots come from."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random, SystemRandom

from dados_server.rules.dice import Dice
from dados_server.rules.game import Game

DiceRoller = Callable[[Game], Dice]


class RandomSource:
    """With a seed, the nth game always gets the same rolls, whatever other tables do."""

    def __init__(self, seed: int | None = None, first_rolls: Sequence[Dice] = ()) -> None:
        self._seed = seed
        self.first_rolls = first_rolls
        self._games = count()
        self.lots = self.source("lots")

    def source(self, purpose: str) -> Random:
        return SystemRandom() if self._seed is None else Random(f"{self._seed}/{purpose}")

    def new_roller(self) -> DiceRoller:
        game_number = next(self._games)
        fixed = self.first_rolls if game_number == 0 else ()

        def roll(game: Game) -> Dice:
            rolled = sum(turn.dice is not None for turn in game.history)
            sides = game.options.sides  # The players may have chosen smaller dice on screen.
            if rolled < len(fixed) and max(fixed[rolled]) <= sides:
                return fixed[rolled]
            source = self.source(f"{game_number}/{rolled}")
            return source.randint(1, sides), source.randint(1, sides), source.randint(1, sides)

        return roll


def shared_roller(seed: str) -> DiceRoller:
    """Tables with one seed get the same roll in the same round and seat, even after a skip."""

    def roll(game: Game) -> Dice:
        source, sides = Random(f"{seed}/{game.turn.round}/{game.turn.seat}"), game.options.sides
        return source.randint(1, sides), source.randint(1, sides), source.randint(1, sides)

    return roll
