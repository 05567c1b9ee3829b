"""Queries on classes and their pupils."""

from sqlite3 import Connection

from dados_server.rules.options import Level
from dados_server.store.records import Pupil, SchoolClass


def all_classes(db: Connection) -> list[SchoolClass]:
    return [SchoolClass(*row) for row in db.execute("SELECT id, name FROM classes ORDER BY name")]


def pupils(db: Connection, class_id: int, *, also_unlisted: bool = False) -> list[Pupil]:
    rows = db.execute(
        """
        SELECT id, number, name, level FROM pupils
        WHERE class_id = ? AND (listed OR ?) ORDER BY number, id
        """,
        (class_id, also_unlisted),
    )
    return [Pupil(id_, number, name, level and Level(level)) for id_, number, name, level in rows]


def rename_pupil(db: Connection, pupil_id: int, name: str) -> None:
    db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil_id))


def set_level(db: Connection, pupil_id: int, level: Level | None) -> None:
    db.execute("UPDATE pupils SET level = ? WHERE id = ?", (level, pupil_id))
