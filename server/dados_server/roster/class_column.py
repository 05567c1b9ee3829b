"""Reads each row's class from the columns that hold it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dados_server.roster.class_names import class_in, class_key, is_year_and_letter
from dados_server.roster.columns import Columns
from dados_server.roster.grid import Row
from dados_server.roster.headers import Kind
from dados_server.roster.tables import SheetTable


def classes_by_row(table: SheetTable, columns: Columns) -> dict[Row, str]:
    if not columns.group or not columns.names:
        return {}
    rows = [row for row in table.rows if row.cell(columns.names[0])]
    is_free_text = table.kinds.get(columns.group[-1]) is Kind.GROUP
    parts = zip(*(_filled_in(rows, column) for column in columns.group), strict=True)
    labels = [_label(*each, is_free_text=is_free_text) for each in parts]
    if columns.school is not None:
        schools = _filled_in(rows, columns.school)
        labels = [
            f"{label} {school}".strip() for label, school in zip(labels, schools, strict=True)
        ]
    return dict(zip(rows, labels, strict=True))


def _filled_in(rows: Sequence[Row], column: int) -> list[str]:
    """An empty cell continues the one above only in a column of merged cells, or of one value."""
    texts = [re.sub(r"[.,]0+$", "", row.cell(column)) for row in rows]
    if len({class_key(text) for text in texts if text}) == 1:
        return [next(filter(None, texts))] * len(texts)
    if not any(above and below for above, below in pairwise(texts)):
        for index in range(1, len(texts)):
            texts[index] = texts[index] or texts[index - 1]
    return texts


def _label(*parts: str, is_free_text: bool) -> str:
    """From a class, a year, or a year and a class."""
    *year, name = parts
    if is_free_text:
        return class_in(name) or name
    has_own_year = any(map(str.isdigit, name)) and len(name) > 1
    name = name if has_own_year else " ".join([*year, name]).strip()
    return class_key(name).upper() if is_year_and_letter(name) else name
