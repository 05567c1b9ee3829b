"""Divides a class into tables."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import TypeVar

from dados_server.coach import review
from dados_server.play.players import Person
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.store import history

T = TypeVar("T")


def parties_of(people: Iterable[Person]) -> list[list[Person]]:
    """Those who are connected, grouped by the keyboard that they share."""
    clients = dict.fromkeys(person.client for person in people)
    return [list(client.people) for client in clients if client]


def accuracies(db: Connection, pupil_ids: Iterable[int]) -> dict[int, float]:
    """How often each pupil is right first time. A pupil with no record yet counts as middling."""
    tallies = {each: review(history.recent_turns(db, each)).right_first_time for each in pupil_ids}
    return {each: (tally.got + 1) / (tally.out_of + 2) for each, tally in tallies.items()}


def into_tables(parties: Sequence[Sequence[T]]) -> list[list[T]]:
    """Neighbours in the list make a pair, and the odd one out makes a trio.

    A party shares a keyboard, so it stays together. Someone with nobody to join is left alone.
    """
    alone = [party[0] for party in parties if len(party) == 1]
    tables = [list(party) for party in parties if len(party) > 1]
    tables += [alone[index : index + 2] for index in range(0, len(alone) - 1, 2)]
    if len(alone) % 2:
        with_room = [table for table in tables if len(table) < max(PLAYER_COUNTS)]
        if with_room:
            with_room[-1].append(alone[-1])
        else:
            tables.append([alone[-1]])
    return tables
