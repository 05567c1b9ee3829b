"""Decides which repeats of a key are accidents: a double press, or a key that is held down.

A terminal does not say when a key is released, so all that we have is the time between presses.
"""

from dataclasses import dataclass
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


@dataclass(frozen=True)
class Arrival:
    input: Input
    time: float
    gap: float = inf
    """Seconds since the input before it, if that was the same."""
    repeats: int = 0
    """How many times it has come again in quick succession, and over how many seconds."""
    repeating_for: float = 0

    def followed_by(self, input: Input, time: float) -> "Arrival":
        gap = time - self.time if input == self.input else inf
        if gap >= DOUBLE_PRESS_SECONDS:
            return Arrival(input, time, gap)
        return Arrival(input, time, gap, self.repeats + 1, self.repeating_for + gap)

    @property
    def is_held(self) -> bool:
        """It repeats faster than a finger taps, and not all at once as in a paste."""
        at_most = self.repeats * NEXT_REPEAT_SECONDS
        return self.repeats >= 3 and NEXT_REPEAT_SECONDS <= self.repeating_for <= at_most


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
