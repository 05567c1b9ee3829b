"""A screen that costs little: it has no hidden widgets, and its background is one shared line."""

from functools import lru_cache
from typing import TypeVar

from rich.style import Style
from textual.color import Color
from textual.css.query import NoMatches
from textual.filter import LineFilter
from textual.geometry import Region
from textual.reactive import var
from textual.screen import Screen
from textual.selection import Selection
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Tooltip

from dados_tui.runtime.cycles import detach_helpers, drop_unfinished_work, use_plain_caches

R = TypeVar("R")
W = TypeVar("W", bound=Widget)


class BareScreen(Screen[R]):
    # Textual would call this one's watcher as each screen starts, though nothing can be selected.
    selections: var[dict[Widget, Selection]] = var(dict, init=False)

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        use_plain_caches(self)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks for the whole background in every frame, even if widgets cover it."""
        background = self.styles.background
        if background.a < 1 or self.styles.border:
            return super().render_lines(crop)
        return [_background(crop.width, background, tuple(self.get_line_filters()))] * crop.height

    def get_child_by_type(self, expect_type: type[W]) -> W:
        """Textual looks for the tooltip at each key, and its own error describes every widget."""
        if expect_type is Tooltip:
            raise NoMatches("There is no tooltip.")
        return super().get_child_by_type(expect_type)

    def on_unmount(self) -> None:
        detach_helpers(self)
        drop_unfinished_work(self)

    def _extend_compose(self, widgets: list[Widget]) -> None:
        # Private: nothing public leaves out the tooltip and the rack for toasts. We use neither,
        # and they would be a quarter of the widgets that a login makes.
        pass


@lru_cache(maxsize=64)
def _background(width: int, colour: Color, filters: tuple[LineFilter, ...]) -> Strip:
    line = Strip.blank(width, Style(bgcolor=colour.rich_color))
    for look in filters:
        line = line.apply_filter(look, colour)
    return line
