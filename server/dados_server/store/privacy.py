"""Finds what is stored about a pupil, a class or a period."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any

from dados_server.problem import Problem
from dados_server.store import classes

IN_LIST = "IN (SELECT value FROM json_each(?))"
HALF_A_YEAR = "-6 months"  # For so long, a class that was moved up counts as new.


@dataclass(frozen=True)
class OnePupil:
    pupil_id: int


@dataclass(frozen=True)
class WholeClass:
    class_id: int


@dataclass(frozen=True)
class Before:
    day: date  # In the server's own time zone.


Scope = OnePupil | WholeClass | Before


@dataclass(frozen=True)
class Extent:
    """The ids of all that an erasure deletes."""

    games: Sequence[int] = ()
    lessons: Sequence[int] = ()
    pupils: Sequence[int] = ()
    classes: Sequence[int] = ()
    practice: Sequence[int] = ()
    assignments: Sequence[int] = ()


def extent(db: Connection, scope: Scope) -> Extent:
    match scope:
        case OnePupil(pupil_id):
            return _with_practice(db, _of_pupil(db, pupil_id))
        case WholeClass(class_id):
            return _with_practice(db, _of_class(db, class_id))
        case Before(day):
            (midnight,) = db.execute("SELECT datetime(?, 'utc')", (str(day),)).fetchone()
            return _with_practice(db, _before(db, midnight), midnight)


def games_of(db: Connection, pupil_id: int) -> list[int]:
    return _ids(db, "SELECT game_id FROM seats WHERE pupil_id = ? ORDER BY game_id", pupil_id)


def games_of_class(db: Connection, class_id: int) -> list[int]:
    """Those of its lessons, and those that its pupils played in a former class."""
    query = """
        SELECT games.id FROM games JOIN lessons ON lessons.id = lesson_id WHERE class_id = ?
        UNION SELECT game_id FROM seats JOIN pupils ON pupils.id = pupil_id WHERE class_id = ?
        ORDER BY 1
    """
    return _ids(db, query, class_id, class_id)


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
        if _is_needed_in_lesson(db, class_id, scope, found):
            name = classes.class_with_id(db, class_id).name
            raise Problem("erase_during_lesson", school_class=name)
    return found


def checked_extent(db: Connection, scope: Scope) -> Extent:
    """Tomorrow already takes everything, so a later day is most likely a mistyped year."""
    tomorrow = date.today() + timedelta(days=1)
    if isinstance(scope, Before) and scope.day > tomorrow:
        raise Problem("erase_in_future", day=scope.day, tomorrow=tomorrow)
    return erasable(db, scope)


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
    """A game stays, with nameless seats, if one of its players is now in another class."""
    games = games_of_class(db, class_id)
    shared = _ids(
        db,
        f"""
        SELECT game_id FROM seats JOIN pupils ON pupils.id = pupil_id
        WHERE game_id {IN_LIST} AND class_id != ?
        """,
        json.dumps(games),
        class_id,
    )
    return Extent(
        games=sorted({*games} - {*shared}),
        lessons=_ids(db, "SELECT id FROM lessons WHERE class_id = ?", class_id),
        pupils=_ids(db, "SELECT id FROM pupils WHERE class_id = ?", class_id),
        classes=[classes.class_with_id(db, class_id).id],
    )


def _before(db: Connection, moment: str) -> Extent:
    """Finds finished games and lessons, and the pupils and classes with no activity since."""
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
        db, f"SELECT DISTINCT class_id FROM lessons WHERE id NOT {IN_LIST}", json.dumps(lessons)
    )
    # A class that was moved up in July is waiting for its first lesson in September.
    moved_up = "SELECT id FROM classes WHERE moved_up_at > datetime(?, ?) AND NOT archived"
    in_use += _ids(db, moved_up, moment, HALF_A_YEAR)
    pupils = _ids(
        db,
        f"""
        SELECT id FROM pupils WHERE listed_at < ? AND NOT (listed AND class_id {IN_LIST})
        AND NOT EXISTS (
            SELECT 1 FROM seats JOIN games ON games.id = game_id
            WHERE pupil_id = pupils.id AND NOT ({old})
        )
        AND NOT EXISTS (SELECT 1 FROM practice WHERE pupil_id = pupils.id AND done_at >= ?)
        """,
        moment,
        json.dumps(in_use),
        moment,
        moment,
    )
    emptied = _ids(
        db,
        f"""
        SELECT id FROM classes WHERE id NOT {IN_LIST}
        AND id NOT IN (SELECT class_id FROM pupils WHERE id NOT {IN_LIST})
        """,
        json.dumps(in_use),
        json.dumps(pupils),
    )
    # Nothing ever ends a local game that its players did not come back to.
    games = """
        SELECT id FROM games
        WHERE started_at < ? AND (ended_at IS NOT NULL OR local) AND NOT erased
    """
    return Extent(_ids(db, games, moment), lessons, pupils, emptied)


def _with_practice(db: Connection, found: Extent, before: str | None = None) -> Extent:
    """Practice that was set stays for as long as it is also someone else's."""
    pupils = json.dumps(found.pupils)
    practice = _ids(db, f"SELECT id FROM practice WHERE pupil_id {IN_LIST}", pupils)
    if before:  # Only a period is worth a look at the whole school's practice.
        old = f"""
            SELECT id FROM practice WHERE lesson_id {IN_LIST} OR done_at < ?
            AND NOT EXISTS (SELECT 1 FROM lessons WHERE id = lesson_id AND ended_at IS NULL)
        """
        practice += _ids(db, old, json.dumps(found.lessons), before)
    assignments = f"""
        SELECT id FROM assignments WHERE class_id {IN_LIST} OR set_at < ? OR id IN (
            SELECT assignment_id FROM assigned GROUP BY assignment_id HAVING min(pupil_id {IN_LIST})
        )
    """
    return replace(
        found,
        practice=sorted(set(practice)),
        assignments=_ids(db, assignments, json.dumps(found.classes), before, pupils),
    )


def _is_needed_in_lesson(db: Connection, class_id: int, scope: Scope, found: Extent) -> bool:
    """Whether the running lesson of this class may be holding any of it in memory."""
    # The standings of its latest tournament also name the pupils who have changed class since.
    entrants = """
        SELECT pupil_id FROM entrants
        WHERE tournament_id = (SELECT max(id) FROM tournaments WHERE class_id = ?)
    """
    if class_id in found.classes or {*_ids(db, entrants, class_id)} & {*found.pupils}:
        return True
    if isinstance(scope, WholeClass):
        return False  # Erasing another class spares every game that is also this one's.
    own = _of_class(db, class_id)
    return bool({*own.pupils} & {*found.pupils} or {*own.games} & {*found.games})


def _classes_in_play(db: Connection) -> list[int]:
    return _ids(db, "SELECT class_id FROM lessons WHERE ended_at IS NULL")


def _ids(db: Connection, query: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(query, values)]
