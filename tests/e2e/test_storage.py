"""A real server on a disk that fails."""

import os
import resource
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.e2e.pupils import Lab, give_up, play_a_round, roll
from tests.e2e.whole_game import DICE, read_dice
from tests.terminal import DADOS

UNLIMITED = resource.RLIM_INFINITY
linux_only = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")


def dados(*words):
    run = [DADOS, *map(str, words)]
    english = {**os.environ, "LC_ALL": "C"}
    return subprocess.run(run, capture_output=True, text=True, env=english, timeout=30)


def limit_files_to(lab, size):
    resource.prlimit(lab.server.process.pid, resource.RLIMIT_FSIZE, (size, UNLIMITED))


def is_refused(first, second):
    first.terminal.press("up")  # any key clears the last message
    first.terminal.wait_for(lambda text: "Press Space" in text and "could not save" not in text)
    first.terminal.press("space")
    first.terminal.wait_for("I could not save")
    return not DICE.search(first.terminal.text) and not DICE.search(second.terminal.text)


def test_a_roll_is_shown_only_once_committed_and_outlives_kill_9(tmp_path):
    folder = tmp_path / "data"
    with Lab(folder) as lab:
        first, second = lab.game(Ana=11, Rui=12)
        with closing(sqlite3.connect(folder / "dados.db")) as db:
            db.execute("BEGIN IMMEDIATE")  # the server's write has to wait
            first.terminal.press("space")
            second.terminal.press("f2")
            second.terminal.wait_for("Ronda 1/")  # yet the server answers
            assert not DICE.search(first.terminal.text + second.terminal.text)
        dice = read_dice(second.terminal)

        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
        assert {stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()} == {0o600}
        rival = dados("serve", "--data-dir", folder, "--host", "127.0.0.1", "--port", 0)
        assert (rival.returncode, "Another server" in rival.stderr) == (1, True)

        lab.restart()
        assert read_dice(first.come_back()) == read_dice(second.come_back()) == dice


@linux_only
def test_nothing_is_lost_when_writes_fail_and_the_server_is_then_killed(tmp_path):
    with Lab(tmp_path) as lab:
        first, second = lab.game(Ana=11, Rui=12)
        play_a_round(first, second)
        limit_files_to(lab, 0)
        assert is_refused(first, second)
        second.terminal.kill()
        second.come_back().wait_for("Round 2/")
        lab.restart()
        for player in (first, second):
            player.come_back().wait_for("Round 2/")
        play_a_round(first, second)


@linux_only
def test_a_full_or_read_only_disk_refuses_moves_until_it_is_mended(tmp_path):
    mount = f"mount -t tmpfs -o size=1m,mode=700 dados '{tmp_path}'"
    apart = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if not shutil.which("nsenter") or subprocess.run([*apart, mount]).returncode:
        pytest.skip("mounting needs user namespaces, which are not allowed here")

    def remount(how):
        there = ["nsenter", "-U", "-m", "--preserve-credentials", "-t", str(server.process.pid)]
        subprocess.run([*there, "mount", "-o", f"remount,{how}", tmp_path], check=True)

    with Lab(tmp_path, program=[*apart, f'{mount} && exec "$0" "$@"', DADOS]) as lab:
        server, players = lab.server, lab.game(Ana=11, Rui=12)
        filler = Path(f"/proc/{server.process.pid}/root{tmp_path}/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(2**20))
        assert is_refused(*players)
        filler.unlink()
        play_a_round(*players)

        limit_files_to(lab, 0)  # Linux remounts only once a failed write has closed the files
        assert is_refused(*players)
        remount("ro")
        limit_files_to(lab, UNLIMITED)
        assert is_refused(*players)
        remount("rw")
        play_a_round(*players)
        players[0].terminal.wait_for("Round 3/")
        assert server.log.count("could not write") == server.log.count("written again") == 2


def test_a_backup_made_during_play_can_be_restored(tmp_path):
    folder, copy = tmp_path / "data", tmp_path / "copy.db"
    with Lab(folder) as lab:
        first, second = lab.game(Ana=11, Rui=12)
        play_a_round(first, second)
        dice = roll(first.terminal)
        assert dados("backup", copy, "--data-dir", folder).returncode == 0
        give_up(first.terminal)
        roll(second.terminal)
        lab.server.kill()

        shutil.copy(copy, folder / "dados.db")
        hasty = dados("serve", "--data-dir", folder, "--host", "127.0.0.1", "--port", 0)
        assert (hasty.returncode, hasty.stderr.count("\n")) == (1, 1)
        assert "dados.db-wal does not belong" in hasty.stderr
        assert dados("restore", copy, "--data-dir", folder).returncode == 0
        lab.server.start()
        assert read_dice(first.come_back()) == dice
        first.terminal.wait_for("Round 2/")
