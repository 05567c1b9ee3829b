"""Widgets that cost nothing in a frame that does not change them, and little in one that does.

For every frame, Textual asks every widget on the screen for all of its lines, and each works out
its colours and its size afresh. On the game screen that would be most of what a key costs.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from rich.segment import Segment
from rich.style import Style
from textual.color import TRANSPARENT
from textual.content import Content, Span
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from dados_tui.runtime.cycles import use_plain_caches

# Textual takes a widget's CSS from the first of its bases that is a widget, so a mixin is not one.
if TYPE_CHECKING:
    _Mixin = Widget
else:
    _Mixin = object


class Cached(_Mixin):
    """Gives the same lines until it is refreshed. Put it first among a widget's bases."""

    _kept_for: object = None
    _kept_lines: list[Strip]
    _own_style: Style | None = None

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        use_plain_caches(self)

    @property
    def rich_style(self) -> Style:
        if self._own_style is None:
            self._own_style = super().rich_style
        return self._own_style

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._kept_for = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._kept_for = self._own_style = None
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        wanted_for = (crop, self.outer_size, self.get_line_filters())
        if wanted_for != self._kept_for:
            self._kept_lines, self._kept_for = self.render_afresh(crop), wanted_for
        return self._kept_lines

    def render_afresh(self, crop: Region) -> list[Strip]:
        return super().render_lines(crop)


class LineWidget(Cached, Widget):
    """It gives all its lines at once. A line from a cache is styled only once for all apps."""

    def lines(self, width: int, height: int) -> Sequence[Strip]:
        """What is missing is left blank, so without this the widget is a plain container."""
        return ()

    @property
    def size(self) -> Size:
        """Textual would look the widget up in its screen's layout, at each use."""
        (width, height), gutter = self.outer_size, self.styles.gutter
        return Size(max(0, width - gutter.width), max(0, height - gutter.height))

    def render_line(self, y: int) -> Strip:
        lines = self.lines(*self.size)
        line = lines[y] if y < len(lines) else Strip.blank(0)
        return line.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def render_afresh(self, crop: Region) -> list[Strip]:
        padding, outer = self.styles.padding, self.outer_size
        if crop != outer.region or self.styles.gutter != padding:
            return super().render_afresh(crop)  # it is partly hidden, or it has a border
        width, height = self.size
        inside, blank = self.lines(width, height)[:height], Strip.blank(width)
        lines = [*[blank] * padding.top, *inside, *[blank] * outer.height][: outer.height]
        how = (padding.left, width, outer.width, self.rich_style, tuple(self.get_line_filters()))
        return [_finished(_SameLine(line), *how) for line in lines]


class TextWidget(LineWidget):
    """It shows the `Content` that `render` gives, aligned as its CSS says, and never wraps it."""

    def render(self) -> Content:
        raise NotImplementedError

    def lines(self, width: int, height: int) -> Sequence[Strip]:
        content, styles = self.render(), self.styles
        lines = _aligned_lines(content.plain, tuple(content.spans), styles.text_align, width)
        spare = max(0, height - len(lines))
        above = {"top": 0, "middle": spare // 2, "bottom": spare}[styles.content_align_vertical]
        return [Strip.blank(width)] * above + lines


@lru_cache(maxsize=512)
def _aligned_lines(text: str, spans: tuple[Span, ...], align: str, width: int) -> list[Strip]:
    """All apps have the one theme, so a style such as `$accent` means the same in each."""
    lines = []
    for content in Content(text, list(spans)).split():
        spare = max(0, width - content.cell_length)
        before = " " * {"center": spare // 2, "right": spare}.get(align, 0)
        pieces = (Segment(piece, style.rich_style) for piece, style in content.render(end=""))
        lines.append(Strip(piece for piece in (Segment(before), *pieces) if piece.text))
    return lines


class _FinishedLine(Strip):
    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """A `Strip` that is left whole would cache itself, and so outlive its use."""
        cuts = list(cuts)
        whole = cuts and cuts[0] == self.cell_length
        return [self] if whole else super().divide(cuts)


def finished_line(segments: list[Segment], width: int, filters: Iterable[LineFilter]) -> Strip:
    """A line that does not come from Textual's `render_lines` has yet to get the app's look."""
    for look in filters:
        segments = look.apply(segments, TRANSPARENT)
    return _FinishedLine(segments, width)


@lru_cache(maxsize=256)
def blank_line(width: int, style: Style, filters: tuple[LineFilter, ...]) -> Strip:
    return finished_line([Segment(" " * width, style)], width, filters)


class _SameLine:
    """Lets a line be a cache's key. Comparing what two lines hold would be too slow."""

    def __init__(self, line: Strip) -> None:
        self.line = line

    def __hash__(self) -> int:
        return id(self.line)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameLine) and other.line is self.line


@lru_cache(maxsize=4096)
def _finished(
    same: _SameLine,
    indent: int,
    width: int,
    outer_width: int,
    style: Style,
    filters: tuple[LineFilter, ...],
) -> Strip:
    # A `Strip` is slow to make, so the steps in between work on its segments.
    segments = Segment.adjust_line_length(list(same.line), width, pad=False)
    segments = Segment.adjust_line_length([Segment(" " * indent), *segments], outer_width)
    styled = Segment.apply_style((each for each in segments if each.text), style)
    return finished_line(list(styled), outer_width, filters)
