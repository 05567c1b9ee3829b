"""Widgets that cost nothing in a frame that does not change them.

For every frame, Textual asks every widget on the screen for all of its lines, and each works out
its colours and its size afresh. On the game screen that was most of what a key cost.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from rich.style import Style
from textual.color import TRANSPARENT
from textual.containers import Horizontal, Vertical
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

# Textual takes a widget's styles from its first base that is a widget, so a mixin must not be one.
if TYPE_CHECKING:
    _Mixin = Widget
else:
    _Mixin = object


class Cached(_Mixin):
    """Gives the same lines until it is refreshed. Put it first among a widget's bases."""

    _drawn_for: object = None
    _drawn: list[Strip]
    _own_style: Style | None = None

    @property
    def size(self) -> Size:
        (width, height), gutter = self.outer_size, self.styles.gutter
        return Size(max(0, width - gutter.width), max(0, height - gutter.height))

    @property
    def rich_style(self) -> Style:
        if self._own_style is None:
            self._own_style = super().rich_style
        return self._own_style

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._drawn_for = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._drawn_for = self._own_style = None
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        wanted_for = (crop, self.outer_size, self.get_line_filters())
        if wanted_for != self._drawn_for:
            self._drawn, self._drawn_for = self.render_afresh(crop), wanted_for
        return self._drawn

    def render_afresh(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop)


class LineWidget(Cached, Widget):
    """It gives all its lines at once. One that comes from a cache is styled only once for all."""

    def lines(self, width: int, height: int) -> Sequence[Strip]:
        """Missing lines and cells are left blank. The widget may have padding, but no border."""
        raise NotImplementedError

    def render_afresh(self, crop: Region) -> list[Strip]:
        lines = self._styled_lines()[crop.y : crop.bottom]
        lines = [line.crop(crop.x, crop.right) for line in lines]
        for look in self.get_line_filters():
            lines = [line.apply_filter(look, TRANSPARENT) for line in lines]
        return lines

    def _styled_lines(self) -> list[Strip]:
        (width, height), style, padding = self.outer_size, self.rich_style, self.styles.padding
        lines = self.lines(*self.size)[: self.size.height]
        if padding.left:
            lines = [Strip.join([Strip.blank(padding.left), line]) for line in lines]
        blank = Strip.blank(width)
        lines = [*[blank] * padding.top, *lines, *[blank] * height][:height]
        return [line.adjust_cell_length(width).apply_style(style) for line in lines]


class Column(Cached, Vertical):
    pass


class Row(Cached, Horizontal):
    pass
