"""How far a slow job has got, for whoever is waiting for it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    place_in_queue: int = 0  # 1 is the next to start, and 0 has started.
    done: int = 0
    total: int = 0  # 0 until the job has said how much there is to do.


OnProgress = Callable[[Progress], None]


def ignore_progress(progress: Progress) -> None:
    """Stands in for a callback when nobody is watching."""
