"""Lists with several pupils in a row: a seating plan, groups, or a column for each pupil."""

import re
from collections.abc import Iterator, Sequence

from dados_server.names import folded
from dados_server.roster.cells import could_be_name, has_shape_of_name
from dados_server.roster.class_names import class_in
from dados_server.roster.grid import Row
from dados_server.roster.headers import Kind, kinds_in
from dados_server.roster.known_names import starts_with_given_name
from dados_server.roster.wording import is_subheading

_MOST_PUPILS = 32  # more names than this are not one class
_KINDS_OVER_SEATS = {Kind.GROUP, Kind.DETAIL}  # "Grupo 1", "Mesa 2"


def names_across(rows: Sequence[Row]) -> tuple[list[Row], list[Row]] | None:
    """The titles, and a row for each name. Nothing unless the sheet is laid out like that."""
    if len(rows) > _MOST_PUPILS:
        return None
    # Two names in a row are usually a child and a parent, unless the header says otherwise.
    fewest = 2 if any(sum(map(_heads_some_pupils, row.filled)) > 1 for row in rows) else 3
    full = [row for row in rows if len(_people(row)) >= fewest]
    names = [name for row in full for name in _people(row)]
    everyone = sum(len(_people(row)) for row in rows)
    if not full or len(names) < 0.6 * everyone or everyone > _MOST_PUPILS:
        return None
    if sum(map(_is_one_family, full)) * 2 > len(full) or len(set(names)) < 0.8 * len(names):
        return None
    named = [row.line for row in rows if _has_unknown_names(row, full)]
    first = min([full[0].line, *named])
    last = max([*named, *(row.line for row in rows if _people(row))])
    if any(_tells_columns_apart(row) for row in rows if row.line < first):
        return None
    titles = [row for row in rows if not first <= row.line <= last]
    return titles, [each for row in rows if row not in titles for each in _one_by_one(row)]


def _has_unknown_names(row: Row, full: Sequence[Row]) -> bool:
    """Only where names fill several rows. Below a single row of them come the pupils' marks."""
    cells = [row.cell(at) for at, text in enumerate(full[0].cells) if starts_with_given_name(text)]
    names = [text for text in cells if has_shape_of_name(text) and could_be_name(text)]
    fewest = 2 if row.line < full[0].line else 1  # One alone at the top is a title.
    return len(full) > 1 and not kinds_in(row) and len(names) >= fewest


def _one_by_one(row: Row) -> Iterator[Row]:
    for column, text in enumerate(row.cells):
        if could_be_name(text) and not re.fullmatch(r"\w+ ?\d+", text):  # such as "PC 3"
            yield Row(row.line, (text,), row.hidden, frozenset([0] if column in row.struck else []))


def _people(row: Row) -> list[str]:
    return list(filter(starts_with_given_name, row.filled))


def _heads_some_pupils(text: str) -> bool:
    return is_subheading(text) or bool(re.fullmatch(r"(alun[oa]|jogadora?) \d", folded(text)))


def _is_one_family(row: Row) -> bool:
    """A child beside the parents, or beside their own e-mail address or short name."""
    surnames = [folded(name).split()[-1] for name in _people(row)]
    return "@" in row.text or len(set(surnames)) < len(surnames) <= 3


def _tells_columns_apart(row: Row) -> bool:
    classes = set(filter(None, map(class_in, row.filled)))
    return len(classes) > 1 or (len(row.filled) > 1 and bool(kinds_in(row) - _KINDS_OVER_SEATS))
