"""Queries on what a teacher prepares: pairs and absentees for one lesson, and who is kept apart."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

Apart = frozenset[frozenset[int]]
"""Each member holds the ids of two pupils whom Dados must not seat together."""

_OF_CLASS = "pupil_id IN (SELECT id FROM pupils WHERE class_id = :class)"


@dataclass(frozen=True)
class Preparation:
    """It holds pupils' ids. Only a teacher may see any of it."""

    tables: tuple[tuple[int, ...], ...] = ()
    absent: frozenset[int] = frozenset()
    apart: Apart = frozenset()


def kept_apart(db: Connection, class_id: int) -> Apart:
    query = f"SELECT pupil_id, other_id FROM kept_apart WHERE {_OF_CLASS}"
    return frozenset(map(frozenset, db.execute(query, {"class": class_id})))


def set_apart(db: Connection, one: int, other: int, apart: bool) -> None:
    add = "INSERT OR IGNORE INTO kept_apart (pupil_id, other_id) VALUES (?, ?)"
    remove = "DELETE FROM kept_apart WHERE pupil_id = ? AND other_id = ?"
    db.execute(add if apart else remove, sorted((one, other)))


def load(db: Connection, class_id: int, lesson_id: int | None = None) -> Preparation:
    """With no lesson, it gives what waits for the next time that the class is seated."""
    rows = db.execute(
        """
        SELECT pupil_id, table_number, absent FROM preparations JOIN pupils ON pupils.id = pupil_id
        WHERE class_id = ? AND listed AND lesson_id IS ? ORDER BY table_number, number
        """,
        (class_id, lesson_id),
    ).fetchall()
    tables = defaultdict(list)
    for pupil_id, number, _ in rows:
        if number is not None:
            tables[number].append(pupil_id)
    return Preparation(
        tuple(tuple(table) for table in tables.values() if len(table) > 1),
        frozenset(pupil_id for pupil_id, _, absent in rows if absent),
        kept_apart(db, class_id),
    )


def save(
    db: Connection, class_id: int, tables: Sequence[Sequence[int]], absent: Collection[int]
) -> None:
    db.execute(
        f"DELETE FROM preparations WHERE lesson_id IS NULL AND {_OF_CLASS}", {"class": class_id}
    )
    numbers = {pupil_id: number for number, table in enumerate(tables, 1) for pupil_id in table}
    db.executemany(
        "INSERT INTO preparations (pupil_id, table_number, absent) VALUES (?, ?, ?)",
        [(each, numbers.get(each), each in absent) for each in {*numbers, *absent}],
    )


def use_in(db: Connection, class_id: int, lesson_id: int) -> None:
    """The lesson keeps it for its latecomers, and the next lesson's starts empty."""
    db.execute(
        f"UPDATE preparations SET lesson_id = :lesson WHERE lesson_id IS NULL AND {_OF_CLASS}",
        {"class": class_id, "lesson": lesson_id},
    )


def forget_pupil(db: Connection, pupil_id: int) -> None:
    db.execute("DELETE FROM preparations WHERE pupil_id = ?", (pupil_id,))
    db.execute("DELETE FROM kept_apart WHERE ? IN (pupil_id, other_id)", (pupil_id,))


def about_pupil(db: Connection, pupil_id: int) -> dict[str, object]:
    """It is for an export, so other pupils appear only as ids. What is empty is left out."""
    (class_id,) = db.execute("SELECT class_id FROM pupils WHERE id = ?", (pupil_id,)).fetchone()
    pairs = (pair for pair in kept_apart(db, class_id) if pupil_id in pair)
    rows = db.execute(
        "SELECT lesson_id, table_number, absent FROM preparations WHERE pupil_id = ?", (pupil_id,)
    )
    found = {
        "kept_apart_from": sorted(other for pair in pairs for other in pair - {pupil_id}),
        "prepared": [
            {"lesson": lesson_id, "table": number, "absent": bool(absent)}
            for lesson_id, number, absent in rows
        ],
    }
    return {key: value for key, value in found.items() if value}
