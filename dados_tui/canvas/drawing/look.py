"""What a terminal can show: colour, no colour, or only ASCII."""

import unicodedata
from enum import StrEnum
from functools import lru_cache

_BARE_TERMINALS = ("dumb", "vt52", "vt100", "vt102", "vt220")
_STAND_INS = {
    **dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝", "+"),
    **dict(zip("─═│║▀▄█▌▐●■▲▬×€", '-=||".###O#^=xE', strict=True)),
}


class Look(StrEnum):
    COLOUR = "colour"
    PLAIN = "plain"  # the terminal's own two colours, light or dark
    ASCII = "ascii"

    @classmethod
    def suited_to(cls, term: str) -> "Look":
        return cls.ASCII if term.lower() in _BARE_TERMINALS else cls.COLOUR

    @property
    def next(self) -> "Look":
        looks = list(Look)
        return looks[(looks.index(self) + 1) % len(looks)]


@lru_cache(maxsize=512)
def in_ascii(cell: str) -> str:
    """One ASCII character for one cell, so that nothing moves."""
    first = _STAND_INS.get(cell) or unicodedata.normalize("NFKD", cell)[:1]
    return first if first.isascii() and first else "?"
