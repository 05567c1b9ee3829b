"""Turns a board file into a `Board`, or says what is wrong with it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from dados_server.boards.loose_toml import read_toml
from dados_server.boards.number_lists import read_numbers
from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.rules.board import Board, Figure, Shape
from dados_server.text_files import decode, excerpt, printable

LONGEST_NAME = 30
COLUMNS = range(1, 21)
EUROS = range(100)

_ENGLISH = {
    "nome": "name",
    "colunas": "columns",
    "numeros": "numbers",
    "circulo": "circle",
    "retangulo": "rectangle",
    "rectangulo": "rectangle",
    "triangulo": "triangle",
    "losango": "diamond",
    "hexagono": "hexagon",
}
_WHOLE_NUMBER = re.compile(r"€? ?([0-9]{1,6})(?:[.,]00?)? ?(?:€|euros?)?")


def read_board(data: bytes, source: str) -> Board:
    """`source` is what the messages call the file."""
    try:
        return _board(decode(data))
    except Problem as problem:
        values = {
            name: excerpt(value) if isinstance(value, str) else value
            for name, value in problem.values.items()
        }
        raise Problem(problem.code, file=printable(source), **values) from None


class _Section:
    """A table of the file, whose keys may be in either language and in any case."""

    def __init__(self, table: Mapping[str, Any], known: tuple[str, ...], prefix: str = "") -> None:
        self._prefix = prefix
        self.entries: dict[str, tuple[str, Any]] = {}
        for typed, value in table.items():
            key = _ENGLISH.get(folded(typed), folded(typed))
            if key not in known:
                is_shape = isinstance(value, dict) and not prefix
                code = "board_unknown_shape" if is_shape else "board_unknown_key"
                raise Problem(code, key=prefix + typed)
            if key in self.entries:
                raise Problem("board_key_repeated", key=prefix + typed)
            self.entries[key] = (prefix + typed, value)

    def __getitem__(self, key: str) -> tuple[str, Any]:
        """The key as the teacher typed it, and its value."""
        if key not in self.entries:
            raise Problem("board_key_missing", key=self._prefix + key)
        return self.entries[key]


def _board(text: str) -> Board:
    if not text.strip():
        raise Problem("board_empty")
    if "\0" in text or text.startswith("{\\rtf"):
        raise Problem("board_not_text")
    top = _Section(read_toml(text), ("name", "columns", *Shape))
    name, columns = read_name(*top["name"]), read_whole_number(*top["columns"], COLUMNS)
    figures: dict[int, Figure] = {}
    listed_in: dict[int, str] = {}
    for shape in (Shape(key) for key in top.entries if key in tuple(Shape)):
        for key, figure in _figures(shape, *top[shape]):
            number = figure.number
            if number in figures:
                raise Problem("board_number_twice", key=key, number=number, other=listed_in[number])
            figures[number], listed_in[number] = figure, key
    if not figures:
        raise Problem("board_no_figures")
    return Board(name, columns, tuple(figures[number] for number in sorted(figures)))


def _figures(shape: Shape, heading: str, table: object) -> Iterator[tuple[str, Figure]]:
    if not isinstance(table, dict):
        raise Problem("board_not_a_section", key=heading)
    section = _Section(table, ("euros", "numbers"), prefix=f"{heading}.")
    euros = read_whole_number(*section["euros"], EUROS)
    key, listed = section["numbers"]
    text = ",".join(map(_text, listed)) if isinstance(listed, list) else _text(listed)
    if not any(read_numbers(text, key)):
        raise Problem("board_no_numbers", key=key)
    for number in read_numbers(text, key):
        yield key, Figure(number, shape, euros)


def read_name(key: str, value: object) -> str:
    name = " ".join(_text(value).split())
    if type(value) not in (str, int) or not name or not name.isprintable():
        raise Problem("board_name_not_text", key=key)
    if len(name) > LONGEST_NAME:
        raise Problem("board_name_too_long", key=key, length=len(name), most=LONGEST_NAME)
    return name


def read_whole_number(key: str, value: object, allowed: range) -> int:
    match = _WHOLE_NUMBER.fullmatch(folded(_text(value)))
    if not match or int(match[1]) not in allowed:
        least, most = allowed[0], allowed[-1]
        raise Problem("board_out_of_range", key=key, text=_text(value), least=least, most=most)
    return int(match[1])


def _text(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not write out a number with thousands of digits.
        raise Problem("board_not_text") from None
