"""Queries on lessons, and on who is at them."""

from contextlib import suppress
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.rules.setup import Setup
from dados_server.store import classes, codec, games, preparations, tournaments
from dados_server.store.preparations import Preparation
from dados_server.store.records import (
    LessonRecord,
    Pupil,
    SchoolClass,
    Stage,
    Ticket,
    reporting_damage,
)


def create(db: Connection, school_class: SchoolClass, code: str) -> LessonRecord:
    school_class = classes.require_current(db, school_class.id)  # A new year may have renamed it.
    lesson_id = db.execute(
        "INSERT INTO lessons (class_id, code, stage) VALUES (?, ?, ?)",
        (school_class.id, code, Stage.GATHERING),
    ).lastrowid
    assert lesson_id is not None
    return LessonRecord(lesson_id, school_class, code)


def update(db: Connection, lesson: LessonRecord) -> None:
    if lesson.stage is not Stage.GATHERING and _is_gathering(db, lesson.id):
        preparations.use_in(db, lesson.school_class.id, lesson.id)
    db.execute(
        """
        UPDATE lessons SET stage = ?, locked = ?, paused = ?, names_hidden = ?, alongside = ?
        WHERE id = ?
        """,
        (
            lesson.stage,
            lesson.locked,
            lesson.paused,
            lesson.names_hidden,
            lesson.alongside,
            lesson.id,
        ),
    )


def end(db: Connection, lesson_id: int) -> None:
    db.execute("UPDATE lessons SET ended_at = CURRENT_TIMESTAMP WHERE id = ?", (lesson_id,))
    db.execute("DELETE FROM attendance WHERE lesson_id = ?", (lesson_id,))
    db.execute("DELETE FROM preparations WHERE lesson_id = ?", (lesson_id,))


def preparation(db: Connection, lesson: LessonRecord) -> Preparation:
    """A lesson that ends before anyone is seated leaves the preparation for the next one."""
    own = None if _is_gathering(db, lesson.id) else lesson.id
    return preparations.load(db, lesson.school_class.id, own)


def _is_gathering(db: Connection, lesson_id: int) -> bool:
    query = "SELECT 1 FROM lessons WHERE id = ? AND stage = ?"
    return bool(db.execute(query, (lesson_id, Stage.GATHERING)).fetchone())


def running(db: Connection) -> list[LessonRecord]:
    rows = db.execute(
        """
        SELECT lessons.id, class_id, name, code, stage, locked, paused, names_hidden, alongside
        FROM lessons JOIN classes ON classes.id = class_id WHERE ended_at IS NULL
        """
    )
    return [_record(*row) for row in rows]


def _record(id_: int, class_id: int, name: str, code: str, stage: str, *flags: int) -> LessonRecord:
    with reporting_damage("lesson", id_):
        school_class = SchoolClass(class_id, name)
        return LessonRecord(id_, school_class, code, Stage(stage), *map(bool, flags))


def remembered_setup(db: Connection, class_id: int) -> Setup | None:
    row = db.execute(
        "SELECT json FROM classes JOIN setups ON setups.id = setup_id WHERE classes.id = ?",
        (class_id,),
    ).fetchone()
    # The caller then uses the default.
    with suppress(Problem), reporting_damage("lesson", class_id):
        return codec.read_setup(row["json"]) if row else None
    return None


def remember_setup(db: Connection, class_id: int, setup: Setup) -> None:
    setup_id = games.setup_id(db, setup)
    db.execute("UPDATE classes SET setup_id = ? WHERE id = ?", (setup_id, class_id))


def attendance(db: Connection, lesson_id: int) -> dict[int, Ticket]:
    rows = db.execute("SELECT pupil_id, ticket FROM attendance WHERE lesson_id = ?", (lesson_id,))
    return {pupil_id: codec.read_ticket(ticket) for pupil_id, ticket in rows}


def attendees(db: Connection, lesson: LessonRecord) -> list[tuple[Pupil, Ticket]]:
    with reporting_damage("lesson", lesson.id):
        tickets = attendance(db, lesson.id)
        pupils = classes.pupils(db, lesson.school_class.id, also_unlisted=True)
    return [(pupil, tickets[pupil.id]) for pupil in pupils if pupil.id in tickets]


def attend(db: Connection, lesson_id: int, tickets: dict[int, Ticket]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO attendance (lesson_id, pupil_id, ticket) VALUES (?, ?, ?)",
        [(lesson_id, pupil_id, codec.write_ticket(ticket)) for pupil_id, ticket in tickets.items()],
    )


def dismiss(db: Connection, lesson_id: int, pupil_id: int) -> None:
    db.execute("DELETE FROM attendance WHERE lesson_id = ? AND pupil_id = ?", (lesson_id, pupil_id))


def swap_pupils(db: Connection, lesson_id: int, one: int, other: int) -> None:
    """Within one lesson, gives each pupil the seats, practice and ticket of the other."""
    db.execute(
        """
        UPDATE seats SET pupil_id = CASE pupil_id WHEN :one THEN :other ELSE :one END
        WHERE pupil_id IN (:one, :other)
          AND game_id IN (SELECT id FROM games WHERE lesson_id = :lesson)
        """,
        {"one": one, "other": other, "lesson": lesson_id},
    )
    db.execute(
        """
        UPDATE practice SET pupil_id = CASE pupil_id WHEN :one THEN :other ELSE :one END
        WHERE pupil_id IN (:one, :other) AND lesson_id = :lesson
        """,
        {"one": one, "other": other, "lesson": lesson_id},
    )
    tournaments.swap_pupils(db, lesson_id, one, other)
    held = attendance(db, lesson_id)
    swapped = {new: held[old] for old, new in ((one, other), (other, one)) if old in held}
    dismiss(db, lesson_id, one)
    dismiss(db, lesson_id, other)
    attend(db, lesson_id, swapped)
