"""The database is deleted, replaced or locked while a server is using it."""

import asyncio
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest

from dados_server.problem import Problem
from dados_server.store import classes, database, threaded
from dados_server.store.database import Database
from dados_server.store.lock import sole_writer
from dados_server.store.threaded import Store
from dados_server.workers import Workers
from tests.shell import dados
from tests.stored_school import enrol
from tests.world import refused


def names(db):
    return [each.name for each in classes.all_classes(db)]


def names_in(path):
    with Database.open(path) as opened, opened.transaction(write=False) as db:
        assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        return names(db)


def shell(line, store):
    """It is another process, because closing a file here would drop this one's SQLite locks."""
    subprocess.run(line, shell=True, check=True, cwd=store.path.parent)


@pytest.fixture
def store(tmp_path):
    """It has 4B, with 5A only in the WAL. Beside it are two older copies that have just 1A."""
    with Database.open(tmp_path / "raw") as other:
        enrol(other.connection, name="1A")
        other.copy_to(tmp_path / "backup")
    with Database.open(tmp_path / "dados.db") as own, own.transaction() as db:
        enrol(db)
        db.execute("INSERT INTO setups (json) VALUES (zeroblob(9000))")
    with Store(Database.open(tmp_path / "dados.db")) as store:
        asyncio.run(store.write(enrol, name="5A"))
        yield store


@pytest.mark.parametrize(
    "harm",
    [
        "rm dados.db",
        "rm dados.*",
        "mv backup dados.db",
        "mv raw dados.db",
        "cp backup dados.db",
        "cp raw dados.db",
        ": > dados.db",
    ],
)
async def test_nothing_is_written_or_read_and_the_log_says_so_once(store, harm, caplog):
    shell(harm, store)
    there = subprocess.run(["cat", store.path], capture_output=True).stdout
    for _ in range(2):
        with refused("cannot_save_replaced"):
            await store.write(enrol, name="6A")
        with refused("cannot_save_replaced"):
            await store.read(names)
        with refused("cannot_save_replaced"):
            await Workers().read(store, classes.all_classes)
    assert caplog.text.count("deleted or replaced") == 1
    store.__exit__()
    assert store.path.exists() != harm.startswith("rm")
    assert not store.path.exists() or store.path.read_bytes() == there


@pytest.mark.parametrize("tool", ["mv", "cp"])
@pytest.mark.parametrize("source", ["backup", "raw"])
def test_a_replacement_is_sound_after_a_stop_with_no_move_between(store, tool, source):
    shell(f"{tool} {source} dados.db", store)
    store.__exit__()
    assert names_in(store.path) == ["1A"]


@pytest.mark.parametrize("harm", ["rm dados.*", "mv backup dados.db"])
async def test_what_was_deleted_is_rescued_and_can_be_restored(store, harm, caplog):
    shell(harm, store)
    with refused("cannot_save_replaced"):
        await store.read(names)
    store.__exit__()
    (rescued,) = store.path.parent.glob("dados.rescued-*.db")
    assert str(rescued) in caplog.text
    assert dados(f"restore {rescued}", store.path.parent).status == 0
    assert names_in(store.path) == ["4B", "5A"]


@pytest.mark.parametrize("command", ["class list", "backup {}/copy"])
async def test_an_empty_school_does_not_take_the_place_of_a_deleted_one(store, command, caplog):
    folder = store.path.parent
    shell("rm dados.db", store)
    with refused("cannot_save_replaced"):
        await store.read(names)
    store.__exit__()
    with refused("database_lost"):
        Database.open(store.path)
    advice = dados(command.format(folder), folder).err.partition("run: dados ")[2].strip()
    assert advice in caplog.text
    assert dados(advice, folder / "elsewhere").status == 0
    assert names_in(store.path) == ["4B", "5A"]


async def test_play_goes_on_when_the_file_is_moved_back(store):
    shell("mv dados.db away", store)
    with refused("cannot_save_replaced"):
        await store.write(enrol, name="6A")
    shell("mv away dados.db", store)
    assert await store.read(names) == ["4B", "5A"]
    await store.write(enrol, name="6A")


@pytest.mark.parametrize("harm", ["rm dados.db-wal", "rm dados.db-shm", "rm dados.db-* *.lock"])
async def test_deleted_side_files_cost_nothing(store, harm, tmp_path):
    shell(harm, store)
    await store.write(enrol, name="6A")
    shell("mkdir after_a_kill && cp dados.db* after_a_kill", store)
    assert names_in(tmp_path / "after_a_kill/dados.db") == ["4B", "5A", "6A"]


@pytest.mark.parametrize(
    "script",
    [
        "PRAGMA wal_checkpoint(PASSIVE)",
        "DELETE FROM setups; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)",
        "INSERT INTO setups (json) VALUES (zeroblob(90000)); PRAGMA wal_checkpoint(TRUNCATE)",
    ],
)
async def test_proper_use_by_another_program_is_no_replacement(store, script):
    with closing(sqlite3.connect(store.path)) as other:
        other.executescript(script)
    shell("touch dados.db && chmod 600 dados.db", store)
    await store.write(enrol, name="6A")
    assert await store.read(names) == ["4B", "5A", "6A"]


@pytest.fixture
def no_waiting(monkeypatch):
    for module in (database, threaded):
        monkeypatch.setattr(module, "WAIT_SECONDS", 0)


async def test_a_lock_is_called_a_lock_and_play_goes_on_after_it(no_waiting, store, caplog):
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with refused("cannot_save_locked"):
            await store.write(enrol, name="6A")
        assert await store.read(names) == ["4B", "5A"]
    await store.write(enrol, name="6A")
    assert "has it locked" in caplog.text and store.failure is None


def test_a_command_calls_a_lock_a_lock(no_waiting, tmp_path):
    (tmp_path / "list.txt").write_text("Ana Luz\nRui Sá")
    with Database.open(tmp_path / "dados.db") as other:
        other.connection.execute("BEGIN IMMEDIATE")
        run = dados(f"class import {tmp_path}/list.txt --name 4B", tmp_path)
    assert (run.status, "locked by another program" in run.err) == (1, True)


def test_no_write_can_overlap_another_connections_commit_or_checkpoint(no_waiting, tmp_path):
    """That overlap is what SQLite's WAL-reset bug needs."""
    path, seen = tmp_path / "dados.db", {}

    def try_to_write(sql):
        try:
            with sole_writer(path, 0):
                seen[sql] = "free"
        except Problem as problem:
            seen[sql] = problem.code

    def from_another_thread(sql):
        thread = threading.Thread(target=try_to_write, args=[sql])
        thread.start()
        thread.join()

    with Database.open(path) as opened:
        opened.connection.set_trace_callback(from_another_thread)
        with opened.transaction() as db:
            db.execute("DELETE FROM classes")
        assert opened.empty_wal()
        opened.connection.execute("SELECT 1")
    assert seen["COMMIT"] == seen["PRAGMA wal_checkpoint(TRUNCATE)"] == "database_locked"
    assert seen["SELECT 1"] == "free"


@pytest.mark.skipif(not shutil.which("flock"), reason="needs util-linux's flock")
def test_the_writers_lock_holds_between_processes(tmp_path):
    command = ["flock", "--nonblock", tmp_path / "dados.lock", "true"]
    with sole_writer(tmp_path / "dados.db", 0):
        assert subprocess.run(command).returncode == 1
    assert subprocess.run(command).returncode == 0
