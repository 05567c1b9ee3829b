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
    """Ana Rita Lopes, Ana Rita L., Ana Rita, Ana R., Ana: a middle name tells namesakes apart."""
    words = name.split()
    while len(words) > 1 and width(" ".join(words)) > room:
        last = words.pop()
        if not (last.endswith(".") or last.islower() or len(last) == 1):
            words.append(f"{last[0]}.")
        while len(words) > 1 and words[-1].islower():  # da, de, dos
            words.pop()
    return cut(" ".join(words), room)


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
