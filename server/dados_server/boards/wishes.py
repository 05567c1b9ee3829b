"""A board on which the numbers that a teacher wishes to practise pay most."""

from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum

from dados_server.problem import Problem
from dados_server.rules.board import Board, Figure, Shape

TABLES = range(2, 11)
_USUAL_HIGHEST = 60  # A board this long leaves room for a game, and is drawn large at 80×24.


class Topic(StrEnum):
    TABLES = "tables"
    EVEN = "even"
    ODD = "odd"


@dataclass(frozen=True, slots=True)
class Wish:
    topic: Topic
    tables: frozenset[int] = frozenset()

    @property
    def numbers(self) -> frozenset[int]:
        """A table starts at twice its number, since 7×1 takes no practice."""
        if self.topic is Topic.TABLES:
            return frozenset(
                table * times for table in TABLES if table in self.tables for times in TABLES
            )
        return frozenset(range(2 if self.topic is Topic.EVEN else 1, _USUAL_HIGHEST + 1, 2))


def board_from_wish(wish: Wish, name: str, rollable: Set[int], euros: int) -> Board:
    """The wished numbers pay `euros` and the others 1 €. The dice can give every one of them."""
    if not wish.numbers:
        raise Problem("wish_no_tables")
    if not (wished := wish.numbers & rollable):
        raise Problem("wish_out_of_reach")
    figures = tuple(
        Figure(number, Shape.TRIANGLE, euros)
        if number in wished
        else Figure(number, Shape.RECTANGLE, 1)
        for number in range(1, max(*wished, _USUAL_HIGHEST) + 1)
        if number in rollable
    )
    return Board(name, 8 if len(figures) <= 64 else 10, figures)
