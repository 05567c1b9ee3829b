"""Judges each row of a table by itself: a pupil, a title, someone who has left, and so on."""

import re
from collections import Counter
from collections.abc import Sequence

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.roster import wording
from dados_server.roster.cells import (
    HIGHEST_NUMBER,
    NameCell,
    has_shape_of_name,
    number_in,
    take_apart,
)
from dados_server.roster.class_column import classes_by_row
from dados_server.roster.class_names import class_in, class_key, is_year_and_letter
from dados_server.roster.columns import Columns
from dados_server.roster.grid import UNCOMPUTED, Row
from dados_server.roster.headers import Kind, kind_of
from dados_server.roster.known_names import has_known_name, starts_with_given_name
from dados_server.roster.proposal import LeftOut, Line
from dados_server.roster.short_names import tidy, words_of
from dados_server.roster.tables import SheetTable

_NO_NAME = re.compile(r"\w@\w|^#|^\d|.{120}")  # an e-mail address, a spreadsheet's #REF!, prose
_LOST_LETTER = re.compile(r"\ufffd|\w\?+\w|\?\?")
_FOOTNOTE = re.compile(r"(\*+|\(?[a-z]\)|\(\d\))\W*(.+)")
_WORDS = re.compile(r"[^\W\d]{2}[^@]*$")
_DATE = re.compile(r"\d+[-/]\d+[-/]\d+")
_MOST_WORDS = 9
_LEAVING_CODES = {"t", "tr", "mt", "am", "an", "ef", "ab", "suspenso", "suspended"}
_NO = {"nao", "n", "no", "false", "falso", "0"}


