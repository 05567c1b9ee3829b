"""Erases a pupil, a class or a period, whole or not at all.

One short transaction takes out everything that a query could find, and notes that the files need
cleaning. The cleaning is slow, so it goes in small steps with moves saved in between. It can be
cut off anywhere and begun again, because the note is removed last.
"""

import asyncio
import json
import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from sqlite3 import Connection
from typing import Literal

from dados_server.problem import Problem
from dados_server.store import transfers
from dados_server.store.database import Database
from dados_server.store.privacy import IN_LIST, Before, Extent, Scope, WholeClass, erasable
from dados_server.store.threaded import Store

log = logging.getLogger(__name__)

_GAMES_AT_A_TIME = 50
_PAUSE_SECONDS = 0.02  # Moves can be saved in this pause between two steps.
_PATIENCE_SECONDS = 60.0  # How long to wait for a reader that keeps old pages alive.
_LOOK_SECONDS = 5.0
_IN_MEMORY = 2  # A value of SQLite's `temp_store`.


def erase(database: Database, scope: Scope) -> Extent:
    """A command calls this. If only the cleaning fails, the `Problem` says the records are gone."""
    with database.transaction() as db:
        erased = delete_records(db, scope)
    finish(database)
    return erased


def finish(database: Database) -> None:
    """Cleans up after every erasure so far, including one that a crash cut off."""
    with _reported_as_unfinished():
        for _ in _cleaning_steps(database):
            time.sleep(_PAUSE_SECONDS)


async def erase_while_serving(store: Store, scope: Scope) -> Extent:
    """Like `erase`, with each step taking its turn among the moves."""
    erased = await store.write(delete_records, scope)
    await finish_while_serving(store)
    return erased


async def finish_if_cut_off(store: Store) -> None:
    """If the cleaning fails, the note stays for the next call."""
    with suppress(Problem):
        if await store.read(_unfinished_erasures):
            await finish_while_serving(store)
            log.info("finished an erasure")


async def keep_finishing(store: Store) -> None:
    """A `dados erase` can be killed while the server goes on, so once at the start is not enough.

    Each look is a read, so this is also how an idle server notices that its file was replaced.
    """
    while True:
        await finish_if_cut_off(store)
        await asyncio.sleep(_LOOK_SECONDS)


async def finish_while_serving(store: Store) -> None:
    with _reported_as_unfinished():
        steps = await store.in_writer(_cleaning_steps)
        while await store.in_writer(lambda _: next(steps, False)):
            await asyncio.sleep(_PAUSE_SECONDS)


@contextmanager
def _reported_as_unfinished() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if problem.code == "erase_unfinished":
            raise
        raise Problem("erase_cut_off") from problem


def delete_records(db: Connection, scope: Scope) -> Extent:
    """A game's moves are the bulk, and hold no names, so the game is only marked for now."""
    found = erasable(db, scope)
    games = json.dumps(found.games)
    db.execute(f"UPDATE games SET erased = 1, lesson_id = NULL WHERE id {IN_LIST}", (games,))
    db.execute(f"DELETE FROM seats WHERE game_id {IN_LIST}", (games,))
    their_seats = f"SELECT game_id, seat FROM seats WHERE pupil_id {IN_LIST}"
    db.execute(
        f"DELETE FROM summaries WHERE (game_id, seat) IN ({their_seats})",
        (json.dumps(found.pupils),),
    )
    if isinstance(scope, WholeClass):
        transfers.hand_on_history(db, scope.class_id, found.lessons)
    _delete(db, "practice", found.practice)
    _delete(db, "assignments", found.assignments)
    db.execute(
        "DELETE FROM local_players WHERE id NOT IN"
        " (SELECT local_player_id FROM practice WHERE local_player_id IS NOT NULL)"
    )
    _delete(db, "lessons", found.lessons)
    _delete(db, "pupils", found.pupils)
    _delete(db, "classes", found.classes)
    db.execute("INSERT INTO erasures (has_guests) VALUES (?)", (isinstance(scope, Before),))
    return found


def _cleaning_steps(database: Database) -> Iterator[Literal[True]]:
    """Yields between steps, when it holds no lock."""
    with database.transaction(write=False) as db:
        unfinished = _unfinished_erasures(db)
    if not unfinished:
        return
    while _delete_some_games(database):
        yield True
    for table in (
        "pupils",
        "classes",
        *(["seats", "local_players"] if any(unfinished.values()) else []),
    ):
        _rewrite(database, table)
        yield True
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not database.empty_wal():  # The WAL holds older copies of pages.
        if time.monotonic() > deadline:
            raise Problem("erase_unfinished")
        yield True
    with database.transaction() as db:
        _delete(db, "erasures", list(unfinished))


def _unfinished_erasures(db: Connection) -> dict[int, bool]:
    """For each erasure that is not finished, whether it took guests' names."""
    return {id_: bool(guests) for id_, guests in db.execute("SELECT id, has_guests FROM erasures")}


def _delete_some_games(database: Database) -> bool:
    with database.transaction() as db:
        some = "SELECT id FROM games WHERE erased LIMIT ?"
        return (
            db.execute(f"DELETE FROM games WHERE id IN ({some})", (_GAMES_AT_A_TIME,)).rowcount > 0
        )


def _delete(db: Connection, table: str, ids: Sequence[int]) -> None:
    db.execute(f"DELETE FROM {table} WHERE id {IN_LIST}", (json.dumps(ids),))


def _rewrite(database: Database, table: str) -> None:
    """Writes a table afresh, on zeroed pages.

    `secure_delete` zeroes a deleted row, but not the copies of it that SQLite left behind when it
    moved rows between pages. VACUUM would reach those too, but it stops all play while it copies
    every game.
    """
    with (
        database.setting("foreign_keys", 0),
        database.setting("temp_store", _IN_MEMORY),
        database.transaction() as db,
    ):
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")
