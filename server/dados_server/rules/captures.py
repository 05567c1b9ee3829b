"""What a roll can capture, and the best of it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from dados_server.rules.board import Board, Figure
from dados_server.rules.calculations import Expression
from dados_server.rules.dice import Dice, by_value, expressions, results, rollable
from dados_server.rules.errors import Illegal
from dados_server.rules.options import Options, Rule
from dados_server.rules.sums import dearest_sum


class Kind(StrEnum):
    SINGLE = "single"
    SUM = "sum"
    PASS = "pass"


@dataclass(frozen=True, slots=True)
class Capture:
    expression: Expression | None = None
    numbers: tuple[int, ...] = ()
    euros: int = 0

    @property
    def kind(self) -> Kind:
        if not self.numbers:
            return Kind.PASS
        return Kind.SINGLE if len(self.numbers) == 1 else Kind.SUM


NOTHING = Capture()


def better(one: Capture, other: Capture) -> Capture:
    """The dearer capture. Among equals it is the one with fewer figures, and then the first."""
    return max(one, other, key=lambda each: (bool(each.numbers), each.euros, -len(each.numbers)))


class Position(NamedTuple):
    """A board part-way through a game."""

    board: Board
    taken: Container[int] = ()
    options: Options = Options()

    def is_free(self, number: int) -> bool:
        return number in self.board.by_number and number not in self.taken

    @property
    def free_figures(self) -> list[Figure]:
        return [figure for figure in self.board.figures if figure.number not in self.taken]

    def expressions(self, dice: Dice) -> tuple[Expression, ...]:
        return expressions(dice, self.options.ops)

    def has_single(self, dice: Dice) -> bool:
        return any(map(self.is_free, results(dice, self.options.ops)))

    def allows_sum(self, dice: Dice) -> bool:
        rule = self.options.rule
        return rule is Rule.ANY or (rule is Rule.SUM and not self.has_single(dice))

    def with_short_sums(self, most: int) -> "Position":
        """The same position for someone who looks only for sums of up to `most` figures."""
        cap = min(most, self.options.sum_cap or most)
        return self._replace(options=replace(self.options, sum_cap=cap))

    def single(self, expression: Expression) -> Capture:
        number = expression.value
        return Capture(expression, (number,), self.board.by_number[number].euros)

    def dearest(self, free: Iterable[Expression]) -> Capture:
        return self.single(max(free, key=lambda each: self.board.by_number[each.value].euros))

    def best(self, dice: Dice) -> Capture:
        """Gives the dearest capture. A tie goes to fewer figures, then to the lowest result."""
        ascending = by_value(dice, self.options.ops)
        free = [each for each in ascending if self.is_free(each.value)]
        single = self.dearest(free) if free else NOTHING
        return better(single, self.best_sum(ascending)) if self.allows_sum(dice) else single

    def best_sum(self, targets: Sequence[Expression]) -> Capture:
        """The dearest sum of two or more figures that makes one of `targets`."""
        values = [target.value for target in targets]
        if numbers := dearest_sum(self.free_figures, values, self.options.sum_cap):
            return Capture(targets[values.index(sum(numbers))], numbers, self.board.euros(numbers))
        return NOTHING

    def require_sum_allowed(self, dice: Dice) -> None:
        if self.options.rule is Rule.PASS:
            raise Illegal("no_sums_here")
        if not self.allows_sum(dice):
            raise Illegal("result_still_free")

    def checked_sum(self, target: Expression, numbers: Sequence[int]) -> Capture:
        """The capture of these figures for `target`, or the reason why not."""
        for index, number in enumerate(numbers):
            self.require_free(number)
            if number in numbers[:index]:
                raise Illegal("figure_twice", number=number)
        if len(numbers) < 2:
            raise Illegal("sum_too_short")
        cap = self.options.sum_cap
        if cap is not None and len(numbers) > cap:
            raise Illegal("sum_too_long", cap=cap)
        if sum(numbers) != target.value:
            raise Illegal("sum_misses_target", total=sum(numbers), target=target.value)
        return Capture(target, tuple(numbers), self.board.euros(numbers))

    def require_free(self, number: int) -> None:
        if number not in self.board.by_number:
            raise Illegal("not_on_board", number=number)
        if number in self.taken:
            raise Illegal("figure_taken", number=number)

    def can_still_capture(self) -> bool:
        """Whether any roll at all could capture anything."""
        options = self.options
        targets = rollable(options.ops, options.sides)
        if any(map(self.is_free, targets)):
            return True
        if options.rule is Rule.PASS:
            return False
        return bool(dearest_sum(self.free_figures, list(targets), options.sum_cap))
