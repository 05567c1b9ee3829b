"""The base of the widgets that show one picture, as large as their size allows."""

from collections.abc import Sequence

from textual.strip import Strip
from textual.widget import Widget


def has_colour(widget: Widget) -> bool:
    return not widget.app.has_class("-no-colour")


class Picture(Widget):
    ALLOW_SELECT = False

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        """The whole picture. This is called for every line, so it must come from a cache."""
        raise NotImplementedError

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        lines = self.draw(width, height, has_colour(self))
        line = lines[y] if y < len(lines) else Strip.blank(width)
        return line.apply_style(self.rich_style)
