"""Decides which repeats of a key are accidents: a double press, or a key that is held down.

A terminal does not say when a key is released, so all that we have is the time between presses.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf

from dados_tui.runtime.keyboard import Input, Mouse, Press

DOUBLE_PRESS_SECONDS = 0.35
FIRST_REPEAT_SECONDS = 0.8
"""A held key waits up to this long before it starts to repeat."""
NEXT_REPEAT_SECONDS = 0.1
"""From then on, it repeats at least this often."""
STALE_SECONDS = 0.2
"""A held key that has waited this long is dropped, or it would go on acting after its release."""
LONG_RUN = 12
OVERDUE_SECONDS = 1.0
"""A server that is this far behind cannot time keys, so it takes a long run for a held key."""


@dataclass(frozen=True)
class Arrival:
    input: Input
    time: float
    gap: float = inf
    """Seconds since the input before it, if that was the same."""
    repeats: int = 0
    """How many times in a row it has come again."""
    quick_repeats: int = 0
    """How many of those came with no pause, and over how many seconds."""
    quick_seconds: float = 0

    def followed_by(self, input: Input, time: float) -> "Arrival":
        if input != self.input:
            return Arrival(input, time)
        again = Arrival(input, time, time - self.time, self.repeats + 1)
        if again.gap >= DOUBLE_PRESS_SECONDS:
            return again
        seconds = self.quick_seconds + again.gap
        return replace(again, quick_repeats=self.quick_repeats + 1, quick_seconds=seconds)

    @property
    def text(self) -> str:
        key = self.input.key if isinstance(self.input, Press) else ""
        return key if len(key) == 1 else {"enter": "\n", "tab": "\t"}.get(key, "")

    @property
    def is_held(self) -> bool:
        """It repeats faster than a finger taps."""
        if self.quick_seconds < NEXT_REPEAT_SECONDS:
            # They came together, as a paste does, or a few taps that the network held up.
            return self.quick_repeats >= LONG_RUN and not self.text
        return self.quick_repeats >= max(3, self.quick_seconds / NEXT_REPEAT_SECONDS)

    def is_stale(self, now: float) -> bool:
        if self.is_held:
            return now - self.time > STALE_SECONDS
        return self.repeats >= LONG_RUN and not self.text and now - self.time > OVERDUE_SECONDS


class Verdict(Enum):
    DELIVER = auto()
    DROP = auto()
    DROP_IF_REPEATED = auto()  # within NEXT_REPEAT_SECONDS


def judge(arrival: Arrival, *, screen_changed: bool, in_text_area: bool) -> Verdict:
    """`screen_changed` says whether the last input that was delivered went to another screen."""
    match arrival.input:
        case Press("enter"):
            could_harm = screen_changed or not in_text_area
        case Press(key) if len(key) == 1:
            could_harm = screen_changed
        case Mouse("down"):
            could_harm = screen_changed and arrival.gap < DOUBLE_PRESS_SECONDS
        case _:
            could_harm = False
    if not could_harm or arrival.gap > FIRST_REPEAT_SECONDS:
        return Verdict.DELIVER
    return Verdict.DROP if arrival.gap < DOUBLE_PRESS_SECONDS else Verdict.DROP_IF_REPEATED
