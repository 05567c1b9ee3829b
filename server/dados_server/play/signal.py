"""Tells whoever is looking that something changed."""

from collections.abc import Callable

Watcher = Callable[[], None]


class Signal:
    """Watchers are called straight from `fire`, so they should only schedule their work."""

    def __init__(self) -> None:
        self._watchers: dict[Watcher, None] = {}

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    def watch(self, watcher: Watcher) -> None:
        self._watchers[watcher] = None

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)

    def fire(self) -> None:
        for watcher in list(self._watchers):
            watcher()
