"""What one cell holds: a number, a name, or a name with a number and remarks around it."""

import re
from typing import NamedTuple

from dados_server.roster.known_names import is_stand_in, starts_with_given_name
from dados_server.roster.short_names import words_of
from dados_server.roster.wording import is_note

HIGHEST_NUMBER = 999  # above it, a number is the school's own process number

_NUMBER = re.compile(r"(?i)(?:n\W?[ºo°]?\W*|[#+])?(\d{1,12}(?:[.,]\d+)?(?:e\+?\d\d?)?)\W?[º°]?")
_BULLET = re.compile(r"^(?:[-–—*•·>▪◦●○☐☑✓✔]+|\[[ xX]?\]|[a-z]\))\s*(?=\w)")
_NUMBERED = re.compile(
    r"(?:(?P<group>\d{1,2}\W?[º°]?\s?[A-Z])\s+)?"  # in a table that was copied as plain text
    r"(?:[Nn]\W?[ºo°]?\W*|[#(]|[Aa](?=\d{4}))?(?P<number>\d+)(?:\.?[º°])?[\s.):,;–—-]*(?:\d{4,}\s+)?"
    r"(?P<name>[^\d\s.].*)?"
)
_CLASS = r"\d{1,2}(?:\.?[º°] ?)?[A-Z]"
_CLASS_FIRST = re.compile(rf"({_CLASS})[\s_:–—-]+(?=\w)")
_PUPIL_FIRST = re.compile(r"(?i)^alun[oa](\(a\))?:? (?!d[aeo]s? )(?=[^\W\d]{2}\S* \w)")
_PUPIL_AND_NUMBER_FIRST = re.compile(r"(?i)^alun[oa] (?=(n\.?[º°] ?)?\d+\W+[^\W\d]{2})")
_LEADER = re.compile(r" ?[._…]{3,} ?")  # the dots or the line that lead to a mark or a signature
_BRACKETS = re.compile(r"(?: |(?<=[a-zà-ÿ]))(\(.*?\)|\[.*?\])(?![^\s.,;])")
_TAIL = re.compile(
    r"(?i) (?:[-–—|] |-?> |→ |(?=\S*@)|(?=\d\S{4}|\d+ \w)|(?=n\.?[º°] ?\d)"
    rf"|(?<! d[ao] )(?={_CLASS}$)|(?=[a-z]\)$)"
    r"|(?=(?:matriculad|transferid|inscrit|anulad)[oa]\b|anulou\b|mudou\b|saiu\b|desistiu\b))"
)


class NameCell(NamedTuple):
    name: str
    number: int | None = None
    group: str = ""
    remarks: tuple[str, ...] = ()


def number_in(text: str) -> int | None:
    """Spreadsheets write 7 as 07, 7,0 or 7.00E+00, and people as 7. or n.º 7."""
    match = _NUMBER.fullmatch(text)
    value = float(match[1].replace(",", ".")) if match else None
    return int(value) if value is not None and value.is_integer() else None


def take_apart(text: str) -> NameCell:
    """For example, "3. Ana Lopes (delegada) - 9 anos" has a number, a name and two remarks."""
    text = _BULLET.sub("", text).strip(" ,;")
    number, group = None, ""
    if re.fullmatch(r"\d+(\W+\d+)+", text):  # a date or a school year
        return NameCell("")
    if not is_stand_in(text):
        text = _PUPIL_AND_NUMBER_FIRST.sub("", text)
    if (prefix := _CLASS_FIRST.match(text)) and not is_note(text[prefix.end() :]):
        text, group = text[prefix.end() :], prefix[1]
    if not _CLASS_FIRST.match(text) and (numbered := _NUMBERED.fullmatch(text)):
        rest = numbered["name"] or ""
        # "4.º ano" and "4B" start with a number too, but "4 Rita Escola" is a pupil.
        first_word = rest.split(" ")[0]
        is_title = is_note(text) if len(first_word) == 1 else is_note(first_word) and is_note(rest)
        if not (rest and is_title):
            text, number, group = rest, int(numbered["number"]), numbered["group"] or group
    if is_stand_in(text):
        return NameCell(text, number, group)
    text = text if is_note(_PUPIL_FIRST.sub("", text)) else _PUPIL_FIRST.sub("", text)
    text = _LEADER.sub(" - ", text) if text[:1].isalnum() else text
    remarks = [each[1:-1] for each in _BRACKETS.findall(text) if not text.startswith(each)]
    name, *tail = _TAIL.split(_BRACKETS.sub("", text) if remarks else text)
    stars = re.findall(r"\*+$", name)  # They point to a footnote.
    return NameCell(name.rstrip("*,; "), number, group, (*remarks, *filter(None, tail), *stars))


def has_shape_of_name(text: str) -> bool:
    """Two to four words with capitals, such as "Sita Rai" and "RITA DA ESCOLA"."""
    words = words_of(text) if text else []
    return 2 <= len(words) <= 4 and all(each[1:].isalpha() and each[0].isupper() for each in words)


def could_be_name(text: str) -> bool:
    name = take_apart(text).name
    if sum(map(str.isalpha, name)) < 2 or re.search(r"@|\w[._/]\w\w|^\d|^#", name):
        return False
    return starts_with_given_name(name) or not is_note(name)
