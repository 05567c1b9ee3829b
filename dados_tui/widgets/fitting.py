"""Cutting, padding and wrapping text to a number of terminal cells."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, islice

from rich.cells import cell_len, chop_cells, set_cell_size

from dados_server.i18n.notation import NO_BREAK


def cut(text: str, room: int) -> str:
    """At most `room` cells. A full stop marks what was shortened."""
    if cell_len(text) <= room:
        return text
    return set_cell_size(text, room - 1).rstrip() + "." if room > 0 else ""


def cut_name(name: str, room: int) -> str:
    """Ana Rita Lopes, Ana Rita L., Ana Rita, Ana R., Ana: a middle name tells namesakes apart."""
    words = name.split()
    while len(words) > 1 and cell_len(" ".join(words)) > room:
        last = words.pop()
        if not (last.endswith(".") or last.islower() or len(last) == 1):
            words.append(f"{last[0]}.")
        while len(words) > 1 and words[-1].islower():  # Such as da, de and dos.
            words.pop()
    return cut(" ".join(words), room)


def cut_names(names: Sequence[str], room: int) -> list[str]:
    """As `cut_name`, but two people never get one name: not João S., but J.Silva and J.Sousa."""
    short = {name: cut_name(name, room) for name in names}
    for clash in [each for each, times in Counter(short.values()).items() if times > 1]:
        alike = [name for name in short if short[name] == clash]
        taken = set(short.values()) - {clash}
        own = [_own_word(name, alike) for name in alike]
        initials = [
            cut(f"{n[0]}.{word}" if word else n, room) for n, word in zip(alike, own, strict=True)
        ]
        if len(set(initials) - taken) < len(alike):
            numbered = (f"{cut(clash, room - len(str(n))).rstrip('. ')}{n}" for n in count(1))
            initials = list(islice((each for each in numbered if each not in taken), len(alike)))
        short.update(zip(alike, initials, strict=True))
    return [short[name] for name in names]


def _own_word(name: str, alike: Sequence[str]) -> str:
    shared = {word for other in alike if other != name for word in other.split()}
    return next(
        (word for word in name.split()[1:] if word not in shared and not word.islower()), ""
    )


def with_more_to_come(line: str, room: int) -> str:
    """Whole words make way for the dots, since half a number would read as another."""
    return f"{wrap(line, room - len(' ...'))[0]} ..."


def pad(text: str, room: int) -> str:
    """Exactly `room` cells."""
    return set_cell_size(cut(text, room), room)


@lru_cache(maxsize=512)
def wrap(text: str, room: int) -> tuple[str, ...]:
    """Textual's own wrapping breaks at no-break spaces, and so would split a calculation."""
    lines: list[str] = []
    for paragraph in text.replace(" €", f"{NO_BREAK}€").split("\n"):
        line: str | None = None
        for word in paragraph.split(" "):
            if line is not None and cell_len(f"{line} {word}") <= room:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            *whole, line = chop_cells(word, max(room, 2)) or [""]
            lines += whole
        lines.append(line or "")
    return tuple(line.replace(NO_BREAK, " ") for line in lines)
