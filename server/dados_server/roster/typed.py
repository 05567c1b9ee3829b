"""Finds the pupils in a list with no columns: one a line, perhaps after a number or a bullet."""

import re
from collections.abc import Sequence

from dados_server.problem import Problem
from dados_server.roster.entry import HIGHEST_NUMBER, Listed, Row
from dados_server.roster.wording import is_furniture, is_note

_BULLET = re.compile(r"^[-–—*•·>]+\s*(?=\w)")
_NUMBERED = re.compile(
    r"(?:\d{1,2}\W?[º°]?\s?[A-Z]\s+)?"  # the class, in a table that was copied as plain text
    r"(?:[Nn]\W?[ºo°]?\W*|[#(])?(?P<number>\d+)(?:\.?[º°])?[\s.):,;–—-]*(?P<name>[^\d\s.].*)?"
)


def one_a_line(rows: Sequence[Row], *, surname_may_lead: bool = False) -> list[Listed]:
    """Only under a header is "Lopes, Ana" sure to be one pupil, and not two."""
    found = [pupil for row in rows if (pupil := _pupil(row))]
    for pupil in found:
        if ";" in pupil.name or pupil.name.count(",") > surname_may_lead:
            raise Problem("roster_comma_in_line", line=pupil.line, text=pupil.name)
    numbers = [pupil.number for pupil in found if pupil.number is not None]
    if numbers and min(numbers) > HIGHEST_NUMBER:  # the school's own process numbers
        return [pupil._replace(number=None) for pupil in found]
    for pupil in found:
        if pupil.number and pupil.number > max(HIGHEST_NUMBER, pupil.line):
            raise Problem("roster_bad_number", line=pupil.line, text=pupil.number)
    if found and not numbers:
        _require_no_gap(rows, found)
    if numbers[:1] == [1]:  # whatever stands above number 1 is a title
        return found[[pupil.number for pupil in found].index(1) :]
    return found


def all_on_one_line(text: str) -> list[Listed]:
    """Ana, Rui e Inês. Nothing, unless the line is clearly several pupils."""
    names = [name.strip(" .") for name in re.split("[,;\t]", text) if name.strip(" .")]
    if names and all(" " not in name for name in names[:-1]):  # elsewhere "e" joins two surnames
        names[-1:] = re.split(" e | and ", names[-1])
    if len(names) < 3 or any(is_note(name) or name.isdigit() for name in names):
        return []
    return [pupil for name in names if (pupil := _pupil(Row(1, (name,))))]


def _require_no_gap(rows: Sequence[Row], found: Sequence[Listed]) -> None:
    """A title stands above the pupils and a total below. Among them, it may be an odd name."""
    lines = {pupil.line for pupil in found}
    for row in rows:
        text = " ".join(row.filled)
        among = found[0].line < row.line < found[-1].line
        if among and row.line not in lines and not (is_furniture(text) or text.startswith("#")):
            raise Problem("roster_title_or_pupil", line=row.line, text=text)


def _pupil(row: Row) -> Listed | None:
    text = _BULLET.sub("", " ".join(row.filled)).strip(" ,;")
    numbered = _NUMBERED.fullmatch(text)
    name = (numbered["name"] or "") if numbered else text
    # "4.º ano" and "4B" start with a number too, but "4 Rita Escola" is a pupil.
    word = name.split(" ")[0] if numbered else name
    if is_note(word) or (len(word) <= 1 and is_note(text)):
        return None
    return Listed(row.line, int(numbered["number"]) if numbered else None, name)
