import os
import sqlite3
import stat
import subprocess
import threading
from contextlib import closing

import pytest

from dados_server.store import importing
from dados_server.store.database import Database
from tests.terminal import DADOS

pytestmark = pytest.mark.slow


def backup(target, folder, language="C"):
    command = [DADOS, "backup", target, "--data-dir", folder]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"LC_ALL": language}
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    with Database.open(tmp_path / "data/dados.db") as database, database.transaction() as db:
        importing.import_class(db, "4B", [])
    return tmp_path / "data"


def test_a_copy_made_during_writes_is_one_private_file_of_whole_transactions(folder, tmp_path):
    done = threading.Event()

    def add_pupils_in_pairs():
        with Database(folder / "dados.db") as database:
            while not done.wait(0.001):
                with database.transaction() as db:
                    for _ in range(2):
                        db.execute("INSERT INTO pupils (class_id, number, name) VALUES (1, 1, 'A')")

    writer = threading.Thread(target=add_pupils_in_pairs)
    writer.start()
    result = backup(copy := tmp_path / "cópia #1?.db", folder)
    done.set()
    writer.join()
    assert (result.returncode, result.stdout) == (0, f"Copy saved to {copy}.\n")
    assert set(tmp_path.iterdir()) == {folder, copy}
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    with closing(sqlite3.connect(copy)) as db:
        (pupils,) = db.execute("SELECT count(*) FROM pupils").fetchone()
    assert pupils > 0 and pupils % 2 == 0


@pytest.mark.parametrize(
    ("target", "source", "message"),
    [
        ("data/dados.db", "data", "already exists"),
        ("nowhere/copy.db", "data", "No such file or directory"),
        ("copy.db", "nowhere", "There is no"),
        ("copy.db", "spoilt", "is damaged"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(folder, tmp_path, target, source, message):
    (tmp_path / "spoilt").mkdir()
    (tmp_path / "spoilt/dados.db").write_text("not a database" * 100)
    before = {each: each.read_bytes() for each in tmp_path.rglob("*.db")}
    result = backup(tmp_path / target, tmp_path / source)
    assert (result.returncode, result.stderr.count("\n"), message in result.stderr) == (1, 1, True)
    assert {each: each.read_bytes() for each in tmp_path.rglob("*.db")} == before


def test_it_speaks_the_shells_language(folder, tmp_path):
    assert "Cópia guardada" in backup(tmp_path / "copy.db", folder, "pt_PT.UTF-8").stdout
