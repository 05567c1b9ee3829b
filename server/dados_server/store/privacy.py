"""Finds what is stored about a pupil, a class or a period, and erases it from the files."""

import asyncio
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from sqlite3 import Connection, OperationalError
from typing import Any

from dados_server.problem import Problem
from dados_server.store import classes
from dados_server.store.database import Database
from dados_server.store.threaded import Store

_GAMES_AT_A_TIME = 100
_PAUSE_SECONDS = 0.03  # between two transactions, for the server to save its moves
_PATIENCE_SECONDS = 60.0  # with a reader that keeps old pages alive
_IN_LIST = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class OnePupil:
    pupil_id: int


@dataclass(frozen=True)
class WholeClass:
    class_id: int


@dataclass(frozen=True)
class Before:
    day: date  # in the server's own time zone


Scope = OnePupil | WholeClass | Before


@dataclass(frozen=True)
class Extent:
    """The ids of all that an erasure deletes."""

    games: Sequence[int] = ()
    lessons: Sequence[int] = ()
    pupils: Sequence[int] = ()
    classes: Sequence[int] = ()


def extent(db: Connection, scope: Scope) -> Extent:
    match scope:
        case OnePupil(pupil_id):
            return _of_pupil(db, pupil_id)
        case WholeClass(class_id):
            return _of_class(db, class_id)
        case Before(day):
            (midnight,) = db.execute("SELECT datetime(?, 'utc')", (str(day),)).fetchone()
            return _before(db, midnight)


def games_of(db: Connection, pupil_id: int) -> list[int]:
    return _ids(db, "SELECT game_id FROM seats WHERE pupil_id = ? ORDER BY game_id", pupil_id)


def stored_pupil(db: Connection, pupil_id: int) -> dict[str, Any]:
    row = db.execute(
        """
        SELECT pupils.*, classes.name AS class
        FROM pupils JOIN classes ON classes.id = class_id WHERE pupils.id = ?
        """,
        (pupil_id,),
    ).fetchone()
    return dict(row)


def erasable(db: Connection, scope: Scope) -> Extent:
    """The extent of an erasure, or the reason why it has to wait."""
    found = extent(db, scope)
    for class_id in _classes_in_play(db):
        own = _of_class(db, class_id)
        shared = {*own.pupils} & {*found.pupils} or {*own.games} & {*found.games}
        if shared or class_id in found.classes:
            name = classes.class_with_id(db, class_id).name
            raise Problem("erase_during_lesson", school_class=name)
    return found


def erase(database: Database, scope: Scope) -> Extent:
    """In short transactions, so that a server on another connection plays on meanwhile."""
    with database.transaction(write=False) as db:
        whole = erasable(db, scope)
    # The last transaction takes the first batch along with the names.
    many_games = whole.games[_GAMES_AT_A_TIME:]
    for start in range(0, len(many_games), _GAMES_AT_A_TIME):
        with database.transaction() as db:
            _delete(db, "games", many_games[start : start + _GAMES_AT_A_TIME])
        time.sleep(_PAUSE_SECONDS)
    with database.transaction() as db:
        rest = erasable(db, scope)  # again, since a lesson may have begun
        for table in ("games", "lessons", "pupils", "classes"):
            _delete(db, table, getattr(rest, table))
    _rewrite(database, "pupils")
    _rewrite(database, "classes")
    if isinstance(scope, Before):
        _rewrite(database, "seats")  # guests' names
    _empty_the_log(database)
    return whole


async def erase_while_serving(store: Store, scope: Scope) -> Extent:
    """On a connection of its own: in the writer's thread it would hold up every move."""

    def job() -> Extent:
        with Database(store.path) as own:
            return erase(own, scope)

    return await asyncio.to_thread(job)


def _of_pupil(db: Connection, pupil_id: int) -> Extent:
    """A game stays, with a nameless seat, for as long as it is also someone else's."""
    classes.class_of(db, pupil_id)
    games = _ids(
        db,
        """
        SELECT game_id FROM seats AS own WHERE pupil_id = ? AND NOT EXISTS (
            SELECT 1 FROM seats WHERE game_id = own.game_id AND seat != own.seat
            AND coalesce(pupil_id, guest_name) IS NOT NULL
        )
        """,
        pupil_id,
    )
    return Extent(games=games, pupils=[pupil_id])


