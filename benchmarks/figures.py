"""Medians with their spread, and how they stand against the targets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median

from dados_server.play.table import IDLE_SECONDS


@dataclass(frozen=True)
class Scale:
    """How much is measured. The defaults are those of the documented figures."""

    runs: int = 3
    seconds: float = 6  # of one run of play
    lab: int = 30
    school: int = 300
    crowds: tuple[int, ...] = (60, 90, 120, 150, 200, 300)
    browser_crowds: tuple[int, ...] = (300, 600, 1000, 1200)
    browser_seconds: float = 10  # of one run of play
    seconds_between_intents: float = 1.5  # at a table of two browsers
    seconds_to_type_a_key: float = 0.5  # of a pupil's own name
    most_turns: int = 15  # that a game has had when the measuring starts
    seconds_to_settle: float = IDLE_SECONDS + 5
    connections: int = 2000
    classes: int = 25  # in one stored year
    lessons: int = 40  # that each class has in a year
    pupils: int = 16  # simulated ones, of each kind
    rounds: int | None = None  # of their games, if not the preset's
    seed: int = 1


TINY = Scale(
    runs=1,
    seconds=1,
    lab=4,
    school=4,
    crowds=(4,),
    browser_crowds=(4,),
    browser_seconds=0.5,
    seconds_between_intents=0.02,
    seconds_to_type_a_key=0,
    most_turns=3,
    seconds_to_settle=0,
    connections=8,
    classes=1,
    lessons=1,
    pupils=1,
    rounds=1,
)
"""Shows that everything runs. Its figures mean nothing."""


def p95_ms(seconds: Sequence[float]) -> float:
    return 1000 * sorted(seconds)[ceil(0.95 * len(seconds)) - 1]


def report(
    name: str,
    runs: Iterable[float],
    unit: str,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
) -> float:
    """Print the median, the lowest and the highest. Gives the median."""
    values = sorted(runs)
    middle = median(values)
    spread = f"({_short(values[0])} to {_short(values[-1])})" if len(values) > 1 else ""
    verdict = ""
    if at_most is not None:
        verdict = f"{'met' if middle <= at_most else 'MISSED'}: at most {at_most:g}"
    elif at_least is not None:
        verdict = f"{'met' if middle >= at_least else 'MISSED'}: at least {at_least:g}"
    print(f"  {name:<52}{_short(middle):>7} {unit:<6}{spread:<18}{verdict}".rstrip(), flush=True)
    return middle


def _short(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
