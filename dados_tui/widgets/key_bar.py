"""The bottom row: the keys that work now. Textual's `Footer` costs a widget for each key."""

from typing import NamedTuple

from textual import events
from textual.content import Content

from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.translating import translator_of

_ON_THE_RIGHT = ("f1", "f2", "escape")
_KEYS_WITH_WORDS = {"space": "key.space", "down": "key.arrows", "right": "key.arrows"}
_GAP = 2
_MOST_STATES = 16


class _Label(NamedTuple):
    key: str
    name: str
    meaning: str

    @property
    def width(self) -> int:
        return len(self.name) + 1 + len(self.meaning)


class KeyBar(TextWidget):
    """It lists the active bindings, whose descriptions are keys of the catalogue."""

    def __init__(self) -> None:
        super().__init__()
        self._labels: tuple[_Label, ...] = ()
        self._known: list[tuple[object, tuple[_Label, ...]]] = []

    def show(self, state: object = None) -> None:
        """Asking for the active bindings is slow, so it is done once for each `state`."""
        situation = (state, translator_of(self).language)
        wanted = next((labels for seen, labels in self._known if seen == situation), None)
        if wanted is None:
            wanted = self._active_labels()
            if state is not None:
                self._known = [(situation, wanted), *self._known[:_MOST_STATES]]
        if wanted != self._labels:
            self._labels = wanted
            self.refresh()

    def _active_labels(self) -> tuple[_Label, ...]:
        translator = translator_of(self)
        labels: dict[str, _Label] = {}
        for key, (_, binding, enabled, _) in self.screen.active_bindings.items():
            if binding.show and enabled and binding.action not in labels:
                word = _KEYS_WITH_WORDS.get(key)
                name = translator(word) if word else binding.key_display or _key_name(key)
                labels[binding.action] = _Label(key, name, translator(binding.description))
        return tuple(labels.values())

    def render(self) -> Content:
        parts: list[str | tuple[str, str]] = []
        end = 0
        for x, label in self._places():
            parts += [" " * (x - end), (label.name, "bold $accent"), f" {label.meaning}"]
            end = x + label.width
        return Content.assemble(*parts)

    def on_click(self, event: events.Click) -> None:
        for x, label in self._places():
            if event.chain == 1 and x <= event.x < x + label.width:
                self.app.simulate_key(label.key)

    def _places(self) -> list[tuple[int, _Label]]:
        """When the row is short of room, F2 is left out, then F1, then the last on the left."""
        left = [each for each in self._labels if each.key not in _ON_THE_RIGHT]
        right = [each for key in _ON_THE_RIGHT for each in self._labels if each.key == key]
        while len(right) > 1 and _width(left + right) > self.size.width:
            del right[-2]
        while left and _width(left + right) - _GAP >= self.size.width:
            del left[-1]
        start_of_right = max(_width(left), self.size.width - _width(right)) + 1
        return [
            (start + _width(group[:index]), label)
            for start, group in ((1, left), (start_of_right, right))
            for index, label in enumerate(group)
        ]


def _width(labels: list[_Label]) -> int:
    return sum(label.width + _GAP for label in labels)


def _key_name(key: str) -> str:
    return {"escape": "Esc", "plus": "+"}.get(key, key.capitalize())