def _of_class(db: Connection, class_id: int) -> Extent:
    lessons = _ids(db, "SELECT id FROM lessons WHERE class_id = ?", class_id)
    return Extent(
        games=_ids(db, f"SELECT id FROM games WHERE lesson_id {_IN_LIST}", json.dumps(lessons)),
        lessons=lessons,
        pupils=_ids(db, "SELECT id FROM pupils WHERE class_id = ?", class_id),
        classes=[classes.class_with_id(db, class_id).id],
    )


def _before(db: Connection, moment: str) -> Extent:
    """Finished games and lessons, and the pupils and classes with nothing to show since."""
    old = "started_at < ? AND ended_at IS NOT NULL"
    lessons = _ids(
        db,
        f"""
        SELECT id FROM lessons WHERE {old}
        AND NOT EXISTS (SELECT 1 FROM games WHERE lesson_id = lessons.id AND NOT ({old}))
        """,
        moment,
        moment,
    )
    in_use = _ids(
        db, f"SELECT DISTINCT class_id FROM lessons WHERE id NOT {_IN_LIST}", json.dumps(lessons)
    )
    pupils = _ids(
        db,
        f"""
        SELECT id FROM pupils WHERE listed_at < ? AND NOT (listed AND class_id {_IN_LIST})
        AND NOT EXISTS (
            SELECT 1 FROM seats JOIN games ON games.id = game_id
            WHERE pupil_id = pupils.id AND NOT ({old})
        )
        """,
        moment,
        json.dumps(in_use),
        moment,
    )
    emptied = _ids(
        db,
        f"""
        SELECT id FROM classes WHERE id NOT {_IN_LIST}
        AND id NOT IN (SELECT class_id FROM pupils WHERE id NOT {_IN_LIST})
        """,
        json.dumps(in_use),
        json.dumps(pupils),
    )
    # Nothing ever ends a local game that its players did not come back to.
    games = "SELECT id FROM games WHERE started_at < ? AND (ended_at IS NOT NULL OR local)"
    return Extent(_ids(db, games, moment), lessons, pupils, emptied)


def _classes_in_play(db: Connection) -> list[int]:
    return _ids(db, "SELECT class_id FROM lessons WHERE ended_at IS NULL")


def _ids(db: Connection, query: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(query, values)]


def _delete(db: Connection, table: str, ids: Sequence[int]) -> None:
    db.execute(f"DELETE FROM {table} WHERE id {_IN_LIST}", (json.dumps(ids),))


def _rewrite(database: Database, table: str) -> None:
    """Write a table afresh, on zeroed pages.

    `secure_delete` zeroes a deleted row, but not the copies of it that SQLite left behind when it
    moved rows between pages. VACUUM would reach those too, but stops all play while it copies
    every game.
    """
    time.sleep(_PAUSE_SECONDS)
    with (
        _pragma(database, "foreign_keys", 0),
        _pragma(database, "temp_store", 2),  # memory
        database.transaction() as db,
    ):
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")


def _empty_the_log(database: Database) -> None:
    """The write-ahead log holds old pages. Waiting for a reader blocks writers, so ask often."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with _pragma(database, "busy_timeout", 20):
        while database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
            if time.monotonic() > deadline:
                raise Problem("erase_unfinished")
            time.sleep(5 * _PAUSE_SECONDS)


@contextmanager
def _pragma(database: Database, name: str, value: int) -> Iterator[None]:
    (before,) = database.connection.execute(f"PRAGMA {name}").fetchone()
    database.connection.execute(f"PRAGMA {name} = {value}")
    try:
        yield
    except OperationalError as error:
        raise Problem("database_unusable", path=database.path, cause=error) from error
    finally:
        database.connection.execute(f"PRAGMA {name} = {before}")


def checked_extent(db: Connection, scope: Scope) -> Extent:
    """Tomorrow already takes everything, so a later day is most likely a mistyped year."""
    tomorrow = date.today() + timedelta(days=1)
    if isinstance(scope, Before) and scope.day > tomorrow:
        raise Problem("erase_in_future", day=scope.day, tomorrow=tomorrow)
    return erasable(db, scope)
