"""Tablets and real `ssh` clients, on one real server."""

import csv
import re

from dados_server.rules import Answer, Game, Options, Roll, apply
from tests.e2e import whole_game
from tests.e2e.classroom import BOARD, Classroom, lesson_code, make_class
from tests.terminal import Terminal, ssh_command
from tests.web.browser import WebServer
from tests.web.pupil.frames import Frames, dice_of, numbers_given_away
from tests.web.pupil.tablet import Tablet, value_of
from tests.web.pupil.tour import starting


def capture_best(tablet, game):
    """Gives our own copy of the game after the move."""
    seat = game.turn.seat
    tablet.tap("Lançar os dados")
    game = apply(game, seat, Roll(tablet.dice()))
    (best,) = game.turn.best.numbers
    rows = tablet.top.get_by_role("group", name="Contas").get_by_role("button").all_inner_texts()
    tablet.tap(next(row for row in rows if value_of(row) == best))
    tablet.answer(str(best))
    return apply(game, seat, Answer(f"{game.turn.best.expression}={best}"))


def capture_best_in_terminal(terminal, game):
    seat = game.turn.seat
    terminal.wait_for("Carrega em Espaço")
    terminal.press("space")
    game = apply(game, seat, Roll(whole_game.read_dice(terminal)))
    written = f"{game.turn.best.expression}={game.turn.best.expression.value}"
    terminal.type(f"{written}\r".replace("×", "x"))
    return apply(game, seat, Answer(written))


def test_a_whole_game_against_ssh_in_which_no_frame_gives_a_result_away(tmp_path, new_tablet):
    with (
        WebServer(tmp_path, "--seed", 3) as server,
        Terminal(ssh_command(server.port)) as rui,
    ):
        page = new_tablet()
        frames, ana = Frames(page), Tablet(page)
        page.goto(server.url)
        ana.enter("Ana")
        ana.tap(starting("Abrir uma mesa"), *["Rondas: anterior"] * 5, "Confirmar")
        rui.wait_for("Como te chamas?")
        rui.type("Rui\r")
        rui.wait_for("Falta 1 jogador: Ana")
        rui.press("1")
        ana.sees("Ronda 1/3")
        ana_seat = 0 if ana.button("Lançar os dados").count() else 1
        game = whole_game.new_game("classico", rounds=3)
        while not game.ending:
            if game.turn.seat == ana_seat:
                game = capture_best(ana, game)
                rui.wait_for(f"Ana {game.score(ana_seat)} €")
            else:
                game = capture_best_in_terminal(rui, game)
                ana.sees("Fim do jogo" if game.ending else "É a tua vez")
        rui.wait_for("Fim do jogo")
        ana.sees(re.compile(rf"Ana\s*{game.score(ana_seat)}\s€")).sees("3 de 3")
        ana.tap("Outra vez")
        rui.wait_for("Ana quer jogar outra vez")
        rui.press("r")
        ana.sees("Ronda 1/3")
    rolled = [(view, typed) for view, typed in frames.views if dice_of(view)]
    assert len(rolled) > 12
    assert [found for each in rolled if (found := numbers_given_away(*each))] == []
    assert len({id(view["board"]) for view, _ in rolled}) == 1, "the board was sent once"


def test_the_frames_of_a_guided_game_do_have_results(stage, new_tablet):
    page = new_tablet()
    frames, ana = Frames(page), Tablet(page)
    page.goto(stage.url)
    ana.enter("Ana")
    stage.game("Ana", "Rui", rolls=[(2, 3, 5)], level="guided")
    ana.tap("Lançar os dados")
    assert numbers_given_away(*frames.views[-1]) >= {10, 21, 30}


def test_a_lesson_with_a_terminal_and_a_shared_tablet(tmp_path, tablet):
    with Classroom(tmp_path, "--web-port", 0, "--seed", 3) as room:
        port = room.server.wait_for(re.compile(r"web host=\S+ port=(\d+)"))[1]
        teacher = room.teacher()
        make_class(teacher, ["Ana Lopes", "Bia Melo", "Rui Sá"])
        teacher.press("enter", "enter")
        code = lesson_code(teacher)
        both = tablet(f"http://127.0.0.1:{port}/").enter_lesson(code, "Ana Lopes", "Bia Melo")
        both.sees("Olá, Ana Lopes e Bia Melo!").tap("Ajuda")
        both.sees("O professor já sabe que pediste ajuda.")
        room.arrive(code, "Rui Sá")
        teacher.wait_for("Presentes: 3 de 3")
        teacher.press("enter")
        both.sees("Ronda 1/15")
        teacher.press("z")
        both.sees("Pausa!")
        assert not both.shows(".board")
        teacher.press("z")
        teacher.type(f"o2{whole_game.YES}")
        both.sees(re.compile(r"Ronda 1/1(?!5)"))
        game, rui = Game.start(BOARD, 3, Options(rounds=1)), room.pupils["Rui Sá"]
        for name in both.top.locator(".seat .name").all_inner_texts():
            if name == "Rui Sá":
                game = capture_best_in_terminal(rui, game)
            else:
                game = capture_best(both.sees(f"É a tua vez, {name}!"), game)
        both.sees("Foi o último jogo desta aula.").tap("Revisão")
        both.sees("Ana Lopes").sees("Bia Melo")
        teacher.type(f"o9{whole_game.YES}")
        both.sees("A aula acabou.").sees("Como te chamas?")
        report = room.fetch("report", "4B").decode("utf-8-sig")
    rows = csv.DictReader(report.splitlines(), delimiter=";")
    assert [(row["Jogadas"], row["Certas à primeira"]) for row in rows][:3] == [("1", "1")] * 3
