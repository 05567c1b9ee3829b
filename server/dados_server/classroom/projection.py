"""What the teacher has put on the projector."""

from collections import Counter
from dataclasses import dataclass, replace

from dados_server.play.lobby_state import LobbyState
from dados_server.rules.attempts import Attempt
from dados_server.rules.dice import Dice, expressions


@dataclass(frozen=True)
class ShowJoin:
    """The command to type, and the lesson's code."""


@dataclass(frozen=True)
class ShowTable:
    number: int


@dataclass(frozen=True)
class ShowDice:
    dice: Dice
    revealed: int = 0  # how many of the expressions


@dataclass(frozen=True)
class ShowMistake:
    """It carries nothing that says whose it was."""

    dice: Dice
    attempt: Attempt
    explained: bool = False


Slide = ShowJoin | ShowTable | ShowDice | ShowMistake


def one_step_on(slide: Slide, step: int) -> Slide:
    """Reveal more of it, or with a negative step less."""
    match slide:
        case ShowDice(dice, revealed):
            return ShowDice(dice, max(0, min(revealed + step, len(expressions(dice)))))
        case ShowMistake():
            return replace(slide, explained=step > 0)
    return slide


def mistakes_to_show(floor: LobbyState) -> list[tuple[ShowMistake, int]]:
    """With how often each was made, commonest first.

    Only from finished turns: explaining a live one would give its player the result.
    """
    remembered = (turn for person in floor.people for turn in person.recent_turns)
    on_tables = (turn for table in floor.tables for turn in table.game.history)
    turns = {id(turn): turn for turn in (*remembered, *on_tables)}.values()
    made = [
        ShowMistake(turn.dice, attempt) for turn in turns if turn.dice for attempt in turn.mistakes
    ]
    examples = {str(each.attempt): each for each in made}
    counts = Counter(str(each.attempt) for each in reversed(made))
    return [(examples[written], times) for written, times in counts.most_common()]
