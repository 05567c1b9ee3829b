"""Retakes every picture in this folder from the real app. Run it with `make pictures`."""

import tempfile
import time
from pathlib import Path

import tablet
import teacher
from camera import photograph

from tests.e2e.whole_game import meet, new_game, read_dice, take_turn
from tests.terminal import DADOS, Server, Terminal, ssh_command

FOLDER = Path(__file__).parent
ANIMATION_SECONDS = 1


def a_game_over_ssh(data_dir: str) -> None:
    with (
        Server(data_dir, "--seed", 4) as server,
        Terminal(ssh_command(server.port)) as ana,
        Terminal(ssh_command(server.port)) as rui,
    ):
        players, game = meet(ana, rui), new_game("classico", 15)
        for _ in range(15):
            game = take_turn(players, game)
        on_turn = list(players.values())[game.turn.seat]
        on_turn.press("space", "down", "down", "down")
        read_dice(on_turn)  # They can be read only in a small window.
        on_turn.resize(120, 30)
        on_turn.wait_for(lambda text: "Esc sair" in text.split("\n")[-1])
        time.sleep(ANIMATION_SECONDS)
        photograph(on_turn.screen, FOLDER / "game.png")


def a_sum_in_a_small_window(data_dir: str) -> None:
    singles = ["5+6+6=17", "5x6+6=36", "6x6+5=41", "(6+6)x5=60", "(5+6)x6=66"]
    flags = ["--players", "Ana,Rui", "--data-dir", data_dir, *["--dice=5,6,6"] * 6]
    with Terminal([DADOS, "play", *flags]) as terminal:
        terminal.wait_for("É a tua vez")
        terminal.type("".join(f" {each}\r" for each in singles) + " s5x6x6=180\r90+89+")
        terminal.wait_for("90+89+")
        time.sleep(ANIMATION_SECONDS)
        photograph(terminal.screen, FOLDER / "small.png")


if __name__ == "__main__":
    for scene in (a_game_over_ssh, a_sum_in_a_small_window):
        with tempfile.TemporaryDirectory() as folder:
            scene(folder)
    teacher.take(FOLDER)
    tablet.take(FOLDER)
