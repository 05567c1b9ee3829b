"""From a name as the school holds it to the little of it that Dados keeps."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dados_server.names import LONGEST_NAME, folded, plain
from dados_server.problem import Problem
from dados_server.roster.entry import Listed

_PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e", "del", "van", "von", "der"})
_REMARK = re.compile(r" (\(.*?\)|\[.*?\]|[-–—] .*)|[*.,;]+$")  # "Ana Lopes (delegada)"


def tidy(name: str) -> str:
    """Without remarks, the given name first, and with capitals where they belong."""
    name = _REMARK.sub("", re.sub("[’‘´`]", "'", name))
    surname, _, given = name.partition(",")
    if surname[:1].isalpha():
        name = f"{given} {surname}"
    return " ".join(map(_capitalised, plain(name).split()))


def words_of(name: str) -> list[str]:
    """The words that tell one name from another."""
    first, *rest = name.split()
    return [first, *(word for word in rest[:-1] if word.lower() not in _PARTICLES), *rest[-1:]]


def short_names(pupils: Sequence[Listed]) -> list[str]:
    """For each pupil, the first way of shortening their name that nobody else shares."""
    choices = [list(dict.fromkeys(_shortenings(pupil.name))) for pupil in pupils]
    keys = [[folded(name) for name in names] for names in choices]
    users = Counter(key for own in keys for key in set(own))
    chosen = [
        next((name for name, key in zip(names, own, strict=True) if users[key] == 1), names[0])
        for names, own in zip(choices, keys, strict=True)
    ]
    lines: dict[str, int] = {}
    for pupil, name in zip(pupils, chosen, strict=True):
        if not any(map(str.isalpha, folded(name))):
            raise Problem("roster_not_a_name", line=pupil.line, text=pupil.name)
        if folded(name) in lines:
            raise Problem(
                "roster_name_twice", name=name, first=lines[folded(name)], second=pupil.line
            )
        lines[folded(name)] = pupil.line
    return chosen


def _shortenings(name: str) -> Iterator[str]:
    first, *rest = words_of(name)
    # Digits are no part of a name, but a teacher may tell two pupils apart by them.
    marks = [word for word in rest if any(map(str.isdigit, word))]
    rest = [word for word in rest if word not in marks]
    middles, last = rest[:-1], rest[-1:]
    yield _fitted([first, *last])
    for middle in middles:
        yield _fitted([first, middle, *last])
    for middle in middles:
        yield _fitted([first, middle, *(f"{word[0]}." for word in last)])
    for mark in marks:
        if len(mark) <= 4:  # a longer one is the school's own number, which is never kept
            yield f"{_fitted([first, *last], LONGEST_NAME - len(mark) - 1)} {mark}"


def _fitted(words: list[str], room: int = LONGEST_NAME) -> str:
    """Where a name is too long, the words after the first become initials, one by one."""
    for index in range(1, len(words)):
        if len(" ".join(words)) > room:
            words[index] = f"{words[index][0]}."
    return " ".join(words)[:room].strip()


def _capitalised(word: str) -> str:
    if word.lower() in _PARTICLES:
        return word.lower()
    if word.lower().startswith("d'") and word[2:]:
        return f"d'{_capitalised(word[2:])}"
    return word.title() if word[0].isalpha() and (word.isupper() or word.islower()) else word
