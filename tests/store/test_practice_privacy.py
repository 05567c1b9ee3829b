"""Practice, and what a teacher set, in exports and erasures."""

import json
from datetime import date

import pytest

from dados_server.exports.personal import pieces
from dados_server.i18n.erasing import describe_extent
from dados_server.learning.topics import TimesTable
from dados_server.practice.question import Question
from dados_server.store import archive, assignments, classes, erasing, lessons, practice, transfers
from dados_server.store.database import Database
from dados_server.store.practice import Source
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.store.work_codec import read_fact
from tests.stored_school import EN, bytes_in, enrol
from tests.world import refused

MISS = Question(read_fact("7×8")).after(54).after(56).work
BEATRIZ, TOME, LUISA = 1, 2, 3
NEW_YEAR = Before(date(2021, 1, 1))


@pytest.fixture
def database(tmp_path):
    """In 2020 and again today, Beatriz and Tomé practise in a lesson, and someone at home."""
    with Database.open(tmp_path / "dados.db") as database:
        with database.transaction() as db:
            school_class, _ = enrol(db)
            for at_home, set_for in (("Zeferino", [BEATRIZ]), ("Olga", [BEATRIZ, TOME])):
                for column in ("practice.done_at", "assignments.set_at", "lessons.started_at"):
                    db.execute("UPDATE {} SET {} = '2020-10-01'".format(*column.split(".")))
                lesson = lessons.create(db, school_class, "1234").id
                id_ = assignments.create(db, school_class.id, set_for, [TimesTable(7)])
                for pupil in (BEATRIZ, TOME):
                    practice.add(db, pupil, lesson, Source.PRACTICE, MISS, id_)
                practice.add_local(db, at_home, Source.PRACTICE, MISS)
                lessons.end(db, lesson)
        yield database


def export(database, scope):
    with database.transaction(write=False) as db:
        return json.loads("".join(pieces(db, scope)))


def left(database):
    tables = "practice", "assignments", "assigned", "local_players"
    with database.transaction(write=False) as db:
        return [db.execute(f"SELECT count(*) FROM {each}").fetchone()[0] for each in tables]


def test_a_pupils_export_has_their_practice_and_no_classmate(database):
    found = export(database, OnePupil(BEATRIZ))
    assert [each["pupil"] for each in found["practice"]] == [BEATRIZ] * 2
    assert found["practice"][0]["mistakes"][0]["written"] == "7×8=54"
    own = [{"pupil": BEATRIZ, "answered": 1}]
    assert [(each["topics"], each["pupils"]) for each in found["assignments"]] == [([7], own)] * 2


@pytest.mark.parametrize(
    ("scope", "exported", "kept"),
    [
        (OnePupil(BEATRIZ), 2, [4, 1, 1, 2]),
        (OnePupil(LUISA), 0, [6, 2, 3, 2]),
        (WholeClass(1), 4, [2, 0, 0, 2]),
        (NEW_YEAR, 3, [3, 1, 2, 1]),
    ],
)
def test_what_is_exported_is_what_is_erased(database, scope, exported, kept):
    assert len(export(database, scope)["practice"]) == exported
    assert len(erasing.erase(database, scope).practice) == exported
    assert left(database) == kept


def test_a_local_players_name_goes_with_their_last_question(database, tmp_path):
    assert export(database, NEW_YEAR)["practice"][-1]["local_player"] == "zeferino"
    assert b"zeferino" in bytes_in(tmp_path)
    assert "3 practice questions" in describe_extent(EN, "", erasing.erase(database, NEW_YEAR))
    assert b"zeferino" not in bytes_in(tmp_path) and b"olga" in bytes_in(tmp_path)


def test_practice_alone_keeps_a_pupil_who_left_the_list(database):
    with database.transaction() as db:
        db.execute("UPDATE pupils SET listed = 0, listed_at = '2020-01-01'")
    assert erasing.erase(database, NEW_YEAR).pupils == [LUISA]


def test_practice_is_set_only_for_pupils_of_the_class(database):
    with database.transaction() as db:
        other, _ = enrol(db, "Xana", "4C")
        with refused("assignment_for_nobody"):
            assignments.create(db, other.id, [BEATRIZ])
        with refused("assignment_length"):
            assignments.create(db, 1, [BEATRIZ], questions=0)
        assignments.cancel(db, other.id, 1)
        assert len(assignments.open_for(db, BEATRIZ)) == 2


def test_practice_that_could_be_either_namesakes_stops_an_import(database):
    with database.transaction() as db:
        _, (_, eva) = enrol(db, "1 Rui Sá\n2 Eva Rita Luz", "3A")
        practice.add(db, eva.id, None, Source.PRACTICE, MISS)
        with refused("pupil_in_doubt"):
            enrol(db, "1 Rui Sá\n2 Eva Maria Luz\n3 Eva Rita Luz", "3A")


def test_practice_that_was_set_for_one_pupil_alone_goes_when_they_change_class(database):
    with database.transaction() as db:
        other, _ = enrol(db, "Xana", "4C")
        transfers.transfer(db, transfers.Transfer(BEATRIZ, other.id))
        assert [list(each.answered) for each in assignments.of_class(db, 1)] == [[TOME]]
        assert len(practice.of_pupil(db, BEATRIZ)) == 2


def test_no_practice_is_set_for_an_archived_class(database):
    with database.transaction() as db:
        archive.archive_class(db, classes.class_with_id(db, 1))
        with refused("class_archived"):
            assignments.create(db, 1, [BEATRIZ])
