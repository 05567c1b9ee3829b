"""Queries on the work that pupils did outside their own turns."""

import logging
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection

from dados_server.learning.work import Work
from dados_server.store import codec
from dados_server.store.work_codec import read_work, write_work

log = logging.getLogger(__name__)


class Source(StrEnum):
    """The values are stored."""

    PRACTICE = "practice"
    ALONGSIDE = "alongside"  # It was done in private, on an opponent's roll.


@dataclass(frozen=True, slots=True)
class Practised:
    pupil_id: int
    lesson_id: int | None
    done_at: datetime
    source: Source
    work: Work


def add(db: Connection, pupil_id: int, lesson_id: int | None, source: Source, work: Work) -> None:
    db.execute(
        "INSERT INTO practice (pupil_id, lesson_id, source, work) VALUES (?, ?, ?, ?)",
        (pupil_id, lesson_id, source, write_work(work)),
    )


def of_pupil(db: Connection, pupil_id: int) -> list[Practised]:
    """The oldest comes first. One damaged row must not cost a pupil the rest."""
    found = []
    for row in db.execute("SELECT * FROM practice WHERE pupil_id = ? ORDER BY id", (pupil_id,)):
        try:
            done = codec.read_time(row["done_at"]), Source(row["source"]), read_work(row["work"])
        except (ValueError, LookupError, TypeError, AttributeError):
            log.error("practice %d is damaged, and was left out", row["id"])
        else:
            found.append(Practised(pupil_id, row["lesson_id"], *done))
    return found
