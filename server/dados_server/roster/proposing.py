"""The second step: from a file's sheets to a proposal for one class."""

from collections.abc import Sequence
from dataclasses import replace

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster.class_names import are_different_classes, class_in, picked_by
from dados_server.roster.columns import Columns, columns_with_words, find_columns
from dados_server.roster.context import judge_in_context
from dados_server.roster.files import read_sheets
from dados_server.roster.grid import Sheet, column_letter
from dados_server.roster.headers import Kind
from dados_server.roster.known_names import starts_with_given_name
from dados_server.roster.proposal import Choices, LeftOut, Line, Proposal
from dados_server.roster.rows import RowReader
from dados_server.roster.second_look import point_out_oddities
from dados_server.roster.selection import groups_in, keep_one_class, settle
from dados_server.roster.short_names import tidy
from dados_server.roster.tables import SheetTable, tables_in
from dados_server.roster.wording import says_left, titles_a_list_of_adults

_NAMES_QUOTED = 8


def propose_from_file(data: bytes, class_name: str, choices: Choices) -> Proposal:
    return propose(read_sheets(data), class_name, choices)


def propose(sheets: Sequence[Sheet], class_name: str, choices: Choices) -> Proposal:
    """Only a choice that the file does not offer raises. Other doubts are in the proposal."""
    if choices.sheet:
        proposal = _from_sheet(_sheet_called(choices.sheet, sheets), class_name, choices)
    elif len(sheets) > 1:
        sheet, doubt = _likeliest_sheet(sheets, class_name, choices.columns)
        proposal = _from_sheet(sheet, class_name, choices)
        proposal = replace(proposal, doubt=doubt or proposal.doubt)
    else:
        proposal = _from_sheet(sheets[0] if sheets else Sheet(), class_name, choices)
    return replace(proposal, sheets=tuple(sheet.name for sheet in sheets))


def _sheet_called(wanted: str, sheets: Sequence[Sheet]) -> Sheet:
    by_place = {str(place): sheet for place, sheet in enumerate(sheets, 1)}
    by_name = {folded(sheet.name): sheet for sheet in sheets}
    if found := (by_place | by_name).get(folded(wanted)):
        return found
    if len(picked := picked_by(wanted, by_name)) == 1:
        return by_name[picked[0]]
    known = ", ".join(sheet.name or place for place, sheet in by_place.items())
    raise Problem("roster_no_such_sheet", name=wanted, known=known)


def _likeliest_sheet(
    sheets: Sequence[Sheet], class_name: str, columns: tuple[str, ...]
) -> tuple[Sheet, Problem | None]:
    lists = [
        (sheet, proposal)
        for sheet in sheets
        if (proposal := _if_it_has_pupils(sheet, class_name, columns))
    ]
    picked = picked_by(class_name, (sheet.name for sheet, _ in lists))
    lists = [each for each in lists if not _is_about_others(each[0].name)] or lists
    headed = [each for each in lists if any(column.header for column in each[1].name_columns)]
    likely = (
        [each for each in lists if each[0].name in picked]
        or [each for each in lists if picked_by(class_name, each[1].groups)]
        or [each for each in lists if each in headed or not headed or class_in(each[0].name)]
    )
    if not likely:
        return sheets[0], None
    pupils = {frozenset(folded(line.name) for line in proposal.taken) for _, proposal in likely}
    if len(pupils) == 1:  # such as a sheet of marks for each term
        return max(likely, key=lambda each: bool(each[1].number_column))[0], None
    names = ", ".join(sheet.name for sheet, _ in likely[:_NAMES_QUOTED])
    return likely[0][0], Problem("roster_many_sheets", sheets=names, name=class_name)


def _is_about_others(title: str) -> bool:
    return says_left(title) or titles_a_list_of_adults(title)


def _if_it_has_pupils(sheet: Sheet, class_name: str, columns: tuple[str, ...]) -> Proposal | None:
    try:
        proposal = _from_sheet(sheet, class_name, Choices(columns=columns))
    except Problem:  # it lacks the chosen column
        return None
    headed = any(column.header for column in proposal.name_columns)
    people = any(starts_with_given_name(line.text) for line in proposal.taken)
    return proposal if proposal.taken and (headed or people or class_in(sheet.name)) else None


def _from_sheet(sheet: Sheet, class_name: str, choices: Choices) -> Proposal:
    tables = tables_in(sheet.rows, choices.columns)
    main = max(tables, key=lambda table: len(table.rows))
    chosen = tuple(_column_called(each, main) for each in choices.columns)
    layouts = [(table, find_columns(table, class_name, chosen)) for table in tables]
    parts = [_lines(table, columns, class_name) for table, columns in layouts]
    lines = [line for part in parts for line in part]
    judge_in_context(lines)
    groups = groups_in(lines)
    group, class_doubt = keep_one_class(lines, class_name, choices.group)
    in_use = [
        (layout, part)
        for layout, part in zip(layouts, parts, strict=True)
        if any(not line.left_out for line in part)
    ]
    (table, columns), _ = in_use[0] if in_use else (layouts[tables.index(main)], [])
    for (other, _), part in in_use[1:]:
        if _headings(other) != _headings(table):
            _doubt_second_table(part, in_use[0][1])
    point_out_oddities(lines)
    row_doubt = settle(lines, choices, may_repeat=bool(table.columns_of(Kind.TIMESTAMP)))
    offered = sorted({*columns_with_words(table), *columns.names})
    return Proposal(
        tuple(lines),
        sheet.name,
        group=group,
        groups=groups,
        is_of_another_class=are_different_classes(group, class_name),
        name_columns=tuple(table.described(each) for each in columns.names),
        number_column=None if columns.number is None else table.described(columns.number),
        columns=tuple(table.described(each) for each in offered),
        doubt=columns.doubt or class_doubt or row_doubt,
    )


def _lines(table: SheetTable, columns: Columns, class_name: str) -> list[Line]:
    reader = RowReader(table, columns, class_name)
    titles = [Line(row.line, row.text, LeftOut.TITLE, None, tidy(row.text)) for row in table.titles]
    header = [Line(row.line, row.text, LeftOut.HEADER) for row in table.header]
    return [*titles, *header, *map(reader.read, table.rows)]


def _headings(table: SheetTable) -> list[Kind]:
    return list(table.kinds.values())


def _doubt_second_table(lines: Sequence[Line], first_table: Sequence[Line]) -> None:
    """Under another header, the same people are a repeat, and other people may be anyone."""
    known = {folded(line.full_name) for line in first_table}
    for line in lines:
        if not line.left_out and folded(line.full_name) in known:
            line.left_out, line.doubt = LeftOut.REPEATED, None
        elif not line.left_out and line.number is None:
            line.doubt = Problem("roster_second_table", line=line.line, text=line.text)


def _column_called(wanted: str, table: SheetTable) -> int:
    known: dict[str, int] = {}
    for column in reversed(range(table.width)):
        known |= dict.fromkeys((str(column + 1), column_letter(column).lower()), column)
    for row in reversed(table.header):
        known |= {folded(text): column for column, text in reversed(list(enumerate(row.cells)))}
    if folded(wanted) not in known:
        offered = ", ".join(table.described(each).with_clue for each in columns_with_words(table))
        raise Problem("roster_no_such_column", name=wanted, known=offered or "A")
    return known[folded(wanted)]
