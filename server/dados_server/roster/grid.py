"""Sheets of text cells: what every kind of file becomes, within the same limits."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from dados_server.problem import Problem

MOST_ROWS = 2000  # that are not empty, in one sheet
MOST_COLUMNS = 100  # those further right are ignored
WIDEST_ROW = 16_384  # no spreadsheet has more columns
_MOST_SHEETS = 100
_MOST_CELLS = 400_000  # in all the sheets of a file
_MOST_ROWS_IN_ALL = 5 * MOST_ROWS
_LONGEST_CELL = 200
_MARKUP = re.compile(r"</?[a-zA-Z]+( [^<>]*)?/?>|\x1b\[[\d;]*m|\*\*")  # from a page or a terminal
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # how Excel writes a control character

UNCOMPUTED = "#FORMULA!"  # stands for a formula whose result the file does not hold


class Cell(NamedTuple):
    """A cell as a file has it. `repeat` counts the columns that hold the same."""

    text: str = ""
    struck: bool = False
    repeat: int = 1

    @classmethod
    def of_runs(cls, runs: Iterable[tuple[str, bool]]) -> "Cell":
        """From pieces of text, each struck through or not.

        A cell counts as struck if it starts so. Where only a later word is, that word is dropped.
        """
        runs = list(runs)
        struck = next((struck for text, struck in runs if any(map(str.isalpha, text))), False)
        return cls("".join(text for text, gone in runs if struck or not gone), struck)


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet counts them
    cells: tuple[str, ...]
    hidden: bool = False
    struck: frozenset[int] = frozenset()  # the columns whose text is struck through

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


@dataclass
class Sheet:
    name: str = ""
    rows: list[Row] = field(default_factory=list)  # without the empty ones


class GridBuilder:
    """Takes a file's rows one by one, and refuses the file as soon as it passes a limit."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._line = 0
        self._rows = self._cells = 0

    def start_sheet(self, name: str = "") -> None:
        if len(self.sheets) == _MOST_SHEETS:
            raise Problem("roster_too_many_sheets", limit=_MOST_SHEETS)
        self.sheets.append(Sheet(_clean(name)))
        self._line = 0

    def add_row(
        self, cells: Iterable[Cell], *, line: int = 0, hidden: bool = False, repeat: int = 1
    ) -> None:
        """Without a `line`, the row comes right after the last one."""
        first = line or self._line + 1
        self._line = first + repeat - 1
        texts, struck = _spread(cells)
        if not texts:
            return
        rows = self.sheets[-1].rows
        if len(rows) + repeat > MOST_ROWS:
            raise Problem("roster_too_long", limit=MOST_ROWS)
        self._cells += len(texts) * repeat
        self._rows += repeat
        if self._cells > _MOST_CELLS or self._rows > _MOST_ROWS_IN_ALL:
            raise Problem("roster_too_many_cells")
        rows.extend(Row(first + offset, texts, hidden, struck) for offset in range(repeat))

    def add_lines(self, cell: Cell) -> None:
        """A paragraph of a document. Each of its lines is a row."""
        for text in cell.text.split("\n"):
            self.add_row(Cell(part, cell.struck) for part in re.split("\t+", text.strip()))


def column_letter(column: int) -> str:
    """As spreadsheets name them: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def column_index(letters: str) -> int:
    return sum((ord(each) - ord("A") + 1) * 26**at for at, each in enumerate(letters[::-1])) - 1


def _spread(cells: Iterable[Cell]) -> tuple[tuple[str, ...], frozenset[int]]:
    texts: list[str] = []
    struck: set[int] = set()
    for count, cell in enumerate(cells):
        if count >= WIDEST_ROW:
            raise Problem("roster_too_many_cells")
        if columns := range(len(texts), min(len(texts) + cell.repeat, MOST_COLUMNS)):
            texts += [_clean(cell.text)] * len(columns)
            struck.update(columns if cell.struck else ())
    while texts and not texts[-1]:
        texts.pop()
    return tuple(texts), frozenset(struck)


def _clean(text: str) -> str:
    if not text:
        return ""
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text[: 10 * _LONGEST_CELL])
    text = " ".join(_MARKUP.sub("", html.unescape(text)).split())
    if text.startswith('="') and text.endswith('"'):  # how exports keep Excel off a number
        text = text[2:-1]
    visible = "".join(filter(str.isprintable, text))
    return visible.removeprefix("'")[:_LONGEST_CELL].strip()
