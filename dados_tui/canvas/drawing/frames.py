"""A screen that is its app's only widget, and so can do without Textual's compositor.

The compositor resends each changed row from its left edge, spells out every style in full, waits
for a timer, and takes several times as long as everything else that a key causes.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from rich.color import ColorSystem
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

Run = tuple[str, Style]


class Span(NamedTuple):
    y: int
    start: int
    end: int


class Frame(CompositorUpdate):
    def __init__(self, text: str) -> None:
        self._text = text

    def render_segments(self, console: Console) -> str:
        return self._text


class SoleScreen(Screen[None]):
    """A subclass says what a span holds, and calls `send` with the spans that have changed."""

    sent_at: Size | None = None
    """The size of the last whole frame; None if the terminal may have lost it."""

    @classmethod
    def _get_component_classes(cls) -> frozenset[str]:  # type: ignore[override]
        """Textual would make a node, which is a cycle, to style a selection that cannot be made."""
        return frozenset()

    def refresh(self, *args: Any, **options: Any) -> Self:
        self.sent_at = None
        return super().refresh(*args, **options)

    def runs(self, span: Span) -> Iterable[Run]:
        raise NotImplementedError

    def send(self, spans: Iterable[Span]) -> None:
        pieces, current = [], None
        for span in spans:
            pieces.append(f"\x1b[{span.y + 1};{span.start + 1}H")
            for text, style in self.runs(span):
                if style is not current:
                    codes = style._ansi or Strip.render_ansi(style, ColorSystem.EIGHT_BIT)
                    pieces.append(f"\x1b[0;{codes}m")
                    current = style
                pieces.append(text)
        if pieces:
            self.app._display(self, Frame("".join(pieces) + "\x1b[0m"))  # type: ignore[arg-type]

    def send_all(self) -> None:
        if not self.app._batch_count:  # while the app starts, Textual would throw it away
            width, height = self.sent_at = self.app.size
            self.send(Span(y, 0, width) for y in range(height))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The same runs, for Textual's screenshots."""
        spans = (Span(y, crop.x, crop.right) for y in crop.line_range)
        return [Strip([Segment(*run) for run in self.runs(span)]) for span in spans]

    def _compositor_refresh(self) -> None:
        """Textual asks several times over for a new screen, and again after a resize."""
        self._dirty_widgets.clear()
        self._compositor._dirty_regions.clear()
        if self.sent_at != self.app.size:
            self.send_all()
