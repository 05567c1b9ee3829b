"""A pupil changes class, and their history goes along.

Their old games stay in the old class's lessons, since they are also the other players' games.
"""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.roster.short_names import name_key, without_leaver_mark
from dados_server.store import assignments, classes, preparations
from dados_server.store.records import Pupil


@dataclass(frozen=True)
class Transfer:
    pupil_id: int
    to_class_id: int
    # The teacher says that the namesake on that class's list is this very pupil.
    joins_namesake: bool = False


def namesake_among(pupils: Iterable[Pupil], name: str) -> Pupil | None:
    wanted = name_key(without_leaver_mark(name))
    return next((pupil for pupil in pupils if name_key(pupil.name) == wanted), None)


def transfer(db: Connection, wanted: Transfer) -> None:
    """The pupil gets the next number. Pairs and set practice belong to the old class, and go."""
    pupil_id, old_class = wanted.pupil_id, classes.class_of(db, wanted.pupil_id)
    new_class = classes.require_current(db, wanted.to_class_id)
    if new_class == old_class:
        raise Problem("changed_elsewhere")
    if classes.has_lesson(db, old_class.id):
        raise Problem("class_in_lesson", name=old_class.name)
    (name,) = db.execute("SELECT name FROM pupils WHERE id = ?", (pupil_id,)).fetchone()
    namesake = namesake_among(classes.pupils(db, new_class.id), name)
    if namesake and not wanted.joins_namesake:
        raise Problem("namesake_in_class", name=namesake.name, school_class=new_class.name)

    preparations.forget_pupil(db, pupil_id)
    assignments.forget_pupil(db, pupil_id)
    if namesake:
        _merge(db, pupil_id, into=namesake.id)
        return
    number = max((each.number for each in classes.pupils(db, new_class.id)), default=0) + 1
    db.execute(
        """
        UPDATE pupils SET class_id = ?, number = ?, name = ?, listed = 1,
        listed_at = CURRENT_TIMESTAMP WHERE id = ?
        """,
        (new_class.id, number, without_leaver_mark(name), pupil_id),
    )
    classes.mark_namesakes_who_left(db, new_class.id)


def hand_on_history(db: Connection, class_id: int, lesson_ids: Collection[int]) -> None:
    """Call this before a class's lessons are deleted, which would take everything in them.

    The games and the practice of pupils who have moved go to a copy of the lesson in their new
    class. So they keep their dates, and their new teacher is the one who may see and erase them.
    """

    @cache
    def copy_of(lesson_id: int, new_class_id: int) -> int | None:
        return db.execute(
            """
            INSERT INTO lessons (class_id, code, stage, started_at, ended_at, inherited)
            SELECT ?, code, stage, started_at, ended_at, 1 FROM lessons WHERE id = ?
            """,
            (new_class_id, lesson_id),
        ).lastrowid

    sources = {"games": "games JOIN seats ON game_id = games.id", "practice": "practice"}
    for table, source in sources.items():
        rows = db.execute(
            f"""
            SELECT {table}.id, lesson_id, min(class_id)
            FROM {source} JOIN pupils ON pupils.id = pupil_id
            WHERE lesson_id IN (SELECT value FROM json_each(?)) AND class_id != ?
            GROUP BY {table}.id
            """,
            (json.dumps(list(lesson_ids)), class_id),
        ).fetchall()
        moves = [(copy_of(lesson_id, new_class_id), id_) for id_, lesson_id, new_class_id in rows]
        db.executemany(f"UPDATE {table} SET lesson_id = ? WHERE id = ?", moves)


def _merge(db: Connection, pupil_id: int, into: int) -> None:
    """The database is asked which columns point at a pupil, so that no new one can be missed."""
    columns = db.execute(
        """
        SELECT tables.name, keys."from"
        FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys
        WHERE tables.type = 'table' AND keys."table" = 'pupils'
        """
    ).fetchall()
    ids = {"old": pupil_id, "new": into}
    for table, column in columns:
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = :new WHERE {column} = :old", ids)
    old_level = "SELECT level FROM pupils WHERE id = :old"
    db.execute(f"UPDATE pupils SET level = coalesce(level, ({old_level})) WHERE id = :new", ids)
    db.execute("DELETE FROM pupils WHERE id = :old", ids)
