"""The dearest figures that add up to a target: a 0/1 knapsack.

The table has a cell for each total, with the best score that makes that total. Twelve-sided dice
reach 1,728, and a Python loop over so many cells for each figure would hold up every other table.
So a row of cells is packed into one integer, and a few integer operations update all of them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from dados_server.rules.board import Figure


def dearest_sum(
    figures: Sequence[Figure], targets: Sequence[int], cap: int | None
) -> tuple[int, ...]:
    """The numbers of two or more of `figures`, largest first, or none if no target can be made.

    `figures` are in ascending order. Among sums that pay the same it takes the fewest figures,
    then the earliest target, and then the one whose largest figures are smallest.
    """
    numbers = [figure.number for figure in figures]
    within_reach = sum(numbers[-cap:] if cap else numbers)
    if not (numbers and (targets := [each for each in targets if each <= within_reach])):
        return ()
    table = _Knapsack(figures[: bisect_left(numbers, max(targets))], max(targets), cap)
    # Only the figures below a target count for it, or one figure could pass for a sum.
    scores = {target: table.score(target, bisect_left(numbers, target)) for target in targets}
    made = {target: score for target, score in scores.items() if score is not None}
    if not made:
        return ()
    best = max(made, key=made.__getitem__)
    return table.numbers(best, bisect_left(numbers, best))


class _Knapsack:
    """`_rows[count][spent]` scores each total that the first `count` figures can make.

    Under a cap, `spent` is how many of a sum's places are kept for later figures. With no cap, or
    one that no sum could exceed, there is a single row.
    """

    def __init__(self, figures: Sequence[Figure], highest: int, cap: int | None) -> None:
        fitting = bisect_right(list(accumulate(figure.number for figure in figures)), highest)
        self._figures, self._highest = figures, highest
        self._places = min(cap or fitting, fitting)
        self._capped = self._places < fitting
        # A euro outweighs any number of figures, and each figure costs one point. Its number is
        # added so that no gain is negative, and `score` takes the total off again.
        euro = self._places + 1
        gains = [figure.euros * euro - 1 + figure.number for figure in figures]
        # Totals that cannot be made gather gains too, so the empty sum starts above them all.
        dearest = max((figure.euros for figure in figures), default=0)
        self._start = dearest * euro * self._places + highest + 1
        self._cells = _Cells(highest + 1, largest=2 * self._start)
        self._rows = [[self._start] * (self._places + 1 if self._capped else 1)]
        for figure, gain in zip(figures, gains, strict=True):
            self._rows.append(self._with_figure(self._rows[-1], figure.number, gain))

    def score(self, total: int, count: int) -> int | None:
        score = self._cells.read(self._rows[count][0], total)
        return score - total if total and score >= self._start else None

    def numbers(self, total: int, count: int) -> tuple[int, ...]:
        """Walks back through the figures, and takes each one that raised the score."""
        taken: list[int] = []
        for index in reversed(range(count)):
            spent = len(taken) if self._capped else 0
            before, after = self._rows[index][spent], self._rows[index + 1][spent]
            if self._cells.read(after, total) > self._cells.read(before, total):
                taken.append(self._figures[index].number)
                total -= taken[-1]
        return tuple(taken)

    def _with_figure(self, rows: list[int], number: int, gain: int) -> list[int]:
        cells, updated = self._cells, list(rows)
        gains = cells.filled(gain)
        for spent in range(self._places if self._capped else 1):
            # Earlier figures are smaller than this one and later ones are larger, which bounds
            # the totals that matter.
            highest = min((self._places - spent) * number, self._highest - spent * number)
            if highest < number:
                break
            rest, kept = rows[spent + 1 if self._capped else 0], cells.up_to(highest - number)
            with_it = cells.moved_up((rest & kept) + (gains & kept), number)
            updated[spent] = cells.greater(rows[spent], with_it, cells.up_to(highest))
        return updated


class _Cells:
    """Arithmetic on rows of small numbers packed into an integer, each under a spare top bit."""

    def __init__(self, length: int, largest: int) -> None:
        self._bits = largest.bit_length()
        self._width = self._bits + 1
        self._ones = ((1 << length * self._width) - 1) // ((1 << self._width) - 1)
        self._top_bits = self._ones << self._bits

    def up_to(self, index: int) -> int:
        """A mask that keeps the cells as far as this one."""
        return (1 << (index + 1) * self._width) - 1

    def read(self, row: int, index: int) -> int:
        return (row >> index * self._width) & ((1 << self._bits) - 1)

    def filled(self, value: int) -> int:
        return value * self._ones

    def moved_up(self, row: int, places: int) -> int:
        return row << places * self._width

    def greater(self, one: int, other: int, mask: int) -> int:
        """The greater of each pair of cells under the mask, beyond which `other` is empty."""
        top_bits = self._top_bits & mask
        differences = ((one & mask) | top_bits) - other  # A greater `other` borrows the top bit.
        left = differences & top_bits
        return other + (differences & (left - (left >> self._bits)))
