"""Who needs the teacher, and why."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from dados_server.play.players import Person
from dados_server.play.table import Table

LONG_TURN_SECONDS = 60
_MANY_MISTAKES = 3
_TURNS_LOOKED_BACK = 3


class Need(StrEnum):
    """The most pressing first."""

    HELP = "help"
    DROPPED = "dropped"
    MISTAKES = "mistakes"
    SLOW = "slow"


class Flag(NamedTuple):
    need: Need
    person: Person


def needs_of(person: Person, table: Table | None) -> list[Need]:
    """`table` is where the person sits, if anywhere."""
    needs = [Need.HELP] if person.wants_help and not person.away else []
    if table is None or not table.running:
        return needs
    if person.away:
        return [Need.DROPPED]
    if _recent_mistakes(table, table.seat_of(person)) >= _MANY_MISTAKES:
        needs.append(Need.MISTAKES)
    if table.on_turn is person and not table.paused and table.turn_seconds >= LONG_TURN_SECONDS:
        needs.append(Need.SLOW)
    return needs


def flags_at(table: Table) -> list[Flag]:
    flags = [Flag(need, person) for person in table.people for need in needs_of(person, table)]
    return sorted(flags, key=lambda flag: list(Need).index(flag.need))


def seconds_to_next_flag(tables: Iterable[Table]) -> float | None:
    """A turn grows long with no event to say so."""
    ticking = (table for table in tables if table.running and not table.paused)
    waits = (LONG_TURN_SECONDS - table.turn_seconds for table in ticking)
    return min((wait for wait in waits if wait > 0), default=None)


def _recent_mistakes(table: Table, seat: int) -> int:
    game = table.game
    finished = (turn for turn in reversed(game.history) if turn.seat == seat)
    turns = [*islice(finished, _TURNS_LOOKED_BACK), *([game.turn] * (game.turn.seat == seat))]
    return sum(len(turn.mistakes) for turn in turns)
