"""Finds the pupils in rows that have columns, with a header or without one."""

import re
from collections.abc import Sequence

from dados_server.problem import Problem
from dados_server.roster.entry import HIGHEST_NUMBER, Listed, Row
from dados_server.roster.wording import Column, class_key, column_called, is_note

_NUMBER = re.compile(r"(?i)(?:n\W?[ºo°]?\W*|[#+])?(\d{1,12}(?:[.,]\d+)?(?:e\+?\d\d?)?)\W?[º°]?")
_LABEL = re.compile(r"(?i)(sub)?total\b|(professora?|diretora?|docente|teacher)\b|.*:$")


def find_header(rows: Sequence[Row]) -> Row | None:
    """Of the rows that announce the names, the first that names the most columns."""

    def known(row: Row) -> set[Column]:
        kinds = set(filter(None, map(column_called, row.filled)))
        return kinds if kinds & {Column.NAME, Column.PUPIL} else set()

    return max(filter(known, rows), key=lambda row: len(known(row)), default=None)


def under_header(header: Row, rows: Sequence[Row]) -> list[Listed]:
    def columns(kind: Column) -> list[int]:
        return [index for index, cell in enumerate(header.cells) if column_called(cell) is kind]

    name, *rivals = columns(Column.NAME) or columns(Column.PUPIL)
    if rivals:
        raise Problem("roster_two_name_columns", first=name + 1, second=rivals[0] + 1)
    surname = next(iter(columns(Column.SURNAME)), None)
    body = [row for row in rows if column_called(row.cell(name)) is None]
    below = [row for row in body if row.line > header.line]
    unnamed = [index for index in range(name) if not header.cells[index]]
    number = _number_column(body, columns(Column.NUMBER), titled=True)
    if number is None:
        number = _number_column(below, unnamed, titled=False)

    # A list that was sorted along with its header has pupils above it.
    numbered_above = [row for row in body if row.line < header.line and _number(row.cell(number))]
    pupils = _pupil_rows(numbered_above + below, name, number)
    for row in pupils:
        if any(row.cells[len(header.cells) :]):
            raise Problem("roster_extra_cells", line=row.line)
    _require_one_class(pupils, columns(Column.CLASS))
    return [_listed(row, number, f"{row.cell(name)} {row.cell(surname)}".strip()) for row in pupils]


def without_header(rows: Sequence[Row]) -> list[Listed]:
    """The names are the one column of words that differ, and likewise the numbers."""
    body = [row for row in rows if len(row.filled) > 1 and not all(map(is_note, row.filled))]
    every_column = range(max((len(row.cells) for row in body), default=0))
    worded = [
        column
        for column in every_column
        if _mostly_distinct([row.cell(column) for row in body if _is_words(row.cell(column))], body)
    ]
    if not worded:
        return []
    name, *rivals = worded
    if rivals:
        raise Problem("roster_two_name_columns", first=name + 1, second=rivals[0] + 1)
    number = _number_column(body, every_column, titled=False)
    return [_listed(row, number, row.cell(name)) for row in _pupil_rows(rows, name, number)]


def _pupil_rows(rows: Sequence[Row], name: int, number: int | None) -> list[Row]:
    pupils: list[Row] = []
    for row in rows:
        if _LABEL.match(row.filled[0]):
            continue
        if text := row.cell(name):
            full_row = number is None and len(row.filled) > 2
            if _number(row.cell(number)) is not None or full_row or not is_note(text):
                pupils.append(row)
        # A number that nobody has is no pupil, but a name that slipped out of its column is.
        elif (pupils or row.filled[0][0].isdigit()) and any(map(_is_stray_pupil, row.filled)):
            raise Problem("roster_no_name", line=row.line)
    return pupils


def _is_stray_pupil(text: str) -> bool:
    """Such as "3 Eva" or "Eva da Luz"."""
    words = re.findall(r"\w+", text)
    numbered = bool(words) and words[0].isdigit()
    names = [word for word in words[numbered:] if len(word) > 3 or not word.islower()]
    return numbered + len(names) > 1 and all(w[0].isupper() for w in names) and not is_note(text)


def _number_column(rows: Sequence[Row], columns: Sequence[int], *, titled: bool) -> int | None:
    found = {}
    for column in columns:
        numbers = [number for row in rows if (number := _number(row.cell(column))) is not None]
        small = [number for number in numbers if number <= max(HIGHEST_NUMBER, len(rows))]
        if small and (titled or _mostly_distinct(small, rows)):
            found[column] = small
    if len({tuple(numbers) for numbers in found.values()}) > 1:
        first, second, *_ = found
        raise Problem("roster_two_number_columns", first=first + 1, second=second + 1)
    return next(iter(found), None)


def _listed(row: Row, column: int | None, name: str) -> Listed:
    text = row.cell(column)
    number = _number(text)
    if text and (not number or number > max(HIGHEST_NUMBER, row.line)):
        raise Problem("roster_bad_number", line=row.line, text=text)
    return Listed(row.line, number, name)


def _require_one_class(rows: Sequence[Row], columns: Sequence[int]) -> None:
    for column in columns:
        classes = {class_key(text): text for row in rows if (text := row.cell(column))}
        if len(classes) > 1:
            raise Problem("roster_many_classes", classes=", ".join(list(classes.values())[:6]))


def _number(text: str) -> int | None:
    """Spreadsheets write 7 as 07, 7,0 or 7.00E+00, and people as 7. or n.º 7."""
    match = _NUMBER.fullmatch(text)
    value = float(match[1].replace(",", ".")) if match else None
    return int(value) if value is not None and value.is_integer() else None


def _is_words(text: str) -> bool:
    return sum(map(str.isalpha, text)) > 1 and "@" not in text and not is_note(text)


def _mostly_distinct(values: Sequence[object], rows: Sequence[Row]) -> bool:
    return len(set(values)) * 2 > len(rows)
