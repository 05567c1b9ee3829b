"""The base of the widgets that show one picture, as large as their size allows."""

from collections.abc import Sequence

from textual.strip import Strip
from textual.widget import Widget

from dados_tui.widgets.cached import LineWidget


def has_colour(widget: Widget) -> bool:
    return not widget.app.has_class("-no-colour")


class Picture(LineWidget):
    ALLOW_SELECT = False

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        """The whole picture. It should come from a cache, so that all apps share its lines."""
        raise NotImplementedError

    def lines(self, width: int, height: int) -> Sequence[Strip]:
        return self.draw(width, height, has_colour(self))
