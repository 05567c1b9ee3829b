"""The palette. Colours are numbers in the 256-colour table, which every client has."""

from functools import cache
from typing import NamedTuple


class Ink(NamedTuple):
    colour: int
    ground: int | None = None  # None keeps whatever is underneath
    bold: bool = False
    inverse: bool = False  # how the ground shows in a look without colour


@cache
def over(ink: Ink, underneath: Ink) -> Ink:
    if ink.ground is not None:
        return ink
    return Ink(ink.colour, underneath.ground, ink.bold, underneath.inverse)


BLACK, WHITE = 16, 231
NIGHT, SLATE, CREAM, YELLOW = 17, 24, 230, 220

PAGE = Ink(WHITE, NIGHT)
TEXT = Ink(WHITE)
STRONG = Ink(WHITE, bold=True)
FAINT = Ink(110)
ACCENT = Ink(YELLOW, bold=True)
GOOD = Ink(120, bold=True)
TROUBLE = Ink(217, bold=True)
BAR = Ink(WHITE, SLATE)
CHOSEN = Ink(BLACK, YELLOW, inverse=True)
ALERT = Ink(WHITE, 124, bold=True, inverse=True)
FIELD = Ink(BLACK, WHITE, inverse=True)
PAPER = Ink(BLACK, CREAM)
PENCIL = Ink(BLACK)

# The table's nearest to #E69F00, #56B4E9 and #CC79A7, which colour-blind pupils can tell apart.
SEAT_COLOURS = (214, 74, 175)


def seat_ink(seat: int) -> Ink:
    return Ink(BLACK, SEAT_COLOURS[seat], inverse=True)
