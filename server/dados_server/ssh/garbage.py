"""Keeps Python's cycle collector from stopping every game while it walks through every app."""

import gc

THRESHOLDS = (2000, 3, 3)
DEPARTURES_IF_EMPTY = 20
DEPARTURES_IF_BUSY = 10_000


class Sweeper:
    """What survives a full collection is frozen, so the next looks only at what is new.

    A cycle that ends after being frozen stays in memory until a sweep, which does walk everything.
    Apps and connections break theirs as they end, which leaves a few kilobytes of each. For those
    we sweep when the last player has left and nobody can notice, or else once in a long while.
    """

    def __init__(self) -> None:
        self._usual_thresholds = gc.get_threshold()
        self._departures = 0

    def start(self) -> None:
        gc.set_threshold(*THRESHOLDS)
        gc.callbacks.append(self._freeze_survivors)
        gc.freeze()

    def stop(self) -> None:
        """What is frozen stays so: collecting it would only delay the exit."""
        gc.callbacks.remove(self._freeze_survivors)
        gc.set_threshold(*self._usual_thresholds)

    def note_departure(self, remaining: int) -> None:
        self._departures += 1
        if self._departures >= (DEPARTURES_IF_BUSY if remaining else DEPARTURES_IF_EMPTY):
            self._departures = 0
            gc.unfreeze()
            gc.collect()

    def _freeze_survivors(self, phase: str, info: dict[str, int]) -> None:
        if phase == "stop" and info["generation"] == 2:
            gc.freeze()
