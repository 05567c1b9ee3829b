"""Games on one machine are kept too."""

import resource
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.pupils import give_up, roll
from tests.e2e.whole_game import DICE, read_dice
from tests.terminal import DADOS, Terminal


def play(folder, *flags, players="Ana,Rui"):
    same = ["--players", players, "--rounds", "1", "--lang", "en", "--data-dir", folder]
    return Terminal([DADOS, "play", *same, *flags])


def test_a_killed_game_goes_on_with_the_same_command_or_from_the_offer(tmp_path):
    with play(tmp_path, "--dice", "2,3,5") as terminal:
        roll(terminal)
        terminal.type("(2+5)x3=21\r")
        dice = roll(terminal)
    with play(tmp_path, "--dice", "2,3,5") as terminal:
        assert read_dice(terminal) == dice
        terminal.wait_for("Ana 2 €")
    with Terminal([DADOS], env={"DADOS_DATA_DIR": tmp_path}) as terminal:
        terminal.wait_for("Ana e Rui")
        terminal.press("enter")
        assert read_dice(terminal) == dice


def test_other_players_or_new_start_afresh(tmp_path):
    with play(tmp_path) as terminal:
        roll(terminal)
    with play(tmp_path, players="Ana,bot:easy") as terminal:
        terminal.wait_for("Press Space")
    with play(tmp_path, "--new") as terminal:
        for _ in range(2):
            roll(terminal)
            give_up(terminal)
        terminal.wait_for("Game over")
    with play(tmp_path) as terminal:  # the game that --new replaced does not come back
        terminal.wait_for("Press Space")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_damaged_game_and_a_failing_disk_give_no_traceback(tmp_path):
    with play(tmp_path) as terminal:
        roll(terminal)
    with closing(sqlite3.connect(tmp_path / "dados.db", isolation_level=None)) as db:
        db.execute("UPDATE events SET move = '?'")
    with play(tmp_path) as terminal:
        terminal.wait_for("Press Space")
        assert b"game 1 is damaged" in terminal.raw
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (0, unlimited))
        terminal.press("space")
        terminal.wait_for("I could not save")
        assert not DICE.search(terminal.text)
        assert b"could not write" not in terminal.raw  # a log line would tear the screen
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        roll(terminal)


def test_other_fixed_dice_start_a_new_game(tmp_path):
    for dice in ((2, 3, 5), (5, 6, 6)):
        with play(tmp_path, "--dice", ",".join(map(str, dice))) as terminal:
            assert roll(terminal) == dice
