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

    Under a cap, `spent` is how many of a sum's places are kept for later figures. Without one
    there is a single row.
    """

    def __init__(self, figures: Sequence[Figure], highest: int, cap: int | None) -> None:
        longest = bisect_right(list(accumulate(figure.number for figure in figures)), highest)
        self._figures, self._highest = figures, highest
        self._cap = cap if cap and cap < longest else None
        # A euro outweighs any number of figures, and each figure costs one point.
        self._gains = [figure.euros * (longest + 1) - 1 for figure in figures]
        # A total that cannot be made starts at 1, and its gains never lift it above this.
        self._unmade = (max(self._gains, default=0) + 2) * (longest + 1)
        self._cells = _Cells(highest + 1, largest=3 * self._unmade)
        empty = self._cells.filled(1, highest + 1) + 2 * self._unmade
        self._rows = [[empty] * ((self._cap or 0) + 1)]
        for figure, gain in zip(figures, self._gains, strict=True):
            self._rows.append(self._with_figure(self._rows[-1], figure.number, gain))

    def score(self, total: int, count: int) -> int | None:
        score = self._cells.read(self._rows[count][0], total)
        return score if total and score > self._unmade else None

    def numbers(self, total: int, count: int) -> tuple[int, ...]:
        """Walks back through the figures, and takes each one that raised the score."""
        taken: list[int] = []
        for index in reversed(range(count)):
            spent = len(taken) if self._cap else 0
            before, after = self._rows[index][spent], self._rows[index + 1][spent]
            if self._cells.read(after, total) > self._cells.read(before, total):
                taken.append(self._figures[index].number)
                total -= taken[-1]
        return tuple(taken)

    def _with_figure(self, rows: list[int], number: int, gain: int) -> list[int]:
        cells, updated = self._cells, list(rows)
        for spent in range(self._cap or 1):
            # Later figures are larger, so each place kept for one rules out the highest totals.
            length = self._highest + 1 - spent * number
            if length <= number:
                break
            rest = cells.cut(rows[spent + 1 if self._cap else 0], length - number)
            with_it = cells.moved_up(rest + cells.filled(gain, length - number), number)
            updated[spent] = cells.greater(cells.cut(rows[spent], length), with_it, length)
        return updated


class _Cells:
    """Arithmetic on rows of small numbers packed into an integer, each under a spare top bit."""

    def __init__(self, length: int, largest: int) -> None:
        self._length, self._bits = length, largest.bit_length()
        self._width = self._bits + 1
        self._full = (1 << length * self._width) - 1
        self._ones = self._full // ((1 << self._width) - 1)
        self._top_bits = self._ones << self._bits

    def read(self, row: int, index: int) -> int:
        return row >> index * self._width & (1 << self._bits) - 1

    def filled(self, value: int, length: int) -> int:
        return value * self._shortened(self._ones, length)

    def cut(self, row: int, length: int) -> int:
        return row & self._shortened(self._full, length)

    def moved_up(self, row: int, places: int) -> int:
        return row << places * self._width

    def greater(self, one: int, other: int, length: int) -> int:
        """The greater of each pair of cells."""
        top_bits = self._shortened(self._top_bits, length)
        differences = (one | top_bits) - other  # A top bit is borrowed where `other` is greater.
        kept = differences & top_bits
        return other + (differences & kept - (kept >> self._bits))

    def _shortened(self, pattern: int, length: int) -> int:
        return pattern >> (self._length - length) * self._width
