"""From a name as the school holds it to the little of it that Dados keeps."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dados_server.names import LONGEST_NAME, folded, plain
from dados_server.roster.known_names import is_stand_in

_PARTICLES = frozenset({"de", "da", "do", "das", "dos", "e", "del", "van", "von", "der"})
_FINAL_STOP = re.compile(r"(?<![ .][^\W\d])\.[*.,;]*$|[*,;][*.,;]*$")  # but not an initial's


def tidy(name: str) -> str:
    """With the given name first, and with capitals where they belong."""
    if is_stand_in(name):
        return name[0].upper() + name[1:]
    name = _FINAL_STOP.sub("", re.sub("[’‘´`]", "'", name))
    surname, _, given = name.partition(",")
    if surname[:1].isalpha():
        name = f"{given} {surname}"
    return " ".join(map(_capitalised, plain(name).split()))


def words_of(name: str) -> list[str]:
    """The words that tell one name from another."""
    first, *rest = name.split()
    return [first, *(word for word in rest[:-1] if word.lower() not in _PARTICLES), *rest[-1:]]


def short_names(full_names: Sequence[str]) -> list[str]:
    """For each name, the first way of shortening it that nobody else shares, if there is one."""
    choices = [list(dict.fromkeys(_shortenings(name))) for name in full_names]
    keys = [[name_key(name) for name in names] for names in choices]
    users = Counter(key for own in keys for key in set(own))
    return [
        next((name for name, key in zip(names, own, strict=True) if users[key] == 1), names[0])
        for names, own in zip(choices, keys, strict=True)
    ]


def name_key(name: str) -> str:
    """The same for names that a child would not tell apart, such as "João S." and "Joao S"."""
    return " ".join(re.sub(r"[.'-]", " ", folded(name)).split())


def with_leaver_mark(name: str, number: int) -> str:
    """Gives "João S. (7)", for a pupil who has left and whose name someone else now has."""
    name, mark = without_leaver_mark(name), f" ({number})"
    room = LONGEST_NAME - len(mark)
    return (name if len(name) <= room else f"{name[: room - 1].rstrip(' .')}.") + mark


def without_leaver_mark(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def _shortenings(name: str) -> Iterator[str]:
    if is_stand_in(name) and len(name) <= LONGEST_NAME:
        yield name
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
    for word in [*last, *middles]:  # too long to fit, and its initial is shared
        if len(first) + 4 < LONGEST_NAME <= len(first) + len(word):
            yield f"{f'{first} {word}'[: LONGEST_NAME - 1]}."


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
