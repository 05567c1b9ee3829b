"""Cuts a sheet into tables: each a header, if there is one, and the rows below it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from dados_server.names import folded
from dados_server.roster.across import names_across
from dados_server.roster.cells import could_be_name, number_in
from dados_server.roster.grid import Row, column_letter
from dados_server.roster.headers import NAME_KINDS, Kind, heads_names, kind_of, kinds_in
from dados_server.roster.known_names import has_known_name, starts_with_given_name
from dados_server.roster.proposal import Column

_TELLING_KINDS = {*NAME_KINDS, Kind.SURNAME, Kind.NUMBER, Kind.CLASS}


@dataclass
class SheetTable:
    titles: list[Row] = field(default_factory=list)  # above the header, in a sheet's first table
    header: list[Row] = field(default_factory=list)  # none, one or two rows
    rows: list[Row] = field(default_factory=list)
    kinds: dict[int, Kind] = field(default_factory=dict)

    def columns_of(self, *kinds: Kind) -> list[int]:
        return [column for column, kind in self.kinds.items() if kind in kinds]

    def heading(self, column: int) -> str:
        return " ".join(filter(None, (row.cell(column) for row in self.header)))

    def described(self, column: int) -> Column:
        values = [text for row in self.rows[:10] if (text := row.cell(column))]
        example = next(filter(starts_with_given_name, values), values[0] if values else "")
        return Column(column_letter(column), self.heading(column), example)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def tables_in(rows: Sequence[Row], headings: Collection[str] = ()) -> list[SheetTable]:
    """`headings` are headers that the teacher named, and that Dados may not know."""
    if across := names_across(rows):
        titles, names = across
        return [SheetTable(titles, rows=names)]
    if main := _main_header(rows):
        return [table for part in _side_by_side(rows, main) for table in _stacked(part)]
    if len(rows) == 1 and sum(map(could_be_name, rows[0].cells)) > 2:
        return [SheetTable(rows=[Row(rows[0].line, (cell,)) for cell in rows[0].filled])]
    at = next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)
    named = {folded(each) for each in headings if len(each) > 2}
    if rows and (
        named & set(map(folded, rows[at].cells)) or _heads_by_shape(rows[at], rows[at + 1 :])
    ):
        return [SheetTable(list(rows[:at]), [rows[at]], list(rows[at + 1 :]), _kinds([rows[at]]))]
    return [SheetTable(rows=list(rows))]


def _heads_by_shape(row: Row, below: Sequence[Row]) -> bool:
    """With unknown words, a header still has no name over the names, and words over figures."""
    below = below[:10]
    if len(row.filled) < 2 or len(below) < 2 or _has_digits(row) or has_known_name(row.text):
        return False
    over_figures = any(
        text
        and not re.search(r"[\d@]", text)
        and all(re.search(r"[\d@]", each.cell(at)) for each in below)
        for at, text in enumerate(row.cells)
    )
    over_names = [
        text
        for at, text in enumerate(row.cells)
        if any(has_known_name(each.cell(at)) for each in below)
    ]
    is_prose = [" " in text and text == text.capitalize() for text in over_names]
    is_one_word = [" " not in text for text in over_names]
    return any(is_prose) or (over_figures and bool(over_names) and all(is_one_word))


def _main_header(rows: Sequence[Row]) -> Row | None:
    """The first row that names the most columns."""
    # A word such as "Aluno" that fills its column is each pupil's role, and not a header.
    counts = Counter(text for row in rows for text in row.filled if kind_of(text) is Kind.PUPIL)
    roles = {text for text, count in counts.items() if count > max(len(rows) / 2, 1)}
    candidates = [
        row for row in rows if roles.isdisjoint(row.cells[1:]) or Kind.NAME in kinds_in(row)
    ]
    headers = [row for row in candidates if heads_names(row) and number_in(row.filled[0]) is None]
    if not headers:  # The names' own header may be one that nobody foresaw.
        headers = [
            row for row in candidates[:30] if len(kinds_in(row)) > 1 and not _has_digits(row)
        ]
    return max(headers, key=_header_strength, default=None)


def _header_strength(row: Row) -> tuple[int, bool]:
    is_label = row.filled[0].endswith(":") or _has_digits(row)
    return len(kinds_in(row) & _TELLING_KINDS), len(row.filled) > 1 and not is_label


def _has_digits(row: Row) -> bool:
    return any(cell[0].isdigit() for cell in row.filled)


def _side_by_side(rows: Sequence[Row], header: Row) -> list[Sequence[Row]]:
    """A list printed in two halves, each with its numbers and names, is read half by half."""
    kinds = [kind_of(cell) for cell in header.cells]
    starts = [
        column
        for column, (kind, after) in enumerate(pairwise(kinds))
        if kind is Kind.NUMBER and after in NAME_KINDS
    ]
    above = [row for row in rows if row.line == header.line - 1]
    if len(starts) < 2 or any(Kind.ADULT in kinds_in(row) for row in above):
        return [rows]
    edges = [0, *(start - starts[0] for start in starts[1:]), max(len(row.cells) for row in rows)]
    return [
        [part for row in rows if (part := _slice(row, start, end)).filled]
        for start, end in pairwise(edges)
    ]


def _slice(row: Row, start: int, end: int) -> Row:
    return row._replace(cells=("",) * start + row.cells[start:end])


def _stacked(rows: Sequence[Row]) -> list[SheetTable]:
    main = _main_header(rows)
    tables = [SheetTable()]
    for row in rows:
        table = tables[-1]
        if table.header and not table.rows and _continues_header(table.header[-1], row):
            table.header = [table.header[-1], row]
        elif main and _is_header(row, main, started=bool(table.header or _count_people(table) > 2)):
            above = table.rows[-1:]
            grouped = bool(above) and _are_one_header(above[0], row)
            tables.append(SheetTable(header=[table.rows.pop(), row] if grouped else [row]))
        else:
            table.rows.append(row)
    for table in tables:
        table.kinds = _kinds(table.header)
    return _with_first_rows_placed(*tables)


def _is_header(row: Row, main: Row, *, started: bool) -> bool:
    if row.cells == main.cells:
        return True
    kinds = kinds_in(row) if heads_names(row) and number_in(row.filled[0]) is None else set()
    return (
        started
        and len(kinds) > 1
        and bool(kinds - {Kind.PUPIL, Kind.ACTIVE, Kind.LEFT} & _TELLING_KINDS)
    )


def _continues_header(header: Row, row: Row) -> bool:
    """Only merged cells tell a header's second row from a pupil with a cell that says "Aluno"."""
    merged = any(not header.cell(column) for column, text in enumerate(row.cells) if text)
    return merged and _are_one_header(header, row)


