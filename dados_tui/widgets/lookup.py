"""Quick ways for a busy screen to reach and to hide its widgets."""

from functools import cached_property
from typing import TypeVar

from textual.dom import DOMNode
from textual.widget import Widget

W = TypeVar("W", bound=Widget)


def fixed_widget(kind: type[W], selector: str | None = None) -> cached_property[W]:
    """Like Textual's `getters.query_one`, but it looks only once, so the widget has to stay."""

    def find(screen: DOMNode) -> W:
        return screen.query_one(selector or kind.__name__, kind)

    return cached_property(find)


def set_displayed(widget: Widget, displayed: bool) -> None:
    """Setting `display` can cost a layout even if nothing changes."""
    if widget.display != displayed:
        widget.display = displayed
