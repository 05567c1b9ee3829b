"""The commands under a mock of Windows."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from dados_server.store.sqlite_file import uri_of
from tests.stored_school import folder_with_a_lesson
from tests.terminal import Terminal, wait_until

WINDOWS = Path(__file__).with_name("windows.py")


def on_windows(line, folder, stdin=""):
    return subprocess.run(
        [sys.executable, WINDOWS, *line.split()],
        input=stdin,
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ | {"LC_ALL": "C.UTF-8", "DADOS_DATA_DIR": str(folder)},
    )


@pytest.mark.slow
def test_serving_is_refused_in_one_line(tmp_path):
    run = on_windows("serve --host 127.0.0.1 --port 0", tmp_path)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "does not run on Windows" in run.stderr and not any(tmp_path.iterdir())


@pytest.mark.slow
def test_the_other_commands_work(tmp_path):
    folder = folder_with_a_lesson(tmp_path)
    for line, stdin in [
        ("class import - --name 3A", "Ana Luz\nRui Vale"),
        ("teacher set-password", "a long password"),
        ("report --class 4B --out report.pdf", ""),
        ("backup --all all.zip", ""),
        ("erase --class 4B", "4B"),
        ("restore all.zip", ""),
        ("class show 4B", ""),
    ]:
        run = on_windows(line, folder, stdin)
        assert (run.returncode, run.stderr) == (0, ""), line
    assert "Quaresma" in run.stdout


@pytest.mark.slow
def test_local_play_starts_and_saves_a_roll(tmp_path):
    def moves():
        with closing(sqlite3.connect(tmp_path / "dados.db")) as db:
            return db.execute("SELECT * FROM events").fetchall()

    play = ["play", "--players", "Ana,Rui", "--data-dir", tmp_path]
    with Terminal([sys.executable, WINDOWS, *play]) as terminal:
        terminal.wait_for("Rui")
        terminal.press("space")
        wait_until(moves, lambda: terminal.text)


@pytest.mark.parametrize("path", [r"\\escola\alunos\João #1?\dados.db", r"C:\100%\dados.db"])
def test_sqlite_is_given_a_windows_path_as_it_is_and_with_no_host(path):
    uri = urlsplit(uri_of(PureWindowsPath(path)))
    assert (uri.netloc, uri.query, unquote(uri.path)) == ("", "", path)


def test_sqlite_opens_a_path_that_starts_like_a_unc_one(tmp_path):
    uri = uri_of(PurePosixPath(f"/{tmp_path}/João #1?%41.db"))
    with closing(sqlite3.connect(uri, uri=True)) as db:
        db.execute("CREATE TABLE t (x)")
    assert [each.name for each in tmp_path.iterdir()] == ["João #1?%41.db"]