def _are_one_header(top: Row, below: Row) -> bool:
    """Such as "Aluno" and "Encarregado" over two "Nome", or "Nome" over "Próprio" and "Apelido"."""
    if below.line != top.line + 1 or top.cells == below.cells or ":" in top.text:
        return False
    spans = len(top.filled) > 1 or not top.cells[0] or kind_of(top.cells[0]) is Kind.NAME
    telling = kinds_in(below) & {*_TELLING_KINDS, Kind.ADULT}
    return spans and bool(kinds_in(top) and telling) and len(below.filled) > 1


def _kinds(header: Sequence[Row]) -> dict[int, Kind]:
    kinds: dict[int, Kind] = {}
    group: Kind | None = None
    for column in range(max((len(row.cells) for row in header), default=0)):
        top, own = header[0].cell(column), header[-1].cell(column)
        if top and len(header) > 1:
            group = kind_of(top)  # it was merged over the columns that follow
        kind = kind_of(own or top)
        if group is Kind.ADULT:
            kind = group
        elif group in (Kind.PUPIL, Kind.PUPIL_NAME) and kind is Kind.NAME:
            kind = Kind.PUPIL_NAME
        if kind:
            kinds[column] = kind
    return kinds


def _with_first_rows_placed(top: SheetTable, *tables: SheetTable) -> list[SheetTable]:
    """What stands above the first header is titles, unless it is clearly pupils."""
    if not tables:
        return [top]
    first = tables[0]
    names, numbers = first.columns_of(*NAME_KINDS), first.columns_of(Kind.NUMBER)
    if names and _sorted_with_header(top.rows, first, names[0]):
        top.kinds = first.kinds
        return [top, *tables]
    for row in top.rows:
        numbered = numbers and number_in(row.cell(numbers[0])) is not None
        if numbered and names and could_be_name(row.cell(names[0])):
            first.rows.insert(top.rows.index(row) - len(first.titles), row)
        else:
            first.titles.append(row)
    return list(tables)


def _sorted_with_header(above: Sequence[Row], table: SheetTable, column: int) -> bool:
    names = [folded(row.cell(column)) for row in [*above, *table.header, *table.rows]]
    return bool(above) and names == sorted(names) and starts_with_given_name(names[0])


def _count_people(table: SheetTable) -> int:
    return sum(any(map(starts_with_given_name, row.filled)) for row in table.rows[-5:])
