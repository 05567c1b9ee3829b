"""What Dados proposes to take from a file, and the choices that correct it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from dados_server.problem import Problem
from dados_server.roster.entry import Entry

_LONGEST_CLUE = 40


class LeftOut(StrEnum):
    """Why a row is not taken as a pupil."""

    HEADER = "header"
    TITLE = "title"
    TOTAL = "total"
    NO_NAME = "no_name"
    NOT_A_PUPIL = "not_a_pupil"
    ADULT = "adult"
    LEFT = "left"
    HIDDEN = "hidden"
    STRUCK = "struck"
    REPEATED = "repeated"
    OTHER_CLASS = "other_class"
    BY_CHOICE = "by_choice"

    @property
    def is_person(self) -> bool:
        return self not in (LeftOut.HEADER, LeftOut.TITLE, LeftOut.TOTAL, LeftOut.NO_NAME)


class Oddity(StrEnum):
    """Why a row that is taken deserves a second look."""

    OUT_OF_PLACE = "out_of_place"
    SECOND_LIST = "second_list"
    REMARK = "remark"


@dataclass(eq=False)
class Line:
    """One row of the sheet, and what became of it."""

    line: int
    text: str  # the name as the file has it, or else the whole row
    left_out: LeftOut | None = None
    number: int | None = None
    full_name: str = ""
    name: str = ""  # the short name, for a row that is taken
    group: str = ""  # the class that the file puts it in
    remark: str = ""  # what the file says about this pupil; shown, but never stored
    oddity: Oddity | None = None
    doubt: Problem | None = None  # unlike an oddity, it keeps the class from being saved


def taken(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if not line.left_out]


@dataclass(frozen=True)
class Choices:
    """The teacher's corrections. Whatever is empty is left to Dados."""

    sheet: str = ""  # its name, or its place from 1
    group: str | None = None
    columns: tuple[str, ...] = ()  # each a header, a letter, or a place from 1
    rows: Mapping[int, bool] = field(default_factory=dict)  # in or out, by place in `lines`
    names: Mapping[int, str] = field(default_factory=dict)  # short names that she typed, likewise


class Column(NamedTuple):
    letter: str
    header: str
    example: str

    @property
    def with_clue(self) -> str:
        return f"{self.letter} ({(self.header or self.example)[:_LONGEST_CLUE]})"


@dataclass(frozen=True)
class Proposal:
    lines: tuple[Line, ...] = ()
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    group: str = ""
    groups: tuple[str, ...] = ()
    is_of_another_class: bool = False  # the list says 4A, and it is to be saved as 4B
    name_columns: tuple[Column, ...] = ()
    number_column: Column | None = None
    columns: tuple[Column, ...] = ()  # all that could hold names
    doubt: Problem | None = None  # why it cannot be saved as it is

    @property
    def taken(self) -> list[Line]:
        return taken(self.lines)

    @property
    def order_to_show(self) -> list[int]:
        """Places in `lines`. Other classes' come last, and none moves when it is put in or out."""
        lines, own = self.lines, ("", self.group)
        return sorted(range(len(lines)), key=lambda at: lines[at].group not in own)

    @property
    def has_other_columns(self) -> bool:
        return len(self.columns) > bool(self.name_columns)

    def entries(self) -> list[Entry]:
        """The class to save. A proposal that is in doubt raises its doubt."""
        if self.doubt:
            raise self.doubt
        return [Entry(line.number or 0, line.name, line.full_name) for line in self.taken]
