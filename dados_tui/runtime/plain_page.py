"""A screen that is sent as ordinary terminal output, so that its text can be copied.

Textual places each row by itself. A terminal therefore copies a long line with a line break at the
end of every row, and with the spaces that pad it. It joins only the rows that it wrapped itself.
"""

from collections.abc import Iterable, Sequence

from rich.segment import Segment
from textual.color import BLACK
from textual.filter import LineFilter

# While an app hears of clicks, dragging the mouse selects nothing.
_MOUSE_OFF_AND_WRAPPING_ON = "\x1b[?1006l\x1b[?1000l\x1b[?7h"
_CLEAR = "\x1b[0m\x1b[H\x1b[2J"
LEAVE_PLAIN_PAGE = "\x1b[?7l\x1b[?1000h\x1b[?1006h"


class PlainPage:
    """Mix it into a screen. While that is on top, the driver sends `plain_lines` in its place."""

    plain_lines: Sequence[Segment] = ()

    def as_terminal_output(self, filters: Iterable[LineFilter]) -> str:
        """The filters keep to the app's look, and take control characters out of names."""
        lines = list(self.plain_lines)
        for line_filter in filters:
            lines = line_filter.apply(lines, BLACK)
        page = "\r\n".join(style.render(text) if style else text for text, style, _ in lines)
        return f"{_MOUSE_OFF_AND_WRAPPING_ON}{_CLEAR}{page}"
