"""Queries on the practice that a teacher sets."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from sqlite3 import Connection

from dados_server.learning.topics import Fact, Topic
from dados_server.problem import Problem
from dados_server.store import classes, codec
from dados_server.store.work_codec import read_fact, read_topic, write_topic

log = logging.getLogger(__name__)

MOST_QUESTIONS = 40


@dataclass(frozen=True, slots=True)
class Assignment:
    """With neither topics nor facts, each pupil is asked about their own weak facts."""

    id: int
    topics: tuple[Topic, ...]
    facts: tuple[Fact, ...]
    questions: int
    set_at: datetime
    cancelled: bool
    answered: Mapping[int, int]  # For the id of each pupil that it was set for, how many so far.

    def left_for(self, pupil_id: int) -> int:
        return max(0, self.questions - self.answered.get(pupil_id, self.questions))

    def with_an_answer_by(self, pupil_id: int) -> "Assignment":
        return replace(self, answered={**self.answered, pupil_id: self.answered[pupil_id] + 1})

    @property
    def done_by(self) -> list[int]:
        return [pupil_id for pupil_id in self.answered if not self.left_for(pupil_id)]


def create(
    db: Connection,
    class_id: int,
    pupil_ids: Sequence[int],
    topics: Sequence[Topic] = (),
    facts: Sequence[Fact] = (),
    questions: int = 16,
) -> int:
    """Gives its id. Pupils who are not in the class are left out."""
    if not 1 <= questions <= MOST_QUESTIONS:
        raise Problem("assignment_length", most=MOST_QUESTIONS)
    classes.require_current(db, class_id)
    in_class = db.execute("SELECT id FROM pupils WHERE class_id = ?", (class_id,))
    chosen = {pupil_id for (pupil_id,) in in_class} & {*pupil_ids}
    if not chosen:
        raise Problem("assignment_for_nobody")
    subjects = json.dumps([*map(write_topic, topics)]), json.dumps([*map(str, facts)])
    (assignment_id,) = db.execute(
        "INSERT INTO assignments (class_id, topics, facts, questions) VALUES (?, ?, ?, ?)"
        " RETURNING id",
        (class_id, *subjects, questions),
    ).fetchone()
    db.executemany(
        "INSERT INTO assigned (assignment_id, pupil_id) VALUES (?, ?)",
        [(assignment_id, pupil_id) for pupil_id in chosen],
    )
    return int(assignment_id)


def cancel(db: Connection, class_id: int, assignment_id: int) -> None:
    """What the pupils have answered still counts."""
    db.execute(
        "UPDATE assignments SET cancelled = 1 WHERE id = ? AND class_id = ?",
        (assignment_id, class_id),
    )


def forget_pupil(db: Connection, pupil_id: int) -> None:
    """What was set for nobody else goes. The pupil's answers stay, as ordinary practice."""
    db.execute("DELETE FROM assigned WHERE pupil_id = ?", (pupil_id,))
    db.execute("DELETE FROM assignments WHERE id NOT IN (SELECT assignment_id FROM assigned)")


def of_class(db: Connection, class_id: int) -> list[Assignment]:
    """The oldest comes first."""
    return list(_read(db, "class_id = ?", class_id))


def of_pupil(db: Connection, pupil_id: int) -> list[Assignment]:
    """The oldest comes first."""
    return list(
        _read(db, "id IN (SELECT assignment_id FROM assigned WHERE pupil_id = ?)", pupil_id)
    )


def with_ids(db: Connection, ids: Sequence[int]) -> list[Assignment]:
    return list(_read(db, "id IN (SELECT value FROM json_each(?))", json.dumps(ids)))


def open_for(db: Connection, pupil_id: int) -> list[Assignment]:
    return [
        each for each in of_pupil(db, pupil_id) if each.left_for(pupil_id) and not each.cancelled
    ]


def _read(db: Connection, condition: str, value: object) -> Iterator[Assignment]:
    for row in db.execute(f"SELECT * FROM assignments WHERE {condition} ORDER BY id", (value,)):
        try:
            topics = tuple(map(read_topic, json.loads(row["topics"])))
            facts = tuple(map(read_fact, json.loads(row["facts"])))
            how = int(row["questions"]), codec.read_time(row["set_at"]), bool(row["cancelled"])
        except (ValueError, LookupError, TypeError, AttributeError):
            log.error("assignment %d is damaged, and was left out", row["id"])
        else:
            yield Assignment(row["id"], topics, facts, *how, _answered(db, row["id"]))


def _answered(db: Connection, assignment_id: int) -> dict[int, int]:
    rows = db.execute(
        """
        SELECT pupil_id, count(practice.id) FROM assigned
        LEFT JOIN practice USING (assignment_id, pupil_id)
        WHERE assignment_id = ? GROUP BY pupil_id
        """,
        (assignment_id,),
    )
    return {row[0]: row[1] for row in rows}
