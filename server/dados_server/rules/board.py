"""A board: numbered figures whose shapes say what they are worth."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

HIGHEST_NUMBER = 6 * 6 * 6


class Shape(StrEnum):
    CIRCLE = "circle"
    RECTANGLE = "rectangle"
    OVAL = "oval"
    TRIANGLE = "triangle"
    DIAMOND = "diamond"
    HEXAGON = "hexagon"


@dataclass(frozen=True, slots=True)
class Figure:
    number: int
    shape: Shape
    euros: int


@dataclass(frozen=True)
class Board:
    name: str
    columns: int
    # They are in ascending order of number. Caches look a board up for every view, so its hash
    # leaves them out.
    figures: tuple[Figure, ...] = field(hash=False)

    @cached_property
    def by_number(self) -> Mapping[int, Figure]:
        return {figure.number: figure for figure in self.figures}

    @cached_property
    def prices(self) -> Mapping[Shape, int]:
        """The shapes on this board, cheapest first."""
        cheapest_first = sorted(self.figures, key=lambda figure: figure.euros)
        return {figure.shape: figure.euros for figure in cheapest_first}

    @property
    def total_euros(self) -> int:
        return self.euros(self.by_number)

    def euros(self, numbers: Iterable[int]) -> int:
        return sum(self.by_number[number].euros for number in numbers)
