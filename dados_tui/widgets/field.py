"""A one-line text field."""

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from dados_tui.runtime.cycles import detach_helpers
from dados_tui.widgets.cached import Cached, blank_line, finished_line


class Field(Cached, Input):
    """Textual's `Input`, without the blinking and the layouts that cost a server its idle time."""

    virtual_size = Reactive(Size(0, 0), layout=False)
    is_idle = Reactive(False)
    """An idle field cannot be seen, but it keeps the focus."""

    _cursor: Style | None = None

    def __init__(self, value: str = "", *, limit: int = 40, id: str | None = None) -> None:
        super().__init__(value, validate_on=[], select_on_focus=False, compact=True, id=id)
        self.cursor_blink = False
        self._limit = limit

    def on_unmount(self) -> None:
        detach_helpers(self)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """A priority binding, such as `?` for help, works while text is being typed."""
        return False

    def render_afresh(self, crop: Region) -> list[Strip]:
        filters = tuple(self.get_line_filters())
        if self.is_idle and isinstance(self.parent, Widget):
            return [blank_line(crop.width, self.parent.rich_style, filters)] * crop.height
        if not self._is_plain_text() or crop != self.outer_size.region or crop.height != 1:
            return super().render_afresh(crop)
        # This is the usual case, for which `Input` itself would take a third of a key's time.
        indent, place = self.styles.padding.left, self.cursor_position
        style = self.rich_style
        cursor = self._cursor_style() if self.has_focus else style
        text = self.value + " " * (crop.width - indent - len(self.value))
        before, under, after = " " * indent + text[:place], text[place], text[place + 1 :]
        pieces = [Segment(before, style), Segment(under, style + cursor), Segment(after, style)]
        return [finished_line([piece for piece in pieces if piece.text], crop.width, filters)]

    def notify_style_update(self) -> None:
        self._cursor = None
        super().notify_style_update()

    def _cursor_style(self) -> Style:
        """Textual would work it out afresh after each key."""
        if self._cursor is None:
            self._cursor = self.get_component_rich_style("input--cursor")
        return self._cursor

    def _is_plain_text(self) -> bool:
        fits = len(self.value) < self.outer_size.width - self.styles.gutter.width
        is_adorned = self.placeholder or self.password or not self.selection.is_empty
        return fits and self.value.isascii() and not is_adorned

    def replace(self, text: str, start: int, end: int) -> None:
        """What does not fit is cut off, and a paste cannot bring control characters in."""
        if len(text) > 1:
            text = "".join(each if each.isprintable() else " " for each in text)
        room = self._limit - len(self.value) + abs(end - start)
        super().replace(text[: max(room, 0)], start, end)

    def type_at_end(self, text: str) -> None:
        self.action_end()
        self.insert_text_at_cursor(text)

    def show(self, text: str) -> None:
        """Take the session's text without sending it back as if it had been typed."""
        if text != self.value:
            from_end = len(self.value) - self.cursor_position if len(text) == len(self.value) else 0
            with self.prevent(Input.Changed):
                self.value = text
            self.cursor_position = len(text) - from_end
