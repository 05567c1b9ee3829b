"""Names, and lists of them, in the few columns that a row has."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from dados_server.i18n.translator import Translator
from dados_server.names import LONGEST_NAME
from dados_server.sessions.teacher.tables import FlagView
from dados_tui.widgets.fitting import cut, cut_names

_SHORTEST_NAME = 5

Classmates = tuple[str, ...]
"""The names that a shortened name must not be taken for."""


@lru_cache(maxsize=1024)
def told_apart(name: str, room: int, classmates: Classmates) -> str:
    """The name, shortened. Where two would both be Mariana, they are M.Silva and M.Sousa."""
    names = classmates if name in classmates else (*classmates, name)
    return cut_names(names, room)[names.index(name)]


def abridged(text: str, room: int) -> str:
    """A list or some sentences, without the items that do not fit."""
    if cell_len(text) <= room:
        return text
    kept = re.match(r".*(?=, )|.*\w\w\.(?= )", cut(text, room - len(" ...")))
    return f"{kept[0]} ..." if kept else cut(text, room)


def describe_flags(
    translator: Translator, flags: Sequence[FlagView], room: int, classmates: Classmates
) -> str:
    """In sentences if they fit, and else in a list."""
    text = " ".join(translator(f"teacher.need.{flag.need}", name=flag.name) for flag in flags)
    return text if cell_len(text) <= room else list_flags(translator, flags, room, classmates)


def list_flags(
    translator: Translator, flags: Sequence[FlagView], room: int, classmates: Classmates
) -> str:
    """The names shrink before any is left out."""
    for longest in range(LONGEST_NAME, _SHORTEST_NAME - 1, -1):
        names: dict[str, list[str]] = {}
        for flag in flags:
            word = translator(f"teacher.flag.{flag.need}")
            names.setdefault(word, []).append(told_apart(flag.name, longest, classmates))
        text = "; ".join(f"{word} {', '.join(each)}" for word, each in names.items())
        if cell_len(text) <= room:
            break
    return abridged(text, room)
