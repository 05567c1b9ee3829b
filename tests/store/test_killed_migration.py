"""However a migration is killed, the file is whole in the old format or in the new one."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from dados_server.store.database import Database
from tests.store.crashing import killed_at, killed_in_system_call, transaction_steps

pytestmark = pytest.mark.slow

FORMATS = Path(__file__).with_name("formats")


def copy_of(version, folder):
    """Format 0 is a school's first start, with no file yet."""
    folder.mkdir()
    if version:
        shutil.copy(FORMATS / f"{version}.db", folder / "dados.db")
    return folder / "dados.db"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def start(path):
    Database.open(path).close()
    return path


@pytest.mark.parametrize("version", [1, 2])
def test_killed_before_any_statement_it_has_changed_nothing(tmp_path, version):
    before = contents(path := copy_of(version, tmp_path / "data"))
    for step in count(1):
        if not killed_at(step, lambda: start(path), transaction_steps):
            break
        assert contents(path) == before
    assert step > 30
    assert contents(path) == contents(start(copy_of(version, tmp_path / "whole"))) != before


@pytest.mark.parametrize("version", [0, 2])
def test_killed_while_sqlite_writes_the_next_start_has_everything(tmp_path, version):
    before = contents(copy_of(version, tmp_path / "before"))
    after = contents(start(copy_of(version, tmp_path / "after")))
    left = []
    for call, numbers in (("fdatasync", count(1)), ("pwrite64", count(1, 50))):
        for number in numbers:
            path = copy_of(version, tmp_path / f"{call}-{number}")
            script = "import pathlib, dados_server.store.database as module\n"
            script += f"module.Database.open(pathlib.Path({str(path)!r})).close()"
            if not killed_in_system_call(call, number, script):
                break
            # Looking would tidy the files up, and the next start must manage without that.
            seen = shutil.copytree(path.parent, tmp_path / f"{call}-{number}-seen")
            left.append(contents(seen / "dados.db"))
            assert left[-1] in (before, after)
            assert contents(start(path)) == after
    assert before in left and after in left