class RowReader:
    def __init__(self, table: SheetTable, columns: Columns, class_name: str) -> None:
        self._table, self._columns, self._class_name = table, columns, class_name
        self._last_number = 0
        self._classes = classes_by_row(table, columns)
        self._leavers_marks = {
            match[1].strip("()")
            for row in table.rows
            if (match := _FOOTNOTE.match(row.text)) and wording.says_left(match[2])
        }
        usual = {column: _commonest(table.rows, column) for column in range(table.width)}
        self._usual = usual
        self._usual_status = {at: usual.get(at, "") for at in table.columns_of(Kind.STATUS)}
        self._marks_columns = {
            column
            for column in range(table.width)
            if sum(row.cell(column)[:1].isdigit() for row in table.rows) * 2 > len(table.rows)
        }
        self._role_columns = table.columns_of(Kind.ROLE) + [
            column
            for column, text in usual.items()
            if column not in columns.names and (kind_of(text) is Kind.PUPIL or not table.header)
        ]

    def read(self, row: Row) -> Line:
        """Rows must come in order, since a cell may continue the one above it."""
        cell = self._name_cell(row)
        number = self._number(row, cell)
        line = Line(row.line, row.text, number=number, full_name=tidy(cell.name))
        if reason := self._why_not_a_person(row, cell.name, number):
            line.left_out, line.number = reason, None
            if reason is LeftOut.NO_NAME:
                line.doubt = self._misplaced_name(row)
            return line
        line.text = cell.name
        line.group = self._classes.get(row) or class_in(cell.group) or _class_remark(cell)
        line.left_out = self._why_not_in_class(row, cell)
        line.remark = self._remark(row, cell)
        line.doubt = None if line.left_out else self._doubt(row, line)
        return line

    def _name_cell(self, row: Row) -> NameCell:
        first, *rest = [take_apart(row.cell(each)) for each in self._columns.names] or [
            NameCell("")
        ]
        for part in rest:
            repeats = f" {folded(first.name)}".endswith(f" {folded(part.name)}")
            whole = repeats and " " in first.name
            name = first.name if whole else f"{first.name} {part.name}".strip()
            first = NameCell(name, first.number or part.number, "", first.remarks + part.remarks)
        return first

    def _number(self, row: Row, cell: NameCell) -> int | None:
        text = row.cell(self._columns.number)
        if self._columns.number is None:
            return cell.number
        # A formula among class numbers can only be counting them.
        number = self._last_number + 1 if text == UNCOMPUTED else number_in(text)
        self._last_number = number or self._last_number
        return number

    def _why_not_a_person(self, row: Row, name: str, number: int | None) -> LeftOut | None:
        first = row.filled[0]
        label = first if self._columns.names and first != row.cell(self._columns.names[0]) else name
        if number is None and (wording.is_total(label) or wording.is_total(name)):
            return LeftOut.TOTAL
        if number is None and (note := _FOOTNOTE.match(row.text)) and wording.says_left(note[2]):
            return LeftOut.TITLE
        if number is None and wording.is_page_number(row.text):
            return LeftOut.TITLE
        if wording.names_an_adult(label) or wording.names_an_adult(name):
            return LeftOut.ADULT
        if not name:
            return LeftOut.TITLE if any(map(wording.is_note, row.filled)) else LeftOut.NO_NAME
        if label.endswith(":") or (number is not None and wording.is_total(name)):
            return LeftOut.TITLE
        if number is not None and (not any(map(str.isalnum, name)) or wording.says_left(name)):
            return LeftOut.NO_NAME
        if number is None and len(row.filled) == 1 and re.fullmatch(r"\S+@\S+", name):
            return LeftOut.NO_NAME
        is_person = starts_with_given_name(name) and (
            len(row.filled) > 2 or (has_shape_of_name(name) and not class_in(name))
        )
        if number is None and not is_person and wording.is_note(name):
            return LeftOut.TITLE
        return None

    def _why_not_in_class(self, row: Row, cell: NameCell) -> LeftOut | None:
        if row.hidden:
            return LeftOut.HIDDEN
        if self._columns.names[0] in row.struck or re.fullmatch("~.+~", cell.name):
            return LeftOut.STRUCK
        if wording.is_placeholder(cell.name):
            return LeftOut.NOT_A_PUPIL
        if any(map(wording.heads_adults, [*cell.remarks, *map(row.cell, self._role_columns)])):
            return LeftOut.ADULT
        roles = map(row.cell, self._table.columns_of(Kind.ROLE))
        if any(map(wording.names_an_adult, roles)) or any(
            map(wording.says_whose_parent, cell.remarks)
        ):
            return LeftOut.ADULT
        return LeftOut.LEFT if self._has_left(row, cell) else None

    def _remark(self, row: Row, cell: NameCell) -> str:
        """What is said of this pupil, where it might mean that they are not in the class."""
        remarks = list(filter(_WORDS.match, cell.remarks))
        for column, text in enumerate(row.cells):
            if not text or text.isdigit() or column in self._columns.names:
                continue
            kind, heading = self._table.kinds.get(column), self._table.heading(column)
            if kind in (Kind.REMARKS, Kind.STATUS) and not wording.says_staying(text):
                remarks.append(text)
            elif not kind and folded(text) != self._usual.get(column):
                is_rare_date = _DATE.match(text) and not self._usual.get(column)
                if is_rare_date or wording.says_left(heading) or wording.says_left(text):
                    remarks.append(f"{heading} {text}".strip())
        return next(iter(remarks), "")

    def _has_left(self, row: Row, cell: NameCell) -> bool:
        if any(len(text) == 2 and folded(text) in _LEAVING_CODES for text in cell.remarks):
            return True
        if any(text.strip("()") in self._leavers_marks for text in cell.remarks):
            return True
        remarks = [(text, True) for text in cell.remarks]
        for column, text in enumerate(row.cells):
            kind, word = self._table.kinds.get(column), folded(text)
            if kind is Kind.LEFT and any(map(str.isalnum, word)) and word not in _NO:
                return True
            if kind is Kind.ACTIVE and word in _NO:
                return True
            if word in _LEAVING_CODES and self._usual_status.get(column, word) != word:
                return True
            if column in self._marks_columns and word.rstrip(".") in ("tr", "transf"):
                return True
            if text and column not in self._columns.names and kind is not Kind.ADULT:
                general = kind in (Kind.STATUS, Kind.REMARKS) or not self._table.heading(column)
                remarks.append((text, general))
        return any(
            wording.says_left(text, about_enrolment=general) and not self._moved_here(text)
            for text, general in remarks
        )

    def _moved_here(self, remark: str) -> bool:
        _, _, destination = folded(remark).partition(" para ")
        return bool(destination) and class_key(class_in(destination)) == class_key(self._class_name)

    def _doubt(self, row: Row, line: Line) -> Problem | None:
        name, number_text = line.text, row.cell(self._columns.number)
        header = self._table.header
        if UNCOMPUTED in name:
            return Problem("roster_formula", line=row.line)
        if _LOST_LETTER.search(name):
            return Problem("roster_lost_letters", line=row.line, text=name)
        if ";" in name or name.count(",") > 1 or _could_be_two_pupils(name, sure=bool(header)):
            return Problem("roster_comma_in_line", line=row.line, text=name)
        if not is_name(line.full_name):
            return Problem("roster_not_a_name", line=row.line, text=name)
        highest = max(HIGHEST_NUMBER, row.line)
        if line.number == 0 or (number_text and not 0 < (line.number or 0) <= highest):
            return Problem("roster_bad_number", line=row.line, text=number_text or 0)
        if header and len(self._columns.names) == 1 and len(header[-1].filled) > 1:
            spilt = row.cell(self._columns.names[0] + 1)
            if len(row.cells) > len(header[-1].cells) and starts_with_given_name(spilt):
                return Problem("roster_extra_cells", line=row.line)
        for column, usual in self._usual_status.items():
            if wording.says_enrolled(usual) and not wording.says_staying(row.cell(column)):
                return Problem("roster_unclear_status", line=row.line, text=row.cell(column))
        return None

    def _misplaced_name(self, row: Row) -> Problem | None:
        """A number that nobody has is no pupil, but a name that slipped out of its column is."""
        if any(map(_is_stray_pupil, row.filled)) and not any(map(wording.says_left, row.filled)):
            return Problem("roster_no_name", line=row.line)
        return None


