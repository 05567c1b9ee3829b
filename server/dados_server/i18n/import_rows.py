"""The rows of a class list's preview, as every front end shows them."""

from enum import StrEnum
from typing import NamedTuple

from dados_server.i18n.imports import column_name, why_left_out, why_odd
from dados_server.i18n.translator import Translator
from dados_server.roster.proposal import Column, LeftOut, Line


class RowState(StrEnum):
    TAKEN = "taken"
    DOUBT = "doubt"
    PERSON = "person"  # Taken or not, it may be a pupil of this class, and deserves a look.
    OUT = "out"


class RowText(NamedTuple):
    look: RowState
    number: str
    name: str
    remark: str


def row_text(line: Line, translator: Translator) -> RowText:
    number = str(line.number or "")
    if line.doubt:
        return RowText(RowState.DOUBT, number, line.text, translator("preview.in_doubt"))
    if line.left_out:
        is_ours = line.left_out.is_person and line.left_out is not LeftOut.OTHER_CLASS
        look = RowState.PERSON if is_ours else RowState.OUT
        return RowText(look, "", line.text, why_left_out(line, translator))
    if line.oddity:
        return RowText(RowState.PERSON, number, line.name, why_odd(line, translator))
    return RowText(RowState.TAKEN, number, line.name, "" if line.text == line.name else line.text)


def column_choice(column: Column) -> str:
    return f"{column_name(column)}: {column.example}"
