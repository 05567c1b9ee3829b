"""A screen that costs little: it has no hidden widgets, and its background is one shared line."""

from typing import TypeVar

from rich.style import Style
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from dados_tui.runtime.cycles import detach_helpers, drop_unfinished_work, use_plain_caches

R = TypeVar("R")


class BareScreen(Screen[R]):
    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        use_plain_caches(self)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks for the whole background in every frame, even if widgets cover it."""
        background = self.styles.background
        if background.a < 1 or self.styles.border:
            return super().render_lines(crop)
        line = Strip.blank(crop.width, Style(bgcolor=background.rich_color))
        for look in self.get_line_filters():
            line = line.apply_filter(look, background)
        return [line] * crop.height

    def on_unmount(self) -> None:
        detach_helpers(self)
        drop_unfinished_work(self)

    def _extend_compose(self, widgets: list[Widget]) -> None:
        # Private: nothing public leaves out the tooltip and the rack for toasts. We use neither,
        # and they would be a quarter of the widgets that a login makes.
        pass
