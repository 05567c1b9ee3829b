"""An erasure happens whole or not at all, whatever comes in the middle of it."""

import asyncio
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from dados_server.exports import documents
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.settings import load_settings
from dados_server.store import classes, erasing, games, history, lessons, work
from dados_server.store.database import Database
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.store.records import SchoolClass, SeatRecord
from dados_server.store.threaded import Store
from dados_tui.cli.hosting import open_host
from tests.shell import dados
from tests.store.crashing import killed_at, transaction_steps
from tests.stored_school import OPENING, bytes_in, enrol, store_game, teach
from tests.world import World, play_turn, refused, until

SCOPES = [OnePupil(1), WholeClass(1), Before(date(2020, 8, 1))]
each_scope = pytest.mark.parametrize("scope", SCOPES, ids=["pupil", "class", "date"])


@pytest.fixture(autouse=True)
def small_quick_steps(monkeypatch):
    monkeypatch.setattr(erasing, "_GAMES_AT_A_TIME", 2)
    monkeypatch.setattr(erasing, "_PAUSE_SECONDS", 0)


@pytest.fixture
def folder(tmp_path):
    """Every scope takes Beatriz Quaresma and several games, and leaves 3A."""
    (folder := tmp_path / "data").mkdir()
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        old, pupils = enrol(db)
        teach(db, old, *[(pupils[:2], OPENING)] * 5, on="2020-05-01")
        db.execute("UPDATE seats SET pupil_id = NULL, bot = 'easy' WHERE seat = 1 AND game_id > 1")
        db.execute("UPDATE pupils SET listed_at = '2019-09-15 12:00:00'")
        guests = [SeatRecord("Lia"), SeatRecord("Gil")]
        local = store_game(db, guests, OPENING[:-1], on="2020-05-01", ended=False)
        db.execute("UPDATE games SET local = 1 WHERE id = ?", (local,))
        new, pupils = enrol(db, "Eva Luz\nRui Sá", name="3A")
        teach(db, new, (pupils, OPENING))
    return folder


def visible(db):
    """What lists, reports, exports, printing and local play can find."""
    known = classes.all_classes(db)
    return (
        [classes.pupils(db, each.id, also_unlisted=True) for each in known],
        [work.of_class(db, each.id) for each in known],
        history.finished_games(db, None, 100),
        [games.load(db, game_id) for game_id in range(1, 8)],
        games.load_running(db, local=True),
        documents.stored_data(db, Before(date(2100, 1, 1))),
    )


def look(folder, query):
    with Database(folder / "dados.db") as database, database.transaction(write=False) as db:
        return query(db)


def rows(db):
    return list(db.iterdump())


def erase(folder, scope):
    with Database.open(folder / "dados.db") as database:
        erasing.erase(database, scope)


def cut_off(folder, scope):
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        erasing.delete_records(db, scope)


async def start(folder):
    with Store(Database.open(folder / "dados.db")) as store:
        await erasing.finish_if_cut_off(store)
        return bytes_in(folder)  # Before closing, which would empty the WAL in any case.


@pytest.mark.slow
@each_scope
def test_killed_at_any_step_it_is_undone_or_finished_at_the_next_start(folder, tmp_path, scope):
    erase(whole := shutil.copytree(folder, tmp_path / "whole"), scope)
    outcomes = []
    for step in count(1):
        copy = shutil.copytree(folder, tmp_path / str(step))
        if not killed_at(step, lambda copy=copy: erase(copy, scope), transaction_steps):
            break
        files = asyncio.run(start(copy))
        outcomes.append(happened := b"Quaresma" not in files)
        assert look(copy, rows) == look(whole if happened else folder, rows)
    assert outcomes == sorted(outcomes)
    assert outcomes.count(False) > 3 and outcomes.count(True) > 15


