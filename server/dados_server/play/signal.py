"""Tells whoever is looking that something changed."""

from collections.abc import Callable

Watcher = Callable[[], None]


class Signal:
    """Watchers run at once and inside the caller, so they only take note."""

    def __init__(self) -> None:
        self._watchers: dict[Watcher, None] = {}

    def watch(self, watcher: Watcher) -> None:
        self._watchers[watcher] = None

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)

    def fire(self) -> None:
        for watcher in list(self._watchers):
            watcher()
