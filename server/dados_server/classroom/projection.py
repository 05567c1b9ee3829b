"""What the teacher has put on the projector."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from dados_server.play.lobby_state import LobbyState
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Expression
from dados_server.rules.dice import Dice, by_value, expressions
from dados_server.rules.options import Options

CALCULATIONS_ON_A_PAGE = 8


@dataclass(frozen=True)
class ShowJoin:
    """The command to type, and the lesson's code."""


@dataclass(frozen=True)
class ShowTable:
    number: int


@dataclass(frozen=True)
class ShowDice:
    dice: Dice
    options: Options  # These were the lesson's options when the dice were shown.
    revealed: int = 0  # How many of the calculations the class can see.

    @property
    def one_for_each_result(self) -> bool:
        """Four operations give dozens of calculations, which no class would sit through."""
        return len(expressions(self.dice, self.options.ops)) > CALCULATIONS_ON_A_PAGE

    @property
    def calculations(self) -> tuple[Expression, ...]:
        if not self.one_for_each_result:
            return expressions(self.dice, self.options.ops)
        first_ways: dict[int, Expression] = {}
        for each in by_value(self.dice, self.options.ops):
            first_ways.setdefault(each.value, each)
        return tuple(first_ways.values())


@dataclass(frozen=True)
class ShowMistake:
    """A wrong calculation. Nothing here says who wrote it."""

    dice: Dice
    attempt: Attempt
    explained: bool = False


class TournamentPage(StrEnum):
    CURRENT = "current"  # The pairings during a round, then the top places, and last the podium.
    PAIRINGS = "pairings"
    TOP_PLACES = "top_places"
    ALL_PLACES = "all_places"
    PODIUM = "podium"


@dataclass(frozen=True)
class ShowTournament:
    page: TournamentPage = TournamentPage.CURRENT


Slide = ShowJoin | ShowTable | ShowDice | ShowMistake | ShowTournament


def reveal(slide: Slide, step: int) -> Slide:
    """The slide with more of it revealed, or with less if `step` is negative."""
    match slide:
        case ShowDice(revealed=revealed):
            return replace(slide, revealed=max(0, min(revealed + step, len(slide.calculations))))
        case ShowMistake():
            return replace(slide, explained=step > 0)
    return slide


def mistakes_to_show(lobby: LobbyState) -> list[tuple[ShowMistake, int]]:
    """Each mistake with how often it was made, the commonest first.

    They come only from finished turns, as explaining a live one would give its player the result.
    """
    remembered = (turn for person in lobby.people for turn in person.recent_turns)
    on_tables = (turn for table in lobby.tables for turn in table.game.history)
    turns = {id(turn): turn for turn in (*remembered, *on_tables)}.values()
    made = [
        ShowMistake(turn.dice, attempt) for turn in turns if turn.dice for attempt in turn.mistakes
    ]
    examples = {str(each.attempt): each for each in made}
    counts = Counter(str(each.attempt) for each in reversed(made))
    return [(examples[written], times) for written, times in counts.most_common()]
