"""What a roll can capture, and the best of it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dados_server.rules.board import Board, Figure
from dados_server.rules.dice import Dice, Expression, by_value, results, rollable
from dados_server.rules.errors import Illegal
from dados_server.rules.options import Options, Rule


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

    def has_single(self, dice: Dice) -> bool:
        return any(self.is_free(result) for result in results(dice))

    def single(self, expression: Expression) -> Capture:
        number = expression.value
        return Capture(expression, (number,), self.board.by_number[number].euros)

    def dearest(self, free: Iterable[Expression]) -> Capture:
        return self.single(max(free, key=lambda each: self.board.by_number[each.value].euros))

    def best(self, dice: Dice) -> Capture:
        """The capture that pays most. Among equals: fewest figures, then the lowest result."""
        ascending = by_value(dice)
        if free := [each for each in ascending if self.is_free(each.value)]:
            return self.dearest(free)
        if self.options.rule is Rule.PASS:
            return NOTHING
        return self.best_sum(ascending)

    def best_sum(self, targets: Sequence[Expression]) -> Capture:
        """The dearest sum that makes one of `targets`, none of which may be a free figure."""
        highest = max(target.value for target in targets)
        sums = _dearest_sums(self.free_figures, highest, self.options.sum_cap)
        found = [
            Capture(target, sums[target.value].numbers, sums[target.value].euros)
            for target in targets
            if target.value in sums
        ]
        return max(found, key=lambda each: (each.euros, -len(each.numbers)), default=NOTHING)

    def require_sum_allowed(self, dice: Dice) -> None:
        if self.options.rule is Rule.PASS:
            raise Illegal("no_sums_here")
        if self.has_single(dice):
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
        if any(self.is_free(number) for number in rollable()):
            return True
        if self.options.rule is Rule.PASS:
            return False
        sums = _dearest_sums(self.free_figures, max(rollable()), self.options.sum_cap)
        return not rollable().isdisjoint(sums)


class _Sum(NamedTuple):
    """Ordered so that the greater sum is the better one."""

    euros: int
    brevity: int  # minus the number of figures
    numbers: tuple[int, ...]


def _dearest_sums(figures: Iterable[Figure], highest: int, cap: int | None) -> dict[int, _Sum]:
    """For each total up to `highest`, the dearest figures that add up to it: a 0/1 knapsack.

    Under a cap a cheap short sum may outlast a dear long one, so each length is kept apart.
    """
    best = {(0, 0): _Sum(0, 0, ())}
    for figure in figures:
        for (total, length), so_far in list(best.items()):
            if total + figure.number > highest or length == cap:
                continue
            slot = (total + figure.number, length + 1 if cap else 0)
            rank = (so_far.euros + figure.euros, so_far.brevity - 1)
            if slot not in best or rank > best[slot][:2]:
                best[slot] = _Sum(*rank, (figure.number, *so_far.numbers))
    return {total: found for (total, _), found in sorted(best.items(), key=lambda item: item[1])}
