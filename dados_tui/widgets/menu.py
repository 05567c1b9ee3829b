"""A list of things to choose from, each of which may have a key of its own."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from dados_tui.runtime.cycles import use_plain_caches
from dados_tui.widgets.picture import has_colour


class MenuItem(NamedTuple):
    value: Hashable
    label: str | Content
    key: str = ""
    enabled: bool = True


class Menu(OptionList):
    """The highlight keeps to its item while others come and go. `chosen` is that item's value."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id, markup=False, compact=True)
        use_plain_caches(self)
        self._items: Sequence[MenuItem] = ()

    @property
    def chosen(self) -> Hashable:
        return None if self.highlighted is None else self._items[self.highlighted].value

    def show(self, items: Sequence[MenuItem]) -> None:
        """If the highlighted item has gone, nothing is highlighted, so Enter does nothing."""
        if _looks(items) == _looks(self._items):
            return
        chosen, scroll, self._items = self.chosen, self.scroll_y, items
        keyed = any(item.key for item in items)
        self.set_options(Option(_prompt(item, keyed), disabled=not item.enabled) for item in items)
        self.scroll_y = scroll
        self.highlight(chosen)

    def highlight(self, value: Hashable) -> None:
        found = (i for i, item in enumerate(self._items) if item.enabled and item.value == value)
        self.highlighted = next(found, None)

    def action_page_up(self) -> None:
        """Textual drops the highlight when only disabled items lie beyond the page."""
        super().action_page_up()  # type: ignore[no-untyped-call]
        if self.highlighted is None:
            self.action_first()

    def action_page_down(self) -> None:
        super().action_page_down()  # type: ignore[no-untyped-call]
        if self.highlighted is None:
            self.action_last()

    def render_line(self, y: int) -> Strip:
        """An arrow marks the highlight. With no colour, a dash marks what is disabled."""
        line, index = super().render_line(y), y + self.scroll_offset.y
        if has_colour(self):
            return _marked(line, ">") if index == self.highlighted else line
        if index == self.highlighted:  # Textual ignores `reverse` in an option's CSS.
            return _marked(line, ">").apply_style(Style(reverse=True))
        disabled = index < len(self._items) and not self._items[index].enabled
        return _marked(line, "-") if disabled else line

    def on_key(self, event: events.Key) -> None:
        for index, item in enumerate(self._items):
            if item.key and item.key == (event.character or "").lower():
                event.stop()
                if item.enabled:
                    self.highlighted = index
                    self.action_select()

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1:  # The first click of the two was meant for the screen before.
            event.prevent_default()


def _marked(line: Strip, mark: str) -> Strip:
    return Strip([Segment(mark, next(iter(line)).style), *line.crop(1)], line.cell_length)


def _looks(items: Sequence[MenuItem]) -> list[tuple[object, ...]]:
    return [(item.value, str(item.label), item.key, item.enabled) for item in items]


def _prompt(item: MenuItem, keyed: bool) -> Content:
    key = f"{item.key.upper():1}  " if keyed else ""
    return Content.assemble("  ", (key, "bold"), item.label)
