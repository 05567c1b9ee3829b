"""The many ways of writing which class a list, a sheet or a row is about."""

import re
from collections.abc import Iterable

from dados_server.names import folded

_YEAR = r"(?<!\d)(?<!\d/)(1[0-2]|0?[1-9])(?!\d)"
_YEAR_AND_LETTER = re.compile(
    rf"(?<![a-z]){_YEAR}(?:\.?o\b)?[\s.,:;_–-]*(?:ano\b)?[\s.,:;_–/-]*(?:turma\b[\s:]*)?"
    r"(?!(?<= )[aeo] (?:\d|[a-z]{2}))([a-z]\d?)(?![a-z\d]|\.[a-z])"
)
_YEAR_ALONE = re.compile(rf"{_YEAR}[\s.o]*ano\b|\b(?:ano|year)[\s:]+{_YEAR}")
_AFTER_THE_WORD = re.compile(r"(?:^|(?<!\bd[ae]) )(?:turma|class)[\s:]+(?!d[aeo]\b|list)([\w-]+)")


def class_key(name: str) -> str:
    """The same for 4B, 4b, 4.º B and "4º ano, turma B"."""
    bare = re.sub(r"(?<=\d)\.?o(?=\W+\w)|\b(ano|turma)\b", "", _without_ordinals(name))
    return re.sub(r"[\W_]", "", bare) or folded(name)


def class_in(text: str) -> str:
    """The one class that a title names: 4B, or only its letter, its year or its own name."""
    words = _without_ordinals(text)
    found = {f"{int(year)}{letter}".upper() for year, letter in _YEAR_AND_LETTER.findall(words)}
    if found:
        return found.pop() if len(found) == 1 else ""
    years = [first or second for first, second in _YEAR_ALONE.findall(words)]
    name = match[1].title() if (match := _AFTER_THE_WORD.search(words)) else ""
    return name if len(name) > 1 or len(years) != 1 else f"{years[0]}{name}"


def is_year_and_letter(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,2}[a-z]\d?", class_key(text)))


def are_different_classes(one: str, other: str) -> bool:
    both_plain = is_year_and_letter(one) and is_year_and_letter(other)
    return both_plain and class_key(one) != class_key(other)


def picked_by(class_name: str, labels: Iterable[str]) -> list[str]:
    """The labels that mean this class. Those that say it best shut out the others."""
    labels, key = list(labels), class_key(class_name)
    short = class_key(class_in(class_name)) or key
    halves = re.fullmatch(r"(\d{1,2})([a-z]\d?)", short)
    parts = halves.groups() if halves else ()
    return (
        [label for label in labels if class_key(label) == key]
        or [label for label in labels if short and short == class_key(class_in(label) or label)]
        or [label for label in labels if class_key(label) in parts]
    )


def _without_ordinals(text: str) -> str:
    return folded(re.sub("[ºª°]", " ", text))