def is_name(name: str) -> bool:
    has_letters = any(map(str.isalpha, name))
    return has_letters and not _NO_NAME.search(name) and len(words_of(name)) <= _MOST_WORDS


def _commonest(rows: Sequence[Row], column: int) -> str:
    return folded(Counter(row.cell(column) for row in rows).most_common(1)[0][0])


def _class_remark(cell: NameCell) -> str:
    """As in "Ana Lopes (4B)"."""
    return next((class_in(each) for each in cell.remarks if is_year_and_letter(each)), "")


def _could_be_two_pupils(name: str, *, sure: bool) -> bool:
    """But "Lopes, Ana" is one pupil. `sure` says that a header promises one pupil a row."""
    for joint in re.finditer(r" ?[/&+] ?| e ", name):
        before, after = name[: joint.start()], name[joint.end() :]
        if (
            "," not in name
            and starts_with_given_name(after)
            and (" " in after or " " not in before)
        ):
            return True
    before, comma, _ = name.partition(",")
    return bool(comma) and not sure and starts_with_given_name(before)


def _is_stray_pupil(text: str) -> bool:
    """Such as "3 Eva" or "Eva da Luz"."""
    words = re.findall(r"\w+", text)
    numbered = bool(words) and words[0].isdigit()
    names = [word for word in words[numbered:] if len(word) > 3 or not word.islower()]
    capitalised = all(word[0].isupper() for word in names)
    likely = numbered or has_known_name(text)
    return likely and numbered + len(names) > 1 and capitalised and not wording.is_note(text)
