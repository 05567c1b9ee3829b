"""Divides a class into tables."""

from collections.abc import Sequence
from typing import TypeVar

from dados_server.rules.options import PLAYER_COUNTS

T = TypeVar("T")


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
