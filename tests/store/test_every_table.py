"""Whatever any table holds about a pupil is in their export, and is gone once they are erased."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest

from dados_server.exports import documents
from dados_server.learning.topics import TimesTable
from dados_server.practice.question import Question
from dados_server.problem import Problem
from dados_server.store import (
    assignments,
    erasing,
    lessons,
    new_year,
    practice,
    preparations,
    summaries,
    tournaments,
)
from dados_server.store.practice import Source
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.store.records import SeatRecord, Ticket
from dados_server.store.rehearsal import rehearsal
from dados_server.store.work_codec import read_fact
from dados_server.tournament.model import System, Tournament
from tests.stored_school import OPENING, bytes_in, enrol, store_game, teach

BEATRIZ, TOME, LUISA = 1, 2, 3
CLASS = LESSON = SHARED_GAME = 1
OWN_GAME = 2
EVERYTHING = Before(date(2100, 1, 1))

# A new table must be added to one of these three. This one gives Beatriz's rows in each.
HERS = {
    "pupils": f"id = {BEATRIZ}",
    "games": f"id = {OWN_GAME}",
    "events": f"game_id = {OWN_GAME}",
    "seats": f"pupil_id = {BEATRIZ}",
    "summaries": "seat = 0",
    "attendance": f"pupil_id = {BEATRIZ}",
    "practice": f"pupil_id = {BEATRIZ}",
    "assignments": "true",
    "assigned": f"pupil_id = {BEATRIZ}",
    "kept_apart": f"{BEATRIZ} IN (pupil_id, other_id)",
    "preparations": f"pupil_id = {BEATRIZ}",
    "entrants": f"pupil_id = {BEATRIZ}",
    "matches": f"{BEATRIZ} IN (first_id, second_id)",
    "byes": f"pupil_id = {BEATRIZ}",
}
OF_A_CLASS = {"classes", "class_teachers", "lessons", "tournaments", "rounds"}
OF_NO_PUPIL = {"setups", "erasures", "switches_off", "teachers", "board_makers", "local_players"}

# The export works a summary out from the moves, and leaves out the tickets of a running lesson.
NOT_READ_BY_THE_EXPORT = {"summaries", "attendance"}


@pytest.fixture(autouse=True)
def rows_in_every_table(database, monkeypatch):
    monkeypatch.setattr(erasing, "_PAUSE_SECONDS", 0)
    with database.transaction() as db:
        school_class, pupils = enrol(db)
        teach(db, school_class, (pupils[:2], OPENING))
        against_a_robot = [SeatRecord(pupil_id=BEATRIZ), SeatRecord(bot="easy")]
        store_game(db, against_a_robot, OPENING, lesson_id=LESSON)
        summaries.save(db, summaries.make(db, [SHARED_GAME, OWN_GAME]))
        lessons.attend(db, LESSON, {BEATRIZ: Ticket("1234", "10.0.0.7", "one")})

        set_for_her = assignments.create(db, CLASS, [BEATRIZ], [TimesTable(7)])
        work = Question(read_fact("7×8")).after(56).work
        practice.add(db, BEATRIZ, LESSON, Source.PRACTICE, work, set_for_her)
        practice.add_local(db, "Zeferino", Source.PRACTICE, work)
        preparations.set_apart(db, BEATRIZ, LUISA, True)
        preparations.save(db, CLASS, [[BEATRIZ, TOME]], absent=[])

        tournament = tournaments.create(db, CLASS, Tournament(System.SWISS))
        tournaments.enter(db, tournament, [BEATRIZ, TOME, LUISA])
        first_round = tournaments.add_round(db, tournament, LESSON, [LUISA], None)
        tournaments.add_match(db, first_round, SHARED_GAME, 1, (BEATRIZ, TOME))
        tournaments.add_round(db, tournament, LESSON, [BEATRIZ], None)
        db.execute("INSERT INTO teachers (name, password_hash) VALUES ('ana', '')")
        db.execute("INSERT INTO class_teachers VALUES (?, 1, 1)", (CLASS,))


def with_rows(database, conditions):
    with database.transaction(write=False) as db:
        return {
            table
            for table, condition in conditions.items()
            if db.execute(f"SELECT 1 FROM {table} WHERE {condition}").fetchone()
        }


def test_no_table_is_forgotten_here(database):
    with database.transaction(write=False) as db:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        assert {name for (name,) in db.execute(query)} == {*HERS, *OF_A_CLASS, *OF_NO_PUPIL}
        for table in (*OF_A_CLASS, *OF_NO_PUPIL):
            keys = db.execute(f"PRAGMA foreign_key_list({table})")
            assert "pupils" not in {key["table"] for key in keys}, table
    filled = HERS | dict.fromkeys(OF_A_CLASS, "true")
    assert with_rows(database, filled) == set(filled)


@pytest.mark.parametrize(
    "scope", [OnePupil(BEATRIZ), WholeClass(CLASS), EVERYTHING], ids=["pupil", "class", "date"]
)
def test_the_export_would_differ_without_her_rows_in_any_table(database, scope):
    unread = set()
    with database.transaction() as db:
        whole = documents.stored_data(db, scope)
        for table in HERS.keys() - {"pupils"}:
            with rehearsal(db), suppress(Problem):  # A game without her seat is damaged.
                db.execute(f"DELETE FROM {table} WHERE {HERS[table]}")
                if documents.stored_data(db, scope) == whole:
                    unread.add(table)
    assert b"Beatriz Quaresma" in whole
    assert unread == NOT_READ_BY_THE_EXPORT


def test_erasing_her_leaves_none_of_her_rows(database, tmp_path):
    erasing.erase(database, OnePupil(BEATRIZ))
    assert with_rows(database, HERS) == set()
    assert b"Quaresma" not in bytes_in(tmp_path)


def erase_in_a_new_year(database):
    with database.transaction() as db:
        (change,) = new_year.suggest(db, [CLASS])
        new_year.carry_out(db, [replace(change, fate=new_year.Fate.ERASE)], [])
    erasing.finish(database)


@pytest.mark.parametrize(
    ("erase", "left"),
    [
        (lambda database: erasing.erase(database, WholeClass(CLASS)), {"practice"}),
        (erase_in_a_new_year, {"practice"}),
        (lambda database: erasing.erase(database, EVERYTHING), set()),
    ],
    ids=["class", "new year", "date"],
)
def test_erasing_her_class_or_her_time_leaves_no_row_at_all(database, tmp_path, erase, left):
    """Only a date reaches the practice that Zeferino did in local play."""
    erase(database)
    assert with_rows(database, dict.fromkeys([*HERS, *OF_A_CLASS], "true")) == left
    assert with_rows(database, HERS) == set()
    assert b"Quaresma" not in bytes_in(tmp_path)
