"""A board as it is being typed: a text for each field, which may hold mistakes."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dados_server.boards.number_lists import read_numbers, write_numbers
from dados_server.boards.reader import COLUMNS, EUROS, read_name, read_whole_number
from dados_server.boards.writer import numbers_of
from dados_server.problem import Problem
from dados_server.rules.board import Board, Figure, Shape

LONGEST_TEXT = 1000  # The longest list that `write_numbers` can give is shorter.
_USUAL_COLUMNS = 10


def euros_field(shape: Shape) -> str:
    return f"{shape}.euros"


def numbers_field(shape: Shape) -> str:
    return f"{shape}.numbers"


FIELDS = (
    "name",
    "columns",
    *(field(shape) for shape in Shape for field in (euros_field, numbers_field)),
)
"""They are named as a board file's keys are."""


class Reading(NamedTuple):
    board: Board  # It holds what could be read. With no problems, that is the whole board.
    problems: Mapping[str, Problem]  # It has each field's first problem, in the fields' order.


@dataclass(frozen=True)
class BoardDraft:
    texts: Mapping[str, str]

    @classmethod
    def of(cls, board: Board) -> "BoardDraft":
        """A shape that the board does not use gets a price too, so that it is ready for use."""
        texts = {"name": board.name, "columns": str(board.columns)}
        for usual_price, shape in enumerate(Shape):
            texts[euros_field(shape)] = str(board.prices.get(shape, usual_price))
            texts[numbers_field(shape)] = write_numbers(numbers_of(board, shape))
        return cls(texts)

    @classmethod
    def blank(cls) -> "BoardDraft":
        return cls.of(Board("", _USUAL_COLUMNS, ()))

    def typed(self, field: str, text: str) -> "BoardDraft":
        if field not in FIELDS:
            raise Problem("board_unknown_key", key=field, file="")
        if len(text) > LONGEST_TEXT:
            raise Problem("editor_text_too_long", most=LONGEST_TEXT)
        return BoardDraft({**self.texts, field: text})

    def picked(self, shape: Shape, number: int) -> "BoardDraft":
        """Give the number this shape, or take it off the board if it has this shape already.

        A list that cannot be read is never rewritten, because what was typed would be lost.
        """
        next(read_numbers(str(number), numbers_field(shape)))
        lists = {each: set(self._numbers(each)) for each in Shape}
        holders = [each for each in Shape if number in lists[each]]
        texts = {numbers_field(each): write_numbers(lists[each] - {number}) for each in holders}
        if holders != [shape]:
            texts[numbers_field(shape)] = write_numbers(lists[shape] | {number})
        return BoardDraft({**self.texts, **texts})

    @cached_property
    def reading(self) -> Reading:
        problems: dict[str, Problem] = {}
        name, columns = "", _USUAL_COLUMNS
        with _noting(problems):
            name = read_name("name", unicodedata.normalize("NFC", self.texts["name"]))
        with _noting(problems):
            columns = read_whole_number("columns", self.texts["columns"], COLUMNS)
        figures: dict[int, Figure] = {}
        for shape in Shape:
            self._add_figures(shape, figures, problems)
        if not figures:
            problems.setdefault(numbers_field(Shape.CIRCLE), Problem("editor_no_figures"))
        board = Board(name, columns, tuple(figures[number] for number in sorted(figures)))
        return Reading(board, {field: problems[field] for field in FIELDS if field in problems})

    def _add_figures(
        self, shape: Shape, figures: dict[int, Figure], problems: dict[str, Problem]
    ) -> None:
        field, euros = numbers_field(shape), 0
        if not self.texts[field].strip():
            return
        with _noting(problems):
            euros = read_whole_number(euros_field(shape), self.texts[euros_field(shape)], EUROS)
        with _noting(problems):
            for number in self._numbers(shape):
                if number not in figures:
                    figures[number] = Figure(number, shape, euros)
                    continue
                earlier = numbers_field(figures[number].shape)
                for key, other in ((field, earlier), (earlier, field)):  # Either may be wrong.
                    twice = Problem("board_number_twice", key=key, number=number, other=other)
                    problems.setdefault(key, twice)

    def _numbers(self, shape: Shape) -> Iterator[int]:
        return read_numbers(self.texts[numbers_field(shape)], numbers_field(shape))


@contextmanager
def _noting(problems: dict[str, Problem]) -> Iterator[None]:
    """The reader's problems name their field as `key`."""
    try:
        yield
    except Problem as problem:
        problems[str(problem.values["key"])] = problem
