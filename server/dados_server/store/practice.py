"""Queries on the work that pupils did outside their own turns."""

import logging
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection, Row

from dados_server.learning.work import Work
from dados_server.names import folded
from dados_server.store import codec
from dados_server.store.work_codec import read_work, write_work

log = logging.getLogger(__name__)


class Source(StrEnum):
    """The values are stored."""

    PRACTICE = "practice"
    ALONGSIDE = "alongside"  # It was done in private, on an opponent's roll.


@dataclass(frozen=True, slots=True)
class Practised:
    lesson_id: int | None
    assignment_id: int | None
    done_at: datetime
    source: Source
    work: Work


def add(
    db: Connection,
    pupil_id: int,
    lesson_id: int | None,
    source: Source,
    work: Work,
    assignment_id: int | None = None,
) -> None:
    """It allows for a pupil, a lesson or an assignment that was erased in the meantime."""
    db.execute(
        """
        INSERT INTO practice (pupil_id, lesson_id, source, work, assignment_id)
        SELECT id, :lesson, :source, :work, (SELECT id FROM assignments WHERE id = :assignment)
        FROM pupils WHERE id = :pupil
            AND (:lesson IS NULL OR :lesson IN (SELECT id FROM lessons))
        """,
        {
            "pupil": pupil_id,
            "lesson": lesson_id,
            "source": source,
            "work": write_work(work),
            "assignment": assignment_id,
        },
    )


def add_local(db: Connection, name: str, source: Source, work: Work) -> None:
    key = (folded(name),)
    (player_id,) = (
        db.execute("SELECT id FROM local_players WHERE name = ?", key).fetchone()
        or db.execute("INSERT INTO local_players (name) VALUES (?) RETURNING id", key).fetchone()
    )
    db.execute(
        "INSERT INTO practice (local_player_id, source, work) VALUES (?, ?, ?)",
        (player_id, source, write_work(work)),
    )


def of_pupil(db: Connection, pupil_id: int) -> list[Practised]:
    return _oldest_first(db, "pupil_id = ?", pupil_id)


def of_local_player(db: Connection, name: str) -> list[Practised]:
    return _oldest_first(
        db, "local_player_id = (SELECT id FROM local_players WHERE name = ?)", folded(name)
    )


def read(row: Row) -> Practised | None:
    """A damaged row gives None, since it must not cost a pupil the rest."""
    try:
        done = codec.read_time(row["done_at"]), Source(row["source"]), read_work(row["work"])
    except (ValueError, LookupError, TypeError, AttributeError):
        log.error("practice %d is damaged, and was left out", row["id"])
        return None
    return Practised(row["lesson_id"], row["assignment_id"], *done)


def _oldest_first(db: Connection, condition: str, value: object) -> list[Practised]:
    rows = db.execute(f"SELECT * FROM practice WHERE {condition} ORDER BY id", (value,))
    return list(filter(None, map(read, rows)))
