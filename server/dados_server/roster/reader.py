"""From a file's bytes to a class list."""

import csv
import io
import re
from collections.abc import Sequence

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster import files, tables, typed
from dados_server.roster.entry import Entry, Listed, Row
from dados_server.roster.short_names import short_names, tidy
from dados_server.text_files import printable

_SEPARATORS = "\t;,|"
_EXCEL_HINT = re.compile(r'\A"?sep=.*')
_NO_NAME = re.compile(r"\w@\w|^#|^\d|.{120}")  # an e-mail address, a spreadsheet's #REF!, prose
_LOST_LETTER = re.compile(r"\ufffd|\w\?+\w|\?\?")


def read_roster(data: bytes, source: str) -> list[Entry]:
    """The pupils in a CSV, TSV, text or XLSX file. `source` is what messages call the file."""
    try:
        if len(data) > files.MOST_BYTES:
            raise Problem("roster_too_big", limit_mb=files.MOST_BYTES // 2**20)
        found = _in_workbook(data) if files.is_workbook(data) else _in_text(files.text_of(data))
        return _entries(found)
    except Problem as problem:
        values = {"file": source, **problem.values}
        safe = {key: printable(str(value)[:200]) for key, value in values.items()}
        raise Problem(problem.code, **safe) from problem


def _in_workbook(data: bytes) -> list[Listed]:
    sheets = {title: rows for title, rows in files.sheets_of(data).items() if rows}
    with_header = {title: rows for title, rows in sheets.items() if tables.find_header(rows)}
    lists = {title: _in_rows(rows) for title, rows in (with_header or sheets).items()}
    titles = [title for title, found in lists.items() if found]
    if len(titles) > 1:
        raise Problem("roster_many_sheets", sheets=", ".join(titles[:6]))
    return lists[titles[0]] if titles else []


def _in_text(text: str) -> list[Listed]:
    text = _EXCEL_HINT.sub("", text)
    if "\n" not in text.strip() and (found := typed.all_on_one_line(text.strip()[:5000])):
        return found
    lines = files.filled_rows(
        (line, [each.replace('"', "")])
        for line, each in enumerate(text.split("\n"), 1)
        if each.strip(' "' + _SEPARATORS)
    )
    splits = [_split(text, separator) for separator in _SEPARATORS if separator in text]
    for rows in splits:
        header = tables.find_header(rows)
        if header and len(header.cells) > 1:
            return _in_rows(rows)
    if tables.find_header(lines):
        return _in_rows(lines)
    return _in_rows(max([lines, *filter(_has_columns, splits)], key=_split_rows))


def _split(text: str, separator: str) -> list[Row]:
    # A quote that never closes would swallow every line after it.
    text = text.replace('"', "") if text.count('"') % 2 else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return files.filled_rows((reader.line_num, cells) for cells in reader if any(cells))
    except csv.Error as error:
        raise Problem("roster_other_format") from error


def _in_rows(rows: Sequence[Row]) -> list[Listed]:
    header = tables.find_header(rows)
    if header and (len(header.filled) > 1 or _has_columns(rows)):
        return tables.under_header(header, rows)
    if _has_columns(rows):
        return tables.without_header(rows)
    if header:
        column = header.cells.index(header.filled[0])
        below = [Row(row.line, (row.cell(column),)) for row in rows if row.line > header.line]
        return typed.one_a_line(below, surname_may_lead=True)
    return typed.one_a_line(rows)


def _split_rows(rows: Sequence[Row]) -> int:
    return sum(len(row.filled) > 1 for row in rows)


def _has_columns(rows: Sequence[Row]) -> bool:
    return _split_rows(rows) * 2 > len(rows)


def _entries(found: Sequence[Listed]) -> list[Entry]:
    pupils = _without_repeats([_checked(pupil) for pupil in found])
    if not pupils:
        raise Problem("roster_empty")
    unnumbered = [pupil for pupil in pupils if pupil.number is None]
    if 0 < len(unnumbered) < len(pupils):
        raise Problem("roster_no_number", line=unnumbered[0].line, text=unnumbered[0].name)
    return [
        Entry(pupil.number or place, name, pupil.name)
        for place, (pupil, name) in enumerate(zip(pupils, short_names(pupils), strict=True), 1)
    ]


def _checked(pupil: Listed) -> Listed:
    if _LOST_LETTER.search(pupil.name):
        raise Problem("roster_lost_letters", line=pupil.line, text=pupil.name)
    name = tidy(pupil.name)
    if not any(character.isalpha() for character in name) or _NO_NAME.search(name):
        raise Problem("roster_not_a_name", line=pupil.line, text=pupil.name)
    if pupil.number == 0:
        raise Problem("roster_bad_number", line=pupil.line, text=0)
    return pupil._replace(name=name)


def _without_repeats(pupils: Sequence[Listed]) -> list[Listed]:
    """The same number with the same name is one pupil. The number alone is a mistake."""
    by_number: dict[int, Listed] = {}
    kept = []
    for pupil in pupils:
        first = by_number.setdefault(pupil.number, pupil) if pupil.number else pupil
        if first is pupil:
            kept.append(pupil)
        elif folded(first.name) != folded(pupil.name):
            raise Problem(
                "roster_number_twice", number=pupil.number, first=first.line, second=pupil.line
            )
    return kept
