"""Visits every page by touch. Each visit is a generator that names the pages as they show."""

import re

from dados_server.learning.topics import TimesTable
from dados_server.presets import Preset
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.setup import Setup
from tests.sessions import pupils
from tests.sessions.teaching import log_in
from tests.sessions.test_practice import set_practice
from tests.web.pupil.tablet import value_of
from tests.world import play_out

_GIRLS = ("Ana", "Carolina", "Eva", "Gabriela", "Inês")
_BOYS = ("Bruno", "Diogo", "Francisco", "Henrique", "Joaquim")
FIRST_NAMES = sorted(_GIRLS + _BOYS)
CLASS = [f"{first} {last}" for last in ("Sá", "Figueiredo", "Lopes") for first in FIRST_NAMES]
LONG = "Margarida Magalhães"


def starting(*words):
    return re.compile("^" + " ".join(words))


def the_open_lobby(stage, ana):
    yield "welcome"
    ana.tap(*"9999", "Entrar")
    ana.sees("Não há nenhuma aula com esse código.")
    yield "wrong code"
    ana.enter("Ana")
    yield "empty lobby"
    stage.game("Rui", "Eva", "Maria Constança")
    host = stage.do(pupils.arrive, stage.world, "Tomás")
    stage.do(host.lobby.open_table, 3)
    ana.sees("À espera de mais 2")
    yield "lobby"
    for first, second in zip(CLASS[:13], CLASS[13:], strict=False):
        stage.game(first, second)
    ana.sees("Mesa 15")
    yield "crowded lobby"
    ana.tap("Ajuda")
    yield "help"
    ana.tap("Voltar", starting("Jogar contra"))
    yield "which robot"
    ana.tap("Voltar", starting("Mesa 1 "))
    ana.sees("Rui vai lançar os dados.")
    yield "watching"
    ana.tap("Voltar", starting("Abrir uma mesa"), "Ano ou tema: seguinte")
    ana.sees("4.º ano")
    yield "rules"
    ana.tap("Jogadores: seguinte", "Confirmar", "Juntar colega")
    yield "guest"
    ana.top.get_by_role("textbox").fill("Zé")
    ana.tap("OK")
    ana.sees("À espera de mais 1")
    yield "waiting"
    ana.tap("Robô", "Robô fácil")
    ana.sees("Ronda 1")


def a_game(stage, ana):
    ana.enter("Ana")
    early = [(1, 2, 4), (4, 5, 3), (6, 4, 3), (2, 2, 6), (5, 5, 3), (6, 2, 4)]
    rolls = [*early, (2, 3, 5), (3, 4, 6), (1, 1, 2), (4, 5, 6)]
    table = stage.game("Ana", "Rui", "Maria Constança", rolls=rolls, rounds=4)
    stage.play_turns(table, len(early))
    ana.sees("Ronda 3/4")
    yield "to roll"
    ana.tap("Lançar os dados", "(2 + 5) × 3", "2")
    yield "calculating"
    ana.answer("4")
    ana.sees("Quanto é 2 + 5?")
    yield "the coach asks"
    ana.answer("7")
    ana.answer("24")
    ana.answer("23")
    ana.sees("3 filas de 7")
    yield "rows of dots"
    ana.answer("21")
    ana.answer("21")
    ana.sees("Ana: (2 + 5) × 3 = 21, ganhou 2 €")
    yield "prize"
    stage.do(table.roll, table.on_turn, table.version)
    ana.sees("para ganhares estrelas")
    ana.answer("13")
    ana.sees("Certo: 3 + 4 + 6 = 13")
    yield "the opponent's roll"
    ana.tap("Ficha")
    ana.sees("errou:")
    yield "sheet"
    ana.tap("Voltar", "Sair")
    yield "leaving"
    ana.tap("Não, continuar a jogar")
    stage.play_turns(table, 2)
    stage.world.now += 60
    ana.tap("Lançar os dados", "4 × 5 + 6")
    for reply in ("44", "20", "26"):
        ana.answer(reply)
    ana.sees("O que se faz primeiro?")
    yield "what comes first"
    stage.do(play_out, table)
    ana.sees("Fim do jogo")
    yield "end"
    ana.tap("Revisão")
    ana.sees("Contas para rever")
    yield "review"
    ana.tap("Voltar", "Tabuleiro")
    yield "final board"


