"""Opening the file: whatever is wrong with it, the message is clear and the bytes stay."""

import asyncio
import os
import shutil
import sqlite3
import stat
import threading
from contextlib import closing

import pytest

from dados_server.store import classes, games, schema
from dados_server.store.database import Database
from dados_server.store.schema import MIGRATIONS
from dados_server.store.threaded import Store
from tests.world import World, play_turn, refused, until

SECOND_STEP = "ALTER TABLE pupils ADD nickname TEXT DEFAULT 'a;b'; UPDATE classes SET name = '5B'"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
async def path(tmp_path):
    """A lesson with Ana in it, and two games that have begun."""
    with World(tmp_path) as world:
        await world.attend(await world.lesson("Ana"), "Ana")
        for names in (("Eva", "Rui"), ("Gil", "Ivo")):
            await play_turn((await world.game(*names))[0])
    return tmp_path / "dados.db"


@pytest.mark.slow
@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda data: b"name;number\n" * 500, id="text"),
        pytest.param(lambda data: bytes(100) + data[100:], id="no header"),
        pytest.param(lambda data: data[:8192] + b"\xff" * 4096 + data[12288:], id="bad page"),
        *(
            pytest.param(lambda data, size=size: data[:size], id=f"cut at {size}")
            for size in (1, 100, 4096, 20480, -1)
        ),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(path, spoil):
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with refused("database_damaged"):
        Database.open(path)
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize(
    ("change", "code"),
    [("application_id = 7", "database_damaged"), ("user_version = 99", "database_too_new")],
)
def test_a_foreign_or_newer_file_is_refused_and_left_alone(path, change, code):
    sql(path, f"PRAGMA {change}")
    before = path.read_bytes()
    with refused(code):
        Database.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("in_its_place", ["a backup", "an empty file", "nothing"])
def test_a_wal_left_over_from_another_file_is_refused(path, tmp_path, in_its_place):
    restored = tmp_path / "restored" / "dados.db"
    restored.parent.mkdir()
    with Database.open(path) as database:
        if in_its_place == "a backup":
            database.copy_to(restored)
        elif in_its_place == "an empty file":
            restored.touch()
        with database.transaction() as db:
            classes.add_pupil(db, 1, "Lia")
        shutil.copy(f"{path}-wal", restored.parent)
    before = {each: each.read_bytes() for each in restored.parent.iterdir()}
    with refused("database_stray_wal"):
        Database.open(restored)
    assert {each: each.read_bytes() for each in restored.parent.iterdir()} == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET move = '[\"ro' WHERE game_id = 1",
        "UPDATE events SET move = '[\"dance\"]' WHERE game_id = 1",
        "UPDATE events SET move = '[\"answer\",7]' WHERE game_id = 1 AND position = 1",
        "UPDATE events SET seat = 1 WHERE game_id = 1",
        "UPDATE events SET position = 5 WHERE game_id = 1 AND position = 1",
        "UPDATE seats SET ticket = '{}' WHERE game_id = 1",
        "UPDATE seats SET bot = 'genius' WHERE game_id = 1",
        "DELETE FROM seats WHERE game_id = 1 AND seat = 1",
    ],
)
async def test_a_game_that_makes_no_sense_keeps_no_other_from_going_on(path, damage, caplog):
    sql(path, damage)
    before = path.read_bytes()
    with World(path.parent) as world:
        await world.restart()
        assert [table.game_id for table in world.lobby.tables] == [2]
        with refused("game_damaged"):
            world.disk.look(games.load, 1).replayed()
    assert "game 1 is damaged" in caplog.text
    assert path.read_bytes() == before


@pytest.mark.parametrize("damage", ["lessons SET stage = '?'", "attendance SET ticket = '?'"])
async def test_a_lesson_that_makes_no_sense_is_named(path, damage):
    sql(path, f"UPDATE {damage}")
    with World(path.parent) as world, refused("lesson_damaged"):
        await world.restart()


async def test_a_later_format_is_reached_once_with_everything_kept(path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, SECOND_STEP))
    for _ in range(2):
        with World(path.parent) as world:
            await world.restart()
            assert [table.version for table in world.lobby.tables] == [2, 2]
    assert sql(path, "SELECT name, nickname FROM pupils") == [("Ana", "a;b")]
    assert sql(path, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    steps = (*MIGRATIONS, SECOND_STEP, "DROP TABLE events; DROP TABLE no_such_table")
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    before = path.read_bytes()
    with refused("database_unusable"):
        Database.open(path)
    assert path.read_bytes() == before


def test_a_backup_does_not_migrate(path, tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, SECOND_STEP))
    with Database.open_as_it_is(path) as database:
        database.copy_to(tmp_path / "copy.db")
    for each in (path, tmp_path / "copy.db"):
        assert sql(each, "SELECT name FROM classes") == [("4B",)]


@pytest.mark.parametrize(
    ("before", "other_file", "after"),
    [(0o755, "dados.toml", 0o700), (0o755, "thesis.odt", 0o755), (0o1777, "dados.toml", 0o1777)],
)
def test_others_are_shut_out_but_not_of_a_folder_with_other_uses(path, before, other_file, after):
    (path.parent / other_file).touch()
    path.parent.chmod(before)
    path.chmod(0o644)
    with Database.open(path):
        assert [mode(each) for each in path.parent.glob("dados.db*")] == [0o600] * 3
    assert mode(path.parent) == after


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_root_leaves_no_files_of_its_own_in_the_services_folder(tmp_path):
    os.chown(tmp_path, 4321, 4321)
    for _ in ("made", "opened"):
        with Database.open(tmp_path / "dados.db") as database, database.transaction():
            assert [each.stat().st_uid for each in tmp_path.iterdir()] == [4321] * 4


async def test_the_loop_and_readers_go_on_while_a_write_waits(path):
    release, threads = threading.Event(), []

    def slow(db):
        threads.append(threading.current_thread())
        release.wait(20)

    with Store(Database.open(path)) as store:
        writing = asyncio.create_task(store.write(slow))
        await until(lambda: threads)
        assert len(await store.read(games.load_running, local=False)) == 2
        assert not writing.done()
        release.set()
        await writing
    with refused("cannot_save"):
        await store.write(slow)