@pytest.mark.slow
@pytest.mark.parametrize("scope", SCOPES[:2], ids=["pupil", "class"])
def test_killed_at_any_step_it_takes_tournaments_and_practice_whole_or_not_at_all(tmp_path, scope):
    (folder := tmp_path / "data").mkdir()
    shutil.copy(Path(__file__).with_name("formats") / "3.db", folder / "dados.db")
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        for table in ("games", "lessons"):
            db.execute(f"UPDATE {table} SET ended_at = started_at")
    erase(whole := shutil.copytree(folder, tmp_path / "whole"), scope)
    before, after, left = look(folder, rows), look(whole, rows), []
    for table in ("entrants", "practice"):
        assert len({sum(f'INTO "{table}"' in row for row in each) for each in (before, after)}) == 2
    for step in count(1):
        copy = shutil.copytree(folder, tmp_path / str(step))
        if not killed_at(step, lambda copy=copy: erase(copy, scope), transaction_steps):
            break
        with Database.open(copy / "dados.db") as database:
            erasing.finish(database)
        left.append([before, after].index(look(copy, rows)))
    assert left == sorted(left) and set(left) == {0, 1}


@each_scope
def test_from_its_first_commit_nothing_finds_any_of_it(folder, tmp_path, scope):
    erase(whole := shutil.copytree(folder, tmp_path / "whole"), scope)
    assert look(folder, visible) != look(whole, visible)
    cut_off(folder, scope)
    assert look(folder, rows) != look(whole, rows)
    with Database(folder / "dados.db") as database:
        for _ in erasing._cleaning_steps(database):
            assert look(folder, visible) == look(whole, visible)
    assert look(folder, rows) == look(whole, rows)


async def test_meanwhile_others_move_and_the_class_gets_no_lesson_but_its_name_is_free(folder):
    with World(folder) as world:
        table, *_ = await world.game()
        running = asyncio.create_task(erasing.erase_while_serving(world.disk, WholeClass(1)))
        await until(lambda: len(world.disk.look(classes.all_classes)) == 1)
        with refused("changed_elsewhere"):
            await world.school.start_lesson(SchoolClass(1, "4B"))
        await play_turn(table)
        assert not running.done()
        namesake, pupils = await world.disk.write(enrol, "Beatriz Nova")
        assert len((await running).games) == 5
        assert world.disk.look(classes.pupils, namesake.id) == pupils
        assert world.stored(table) == table.game


def test_a_lesson_that_began_first_saves_every_game(folder):
    with Database(folder / "dados.db") as database, database.transaction() as db:
        lessons.create(db, SchoolClass(1, "4B"), "1234")
    before = look(folder, rows)
    with refused("erase_during_lesson"):
        erase(folder, WholeClass(1))
    assert look(folder, rows) == before


def test_a_disk_that_fails_during_the_cleaning_is_not_called_a_refusal(folder, monkeypatch):
    def fail(*_):
        raise Problem("database_unusable")

    monkeypatch.setattr(erasing, "_rewrite", fail)
    with refused("erase_cut_off"):
        erase(folder, WholeClass(1))


def test_an_erasure_that_begins_during_anothers_cleaning_keeps_its_own_note(folder):
    cut_off(folder, OnePupil(1))
    with Database(folder / "dados.db") as database:
        steps = erasing._cleaning_steps(database)
        next(steps)
        with database.transaction() as db:
            erasing.delete_records(db, WholeClass(2))
        list(steps)
    assert list(look(folder, erasing._unfinished_erasures)) == [2]


async def test_a_server_finishes_it_by_itself(folder):
    cut_off(folder, WholeClass(1))
    async with open_host(DataFolder(folder), load_settings(DataFolder(folder))):
        await until(lambda: not look(folder, erasing._unfinished_erasures))
    assert look(folder, lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0]) == 2


def test_running_the_command_again_finishes_it(folder):
    cut_off(folder, WholeClass(1))
    assert dados("erase --class 4B", folder).status == 1  # There is no such class any more.
    assert not look(folder, erasing._unfinished_erasures)
