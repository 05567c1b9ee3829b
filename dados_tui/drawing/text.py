"""Text as terminal cells: measuring, cutting and wrapping it."""

import re
from functools import lru_cache

from rich.cells import get_character_cell_size

_NOT_ONE_CELL = re.compile(r"[^ -~\xa0-\xac\xae-\u02ff€─-●]")


def cells(text: str) -> list[str]:
    """One item a column: a wide character is followed by "", and an accent joins its letter."""
    if not _NOT_ONE_CELL.search(text):
        return list(text)
    found: list[str] = []
    for character in text:
        size = get_character_cell_size(character)
        if not character.isprintable():
            found.append(" " if character.isspace() else "?")
        elif size:
            found += [character, ""][:size]
        elif found:
            found[-1 if found[-1] else -2] += character
    return found


def width(text: str) -> int:
    return len(cells(text)) if _NOT_ONE_CELL.search(text) else len(text)


def cut(text: str, room: int) -> str:
    """At most `room` cells; a full stop marks what was shortened."""
    if width(text) <= room:
        return text
    kept = cells(text)[:room]
    while kept and kept.pop() == "":
        pass
    return "".join(kept).rstrip() + "." if room > 0 else ""


def cut_name(name: str, room: int) -> str:
    """As people shorten names: Ana Sofia Lopes, Ana Sofia L., Ana L., Ana."""
    *given, last = name.split() or [""]
    forms = [name, *(" ".join([*given[:n], f"{last[0]}."]) for n in range(len(given), 0, -1))]
    fitting = (form for form in forms if width(form) <= room)
    return next(fitting, None) or cut(given[0] if given else last, room)


def pad(text: str, room: int) -> str:
    """Exactly `room` cells."""
    text = cut(text, room)
    return text + " " * (room - width(text))


@lru_cache(maxsize=256)
def wrap(text: str, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in re.split(r" (?!€)", paragraph):
            if lines[-1] and width(lines[-1]) + 1 + width(word) > room:
                lines.append("")
            lines[-1] += f" {word}" if lines[-1] else word
    return tuple(lines)
