"""A new school year on the disk: whole or not at all, and what erasing does afterwards."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from dados_server.exports import documents
from dados_server.reports import class_report
from dados_server.store import (
    classes,
    erasing,
    games,
    history,
    new_year,
    preparations,
    transfers,
    work,
)
from dados_server.store.database import Database
from dados_server.store.new_year import Fate
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.store.transfers import Transfer
from tests.shell import dados
from tests.store.crashing import killed_at, transaction_steps
from tests.stored_school import OPENING, bytes_in, enrol, teach
from tests.world import refused

THIRD, FOURTH = 1, 2
ANA, RUI, BEATRIZ, TOME, LUISA = range(1, 6)
ARCHIVED = f"4B-{date.today().year}"


def fill(folder):
    """Beatriz and Tomé of 4B have played game 2 and practised, and Tomé and Luísa game 3."""
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        third, pupils = enrol(db, "Ana Lopes\nRui Cruz", "3B")
        teach(db, third, (pupils, OPENING), on="2025-10-01")
        fourth, pupils = enrol(db)
        teach(db, fourth, (pupils[:2], OPENING), (pupils[1:], OPENING), on="2025-10-02")
        db.executemany(
            "INSERT INTO practice (pupil_id, lesson_id, source, work) VALUES (?, 2, 'x', 'x')",
            [(BEATRIZ,), (TOME,)],
        )
        db.execute("UPDATE practice SET done_at = '2025-10-02 12:00:00'")
        db.execute("UPDATE pupils SET listed_at = '2025-09-15 12:00:00'")


@pytest.fixture
def database(tmp_path):
    fill(tmp_path)
    with Database.open(tmp_path / "dados.db") as opened:
        yield opened


def run(database, query, *args):
    with database.transaction() as db:
        return query(db, *args)


def column(database, sql):
    return [row[0] for row in run(database, lambda db: db.execute(sql).fetchall())]


def begin_year(database, fate_of_fourth=Fate.ARCHIVE, moves=()):
    third, fourth = run(database, new_year.suggest, [THIRD, FOURTH])
    run(database, new_year.carry_out, [third, replace(fourth, fate=fate_of_fourth)], moves)


def history_of(database, class_id):
    done = run(database, work.of_class, class_id)
    return [(each.pupil_id, each.game_id, each.done_at.day, each.summary) for each in done]


def exported(database, scope):
    return json.loads(run(database, documents.stored_data, scope))


def dump(path):
    """It leaves out the moment of the change, and the note that the files need cleaning."""
    with closing(sqlite3.connect(path)) as db:
        tables = {
            "classes": "id, name, archived, moved_up_at NOT NULL",
            "pupils": "id, class_id, number",
            "lessons": "id, class_id",
            "seats": "*",
            "practice": "id, lesson_id",
        }
        return [
            db.execute(f"SELECT {what} FROM {each}").fetchall() for each, what in tables.items()
        ]


def test_classes_that_are_named_only_by_their_year_move_up(tmp_path):
    with Database.open(tmp_path / "dados.db") as database, database.transaction() as db:
        ids = [enrol(db, name=f"{year}.º ano")[0].id for year in (1, 2, 3, 4)]
        new_year.carry_out(db, new_year.suggest(db, ids), [])
        names = [classes.class_with_id(db, each).name for each in ids]
    assert names == ["2.º ano", "3.º ano", "4.º ano", f"4.º ano-{date.today().year}"]


def test_erasing_the_old_class_spares_the_history_of_a_pupil_who_moved(database, tmp_path):
    run(database, transfers.transfer, Transfer(BEATRIZ, THIRD))
    before = history_of(database, THIRD)
    assert [each[:3] for each in before if each[0] == BEATRIZ] == [(BEATRIZ, 2, 2)]
    report = run(database, class_report, THIRD)
    erasing.erase(database, WholeClass(FOURTH))
    assert run(database, class_report, THIRD) == report
    assert history_of(database, THIRD) == before
    assert column(database, "SELECT id FROM games") == [1, 2]
    assert [seat.name for seat in run(database, games.seats_of, 2)] == ["Beatriz Quaresma", ""]
    assert run(database, history.class_of_game, 2) == THIRD
    assert column(database, "SELECT pupil_id FROM practice") == [BEATRIZ]
    assert "Valadão".encode() not in bytes_in(tmp_path)

    erasing.erase(database, OnePupil(BEATRIZ))
    assert column(database, "SELECT id FROM games UNION ALL SELECT id FROM practice") == [1]
    assert b"Quaresma" not in bytes_in(tmp_path)


def test_erasing_the_new_class_leaves_old_opponents_their_games(database):
    for pupil_id in (TOME, LUISA):
        run(database, transfers.transfer, Transfer(pupil_id, THIRD))
    before = history_of(database, FOURTH)
    erasing.erase(database, WholeClass(THIRD))
    assert history_of(database, FOURTH) == before
    assert column(database, "SELECT id FROM games") == [2]
    assert column(database, "SELECT pupil_id FROM practice") == [BEATRIZ]


def test_each_class_exports_its_own_pupils_part_of_a_shared_game(database):
    run(database, transfers.transfer, Transfer(BEATRIZ, THIRD))
    for class_id, players in (
        (THIRD, {1: [ANA, RUI], 2: [BEATRIZ]}),
        (FOURTH, {2: [TOME], 3: [TOME, LUISA]}),
    ):
        found = exported(database, WholeClass(class_id))["games"]
        assert {g["id"]: [each["pupil"] for each in g["players"]] for g in found} == players


def test_a_repeater_who_is_already_on_the_new_list_becomes_one_pupil(database):
    run(database, classes.unlist_pupil, BEATRIZ)
    listed = run(database, classes.add_pupil, THIRD, "Beatriz Quaresma")
    with refused("namesake_in_class"):
        run(database, transfers.transfer, Transfer(BEATRIZ, THIRD))
    run(database, transfers.transfer, Transfer(BEATRIZ, THIRD, joins_namesake=True))
    assert column(database, "SELECT id FROM pupils WHERE name LIKE 'Beatriz%'") == [listed.id]
    assert history_of(database, THIRD)[-1][:2] == (listed.id, 2)
    assert column(database, "SELECT pupil_id FROM practice ORDER BY id") == [listed.id, TOME]


def test_what_is_prepared_about_a_pupil_is_exported_and_erased(database):
    run(database, preparations.set_apart, BEATRIZ, LUISA, True)
    run(database, preparations.save, FOURTH, [[BEATRIZ, TOME]], {BEATRIZ})
    (pupil,) = exported(database, OnePupil(BEATRIZ))["pupils"]
    assert pupil["kept_apart_from"] == [LUISA]
    assert pupil["prepared"] == [{"lesson": None, "table": 1, "absent": True}]
    erasing.erase(database, OnePupil(BEATRIZ))
    both = "SELECT pupil_id FROM kept_apart UNION ALL SELECT pupil_id FROM preparations"
    assert column(database, both) == [TOME]


@pytest.mark.parametrize(("days", "left"), [(60, [ANA, RUI]), (365, [])])
def test_erasing_last_year_keeps_the_list_of_a_class_that_has_just_moved_up(database, days, left):
    begin_year(database)
    today = date.today()
    moved_up = str(today - timedelta(days=days))
    sql = "UPDATE classes SET moved_up_at = ? WHERE moved_up_at NOT NULL"
    run(database, lambda db: db.execute(sql, (moved_up,)))
    erasing.erase(database, Before(today))
    assert column(database, "SELECT id FROM pupils") == left
    assert column(database, "SELECT name FROM classes") == ["4B"] * bool(left)
    assert column(database, "SELECT id FROM games") == []


@pytest.mark.slow
@pytest.mark.parametrize("fate", [Fate.ARCHIVE, Fate.ERASE])
def test_killed_at_any_step_it_has_happened_whole_or_not_at_all(tmp_path, fate):
    fill(tmp_path)
    original, states = tmp_path / "dados.db", []
    for step in count(1):
        (folder := tmp_path / str(step)).mkdir()
        path = Path(shutil.copy(original, folder))

        def job(path=path):
            with Database.open(path) as database:
                begin_year(database, fate, [Transfer(BEATRIZ, THIRD)])

        was_killed = killed_at(step, job, transaction_steps)
        states.append(dump(path))
        if not was_killed:
            break
    assert len(states) > 10
    assert states[:-1] == [dump(original)] * (len(states) - 1)
    assert states[-1][0][0] == (THIRD, "4B", 0, 1)


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_class_can_be_archived_with_nothing_lost(tmp_path, version):
    path = Path(shutil.copy(Path(__file__).with_name("formats") / f"{version}.db", tmp_path))
    tables = ("pupils", "games", "seats", "events")
    with closing(sqlite3.connect(path)) as db:
        before = [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
    with Database.open(path) as database, database.transaction() as db:
        db.execute("UPDATE lessons SET ended_at = CURRENT_TIMESTAMP")
        changes = new_year.suggest(db, [each.id for each in classes.all_classes(db)])
        new_year.carry_out(db, [replace(each, fate=Fate.ARCHIVE) for each in changes], [])
        assert classes.current_classes(db) == []
        for table, rows in zip(tables, before, strict=True):
            now = db.execute(f"SELECT * FROM {table}")
            assert [tuple(row)[: len(rows[0])] for row in now] == rows
        assert enrol(db, name="4B")[0].id > changes[-1].school_class.id


def test_commands_mean_the_current_class_and_reach_an_archived_one_by_its_own_name(tmp_path):
    fill(tmp_path)
    with Database.open(tmp_path / "dados.db") as database:
        run(database, lambda db: db.execute("DELETE FROM practice"))
        begin_year(database)
    assert dados("class list", tmp_path).out == "4B: 2 pupils\n"
    assert dados("class list --archived", tmp_path).out == f"{ARCHIVED}: 3 pupils\n"
    assert "Ana Lopes" in dados("class show 4B", tmp_path).out
    out = tmp_path / "out.csv"
    for which, has_beatriz in (("", False), ("--class 4B", False), (f"--class {ARCHIVED}", True)):
        dados(f"report {which} --out {out}", tmp_path)
        assert ("Beatriz" in out.read_text()) == has_beatriz
    dados(f"export --class {ARCHIVED} --out {tmp_path}/out.json", tmp_path)
    assert len(json.loads((tmp_path / "out.json").read_text())["games"]) == 2
    with patch("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{ARCHIVED}\n".encode()))):
        dados(f"erase --class {ARCHIVED}", tmp_path)
    assert b"Quaresma" not in bytes_in(tmp_path)
