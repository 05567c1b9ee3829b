"""When anybody last pressed a key or tapped a page, so that housekeeping can wait for a break."""

from time import monotonic

_last_input = monotonic()


def note_input() -> None:
    global _last_input
    _last_input = monotonic()


def seconds_without_input() -> float:
    return monotonic() - _last_input
