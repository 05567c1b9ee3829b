"""The school year in a class's name, and the name that the class has a year later."""

import re

_LAST_OF_A_CYCLE = (4, 6, 9, 12)

# 2026, 2026/27, 2026-2027 or 26/27.
_CALENDAR_YEARS = re.compile(r"(?<!\d)(20\d\d([/-](20)?\d\d)?|[2-9]\d[/-][2-9]\d)(?!\d)")
_NUMBER = re.compile(r"(?<![^\W_])(0?[1-9]|1[0-2])(?!\d)")
# These tell the 3 of "Turma 3B" or "Year 3" from that of "Sala 3" or "5-3".
_BEFORE_A_YEAR = re.compile(r"(^|[/+]|\b(ano|year) ?)$", re.IGNORECASE)
_AFTER_A_YEAR = re.compile(r"\.?[ºª°]|\.?o\b|[ .-]*(ano|[a-z]\d?)\b", re.IGNORECASE)


def year_of(name: str) -> int | None:
    """A mixed class, such as 3/4A, counts as its youngest year."""
    return min((int(found[0]) for found in _years_in(name)), default=None)


def ends_a_cycle(year: int) -> bool:
    """After such a year, pupils usually go to another school or another teacher."""
    return year in _LAST_OF_A_CYCLE


def next_name(name: str) -> str:
    """3B gives 4B, and "3.º B 26/27" gives "4.º B 27/28". A name with no year stays as it is."""
    for found in reversed(_years_in(name)):
        name = name[: found.start()] + _plus_one(found) + name[found.end() :]
    return _CALENDAR_YEARS.sub(lambda years: re.sub(r"\d+", _plus_one, years[0]), name)


def _years_in(name: str) -> list[re.Match[str]]:
    bare = _CALENDAR_YEARS.sub(lambda years: "#" * len(years[0]), name)
    return [
        found
        for found in _NUMBER.finditer(bare)
        if _BEFORE_A_YEAR.search(bare[: found.start()]) or _AFTER_A_YEAR.match(bare, found.end())
    ]


def _plus_one(number: re.Match[str]) -> str:
    return str(int(number[0]) + 1).zfill(len(number[0]))
