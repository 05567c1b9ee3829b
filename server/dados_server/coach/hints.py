"""The hint ladder: what there is to win, then its shape, then the calculation."""

from collections import Counter
from dataclasses import dataclass

from dados_server.rules.board import Shape
from dados_server.rules.captures import Capture, Kind, Position
from dados_server.rules.dice import Expression
from dados_server.rules.turn import Turn


@dataclass(frozen=True, slots=True)
class Hint:
    """What is known after climbing to a rung. No rung holds a result."""

    kind: Kind
    euros: int
    figures: int = 0  # from the second rung
    shape: Shape | None = None  # from the second rung; in a sum, the commonest one
    expression: Expression | None = None  # on the third rung
    addend: int | None = None  # on the third rung of a sum: its largest figure


def ladder(position: Position, turn: Turn) -> tuple[Hint, Hint, Hint]:
    """The three hints for a turn whose dice are rolled."""
    aim = _aim(position, turn)
    first = Hint(aim.kind, aim.euros)
    if aim.kind is Kind.PASS:
        return first, first, first
    shapes = Counter(position.board.by_number[number].shape for number in aim.numbers)
    ((shape, _),) = shapes.most_common(1)
    addend = max(aim.numbers) if aim.kind is Kind.SUM else None
    second = Hint(aim.kind, aim.euros, len(aim.numbers), shape)
    return first, second, Hint(aim.kind, aim.euros, len(aim.numbers), shape, aim.expression, addend)


def _aim(position: Position, turn: Turn) -> Capture:
    """The best capture, keeping to the pupil's own target when that pays as much."""
    if turn.target:
        own = position.best_sum([turn.target])
        if own.numbers and own.euros == turn.best.euros:
            return own
    return turn.best
