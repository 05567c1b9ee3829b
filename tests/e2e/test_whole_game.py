"""Two real ssh clients play a game to its end, while a teacher watches from a third."""

import re
import subprocess

from dados_server.rules.captures import Kind
from dados_tui.runtime.driver import RESTORE_TERMINAL
from tests.e2e.whole_game import meet, new_game, play_to_the_end, read_dice, take_turn
from tests.terminal import DADOS, Server, Terminal, ssh_command

PASSWORD = "giz e quadro"


def test_a_whole_game_with_a_sum_and_a_teacher(tmp_path):
    set_password = [DADOS, "teacher", "set-password", "--data-dir", tmp_path]
    subprocess.run(set_password, input=PASSWORD, text=True, check=True, capture_output=True)
    with (
        Server(tmp_path, "--seed", 7) as server,
        Terminal(ssh_command(server.port)) as ana,
        Terminal(ssh_command(server.port, "qualquer")) as rui,
        Terminal(ssh_command(server.port, "professor")) as teacher,
    ):
        players = meet(ana, rui, "down", "right")
        game = take_turn(players, new_game("pequeno", 15))
        first, second = players

        teacher.wait_for("password:")
        teacher.type(f"{PASSWORD}\r")
        teacher.wait_for(f"{first} {game.score(0)} €")
        teacher.press("enter")
        teacher.wait_for(f"{second} vai lançar os dados")
        teacher.type(" ")
        game = take_turn(players, game)
        teacher.wait_for(f"{second} {game.score(1)} €")

        game = play_to_the_end(players, game)
        assert any(turn.capture.kind is Kind.SUM for turn in game.history)
        teacher.wait_for("O jogo acabou")
        assert read_dice(teacher) == game.history[-1].dice

        ana.press("r")
        rui.wait_for("Ana quer jogar outra vez")
        rui.press("r")
        players[second].wait_for(re.compile(rf"É a tua vez, *\n.* {second}!"))
        ana.press("ctrl+c")
        ana.wait_for("Queres mesmo sair")
        ana.press("ctrl+c")
        assert ana.wait_exit() == 0
        assert RESTORE_TERMINAL.encode() in ana.raw
        rui.wait_for("Ana está sem ligação")
    assert "crash" not in server.log
    assert "Ana" not in server.log
