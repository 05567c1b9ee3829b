"""Decides which repeats of a key are accidents: a double press, or a key that is held down.

A terminal does not say when a key is released, so all that we have is the time between presses.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from dados_tui.runtime.keyboard import Input, Press

DOUBLE_PRESS_SECONDS = 0.35
FIRST_REPEAT_SECONDS = 0.8
"""A held key waits up to this long before it starts to repeat."""
NEXT_REPEAT_SECONDS = 0.1
"""From then on, it repeats at least this often."""


@dataclass(frozen=True)
class Arrival:
    input: Input
    time: float
    gap: float = inf
    """Seconds since the input before it, if that was the same key."""

    def followed_by(self, input: Input, time: float) -> "Arrival":
        if isinstance(input, Press) and input == self.input:
            return Arrival(input, time, time - self.time)
        return Arrival(input, time)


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
        case _:
            could_harm = False
    if not could_harm or arrival.gap > FIRST_REPEAT_SECONDS:
        return Verdict.DELIVER
    return Verdict.DROP if arrival.gap < DOUBLE_PRESS_SECONDS else Verdict.DROP_IF_REPEATED
