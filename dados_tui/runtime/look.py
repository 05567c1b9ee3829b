"""What a terminal can show (colour, no colour, or only ASCII), and the filter that keeps to it."""

from enum import StrEnum
from functools import cache, lru_cache

from rich.color import Color
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter

from dados_tui.runtime.glyphs import in_ascii, in_safe_glyphs

_BARE_TERMINALS = ("dumb", "vt52", "vt100", "vt102", "vt220")
# The first 16 colours are left out, because each terminal has its own idea of them.
_XTERM_COLOURS = {Color.from_ansi(number).get_truecolor(): number for number in range(16, 256)}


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


class LookFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._retype = in_ascii if look is Look.ASCII else in_safe_glyphs
        self._restyle = _in_256_colours if look is Look.COLOUR else _without_colour

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        retype, restyle = self._retype, self._restyle
        return [Segment(retype(text), style and restyle(style)) for text, style, _ in segments]


@cache
def filter_for(look: Look) -> LookFilter:
    """Apps share it, because Textual caches a filtered line under the filter that made it."""
    return LookFilter(look)


@lru_cache(maxsize=4096)
def _in_256_colours(style: Style) -> Style:
    return style + Style.from_color(_indexed(style.color), _indexed(style.bgcolor))


@lru_cache(maxsize=4096)
def _without_colour(style: Style) -> Style:
    """The meta stays, because it tells a widget which of its rows was clicked."""
    return Style(bold=style.bold, reverse=style.reverse, underline=style.underline, meta=style.meta)


def _indexed(colour: Color | None) -> Color | None:
    return _nearest(colour.triplet) if colour and colour.triplet else colour


@lru_cache(maxsize=1024)
def _nearest(wanted: ColorTriplet) -> Color:
    """Rich's own conversion misses some colours that are exactly in the table, such as greys."""

    def distance(other: ColorTriplet) -> int:
        return sum((one - two) ** 2 for one, two in zip(wanted, other, strict=True))

    return Color.from_ansi(
        _XTERM_COLOURS.get(wanted) or _XTERM_COLOURS[min(_XTERM_COLOURS, key=distance)]
    )