def the_variants(stage, ana):
    ana.enter(LONG)
    stage.game(LONG, "Rui", rolls=[(12, 10, 11)], setup=Preset.ANO6.setup)
    ana.tap("Lançar os dados", "12 e 10", "■×11")
    yield "builder"
    stage.game(LONG, "Rui", rolls=[(10, 8, 9)], setup=Preset.ANO4.setup, level="guided")
    ana.tap("Lançar os dados")
    yield "guided"
    stage.game(LONG, "Rui", rolls=[(8, 5, 7)], board="ano2", ops="+-", sides=8, level="free")
    ana.tap("Lançar os dados", *"8−5=3", "OK")
    ana.sees("Certo: 8 − 5 = 3.")
    ana.tap(*"7+3=1")
    yield "free"
    ana.answer("2")
    ana.answer("11")
    ana.sees("dá os saltos")
    yield "number line"
    shapes = list(Shape)
    figures = tuple(Figure(n, shapes[n % 6], n % 6) for n in range(1, 217))
    largest = Setup(Board("Enorme", 3, figures))
    table = stage.game(LONG, "Rui", rolls=[(5, 6, 6)], setup=largest, rule="any")
    ana.tap("Lançar os dados", "Soma", "5 × 6 × 6")
    ana.answer("180")
    for number in (101, 79):
        ana.touch(ana.figure(number))
    yield "a sum on the largest board"
    ana.tap("OK")
    ana.sees("180 = 101 + 79")
    stage.do(stage.world.lobby.leave, [table.players[1]])
    ana.sees("Ganhaste!")
    yield "won"


def a_lesson(stage, ana):
    lesson = stage.do(stage.world.lesson, *CLASS)
    rival = stage.do(stage.world.attend, lesson, "Eva Sá")
    ana.tap(*lesson.record.code, "Entrar")
    yield "class list"
    ana.tap(starting("5 Eva Sá"))
    yield "is it you"
    ana.tap("Sim, Eva Sá")
    ana.sees("Já há um lugar com o nome Eva Sá.")
    yield "coming back"
    ana.tap("Voltar", starting("1 Ana Sá"), "Sim, Ana Sá", starting("Aprender"), "Lançar os dados")
    yield "first game"
    ana.tap(starting(r"\(2 \+ 5\) × 3"), "OK")
    ana.sees("Boa! A figura ficou com a tua cor")
    yield "first step done"
    ana.tap("Sair")
    stage.do(lesson.seat_everyone)
    ana.sees("Ronda 1")
    stage.do(stage.world.school.disconnect, rival)
    ana.sees("Eva Sá está sem ligação")
    yield "opponent away"
    stage.do(stage.world.attend, lesson, "Eva Sá")
    stage.do(lesson.set_paused, True)
    ana.sees("é mesmo Eva Sá?")
    yield "seat question"
    ana.tap("Voltar")
    ana.sees("Pausa!")
    yield "paused"
    ana.page.context.set_offline(True)
    ana.sees("Ficaste sem ligação.")
    yield "cut off"


def practice(stage, ana):
    ana.enter("Ana")
    ana.tap(starting("Treinar"), "1")
    yield "quick question"
    ana.tap("Apagar", "Não sei")
    yield "quick question with help"
    while not ana.shows(".stars"):
        if ana.button("Seguinte").count():
            ana.tap("Seguinte")
        elif ana.shows(".board"):
            yield "puzzle"
            ana.tap("Não sei", "Sim, não sei")
        else:
            ana.answer(str(value_of(ana.top.locator(".answer").inner_text())))
            if ana.top.locator(".mark-star").count() == 3:
                yield "a star"
    yield "end of a round"
    ana.tap("A minha tabuada")
    yield "own grid"
    ana.tap("Voltar", starting("Juntar um colega"))
    ana.top.get_by_role("textbox").fill("Zé")
    ana.tap("OK", starting("Treinar"))
    ana.sees("Quem vai treinar agora?")
    yield "invitation"
    ana.tap("Sou eu, Zé")
    ana.sees("Treino: Zé")


def set_practice_and_a_tournament(stage, ana):
    lesson = stage.do(stage.world.lesson, "Ana", "Rui")
    stage.do(stage.world.attend, lesson, "Rui")
    ana.enter_lesson(lesson.record.code, "Ana")
    stage.do(set_practice, stage.world, lesson, "Ana", topics=[TimesTable(7)])
    ana.sees("Ana, tens um treino marcado!")
    yield "set practice"
    ana.tap("Começar o treino")
    ana.sees("Treino marcado: Ana")
    teacher = stage.do(log_in, stage.world)
    stage.do(teacher.tournament.start_swiss, lesson.record.id)
    ana.sees("Torneio, jornada 1")
    stage.do(play_out, lesson.tables[0])
    ana.sees("º lugar")
    yield "end of a match"


VISITS = [the_open_lobby, a_game, the_variants, a_lesson, practice, set_practice_and_a_tournament]
