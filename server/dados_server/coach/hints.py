"""The hint ladder: what there is to win, then its shape, then the calculation."""

from collections import Counter
from dataclasses import dataclass

from dados_server.rules.board import Shape
from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Capture, Kind, Position
from dados_server.rules.options import Rule
from dados_server.rules.turn import SHORT_SUM, Turn


@dataclass(frozen=True, slots=True)
class Hint:
    """What one of the three hints, or rungs, tells the pupil. None of them holds a result."""

    kind: Kind
    euros: int
    figures: int = 0  # It is set from the second rung.
    # It is set from the second rung. In a sum it is the commonest shape.
    shape: Shape | None = None
    expression: Expression | None = None  # It is set on the third rung.
    addend: int | None = None  # On the third rung of a sum, it is the sum's largest figure.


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
    """Gives the best capture. Among sums it prefers a short one, and the pupil's own target."""
    if turn.dice is None or not position.allows_sum(turn.dice):
        return turn.best
    short = position.with_short_sums(SHORT_SUM)
    searched = [short] if position.options.rule is Rule.ANY else [short, position]
    own = [each.best_sum([turn.target]) for each in searched] if turn.target else []
    return next((each for each in (*own, short.best(turn.dice)) if each.euros), turn.best)
