"""Chooses which connection gives up its place when a limit has been reached."""

from collections.abc import Iterable
from enum import IntEnum
from operator import attrgetter
from typing import Protocol, TypeVar

HANDSHAKE_SECONDS = 3.0  # This is plenty for a program to exchange keys, or to send a request.
TYPING_SECONDS = 60.0  # A person needs this to accept the fingerprint and type a password.


class ConnectionStage(IntEnum):
    SPARE = 0  # A browser has had its answer, and keeps the connection in case it needs more.
    SILENT = 1
    IN_HANDSHAKE = 2
    PAST_HANDSHAKE = 3  # It may be waiting for a person, or carrying a file.
    IN_SESSION = 4


class Candidate(Protocol):
    @property
    def stage(self) -> ConnectionStage: ...
    @property
    def opened_at(self) -> float: ...


C = TypeVar("C", bound=Candidate)


def choose_to_evict(connections: Iterable[C], limit: int, now: float) -> C | None:
    """Connections that got least far are dropped first, and one in a session never is."""
    oldest_first = sorted(connections, key=attrgetter("opened_at"))
    if spare := [each for each in oldest_first if each.stage is ConnectionStage.SPARE]:
        return spare[0]
    in_handshake = [each for each in oldest_first if each.stage < ConnectionStage.PAST_HANDSHAKE]
    logging_in = [each for each in oldest_first if each.stage is ConnectionStage.PAST_HANDSHAKE]
    if stalled := [each for each in in_handshake if now - each.opened_at > HANDSHAKE_SECONDS]:
        return min(stalled, key=attrgetter("stage"))
    # Half of the places at one stage is a flood. If it were given the usual time, it could keep
    # everyone else out just by reconnecting.
    if len(in_handshake) > limit / 2:
        return in_handshake[0]
    allowed_seconds = HANDSHAKE_SECONDS if len(logging_in) > limit / 2 else TYPING_SECONDS
    return next((each for each in logging_in if now - each.opened_at > allowed_seconds), None)
