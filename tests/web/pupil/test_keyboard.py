"""The page plays with the terminal's keys, however fast they come."""

from playwright.sync_api import expect

from dados_server.presets import Preset
from tests.sessions.pupils import SINGLES_OF_566, arrive, last_capture
from tests.web.pupil.tour import CLASS

DOWN, RIGHT = "ArrowDown", "ArrowRight"


def at_a_chromebook(tablet, stage):
    ana = tablet(stage.url, has_touch=False)
    ana.keys(*"Ana", "Enter")
    return ana.sees("Olá, Ana!")


def test_a_whole_game_for_two_from_the_name_to_the_rematch(stage, tablet):
    stage.world.school.services.randomness.first_rolls = [(5, 6, 6)] * 6
    ana = at_a_chromebook(tablet, stage)
    ana.keys("+")
    ana.keys(*"Rui", "Enter")
    ana.keys("m", *[DOWN] * 7, *["ArrowLeft"] * 5, "Enter")
    ana.sees("Ronda 1/3")
    (table,) = stage.world.lobby.tables
    ana.keys(" ", DOWN, *"36", "Enter")
    assert last_capture(table) == ([36], 2)
    for calculation in (each for each in SINGLES_OF_566 if not each.endswith("36")):
        ana.keys("Enter", *calculation, "9", "Backspace", "Enter")
    ana.keys(" ", "s", *"17", "Enter", RIGHT, "Enter", DOWN, *[RIGHT] * 5, "+")
    ana.sees("17 = 1+16+").keys("Enter")
    assert last_capture(table) == ([1, 16], 2)
    ana.keys("Enter")
    ana.sees("Fim do jogo").keys("f", RIGHT)
    ana.sees("Ficha de registo").keys("f", "v")
    ana.sees("Revisão do jogo").keys("Escape", "r")
    ana.sees("Ronda 1/3")


def test_the_keys_of_a_turn(stage, tablet):
    ana = at_a_chromebook(tablet, stage)
    table = stage.game("Ana", "Rui", rolls=[(2, 3, 5)])
    with ana.sees("Ronda 1").stalled() as page:
        page.keyboard.type(" doze\n")
    ana.sees("Escreve os números com algarismos")
    assert table.game.turn.hints == 0
    ana.keys("d")
    ana.sees("Queres uma dica? Carrega em OK.").keys("Enter")
    ana.sees("Podes capturar uma figura que vale 2 €.").keys("p")
    ana.sees("Um dos teus resultados ainda está livre.").keys("n", "7")
    ana.sees("2 + 3 + 5 = 7").keys("Escape", "F1")
    ana.sees("Como se joga").keys("F2")
    ana.sees("How to play").keys("F1", "Escape")
    ana.sees("leave the game").keys("Enter", "n", DOWN, "Enter")
    ana.sees("Ana did not know")


def test_the_builder_and_the_coachs_options(stage, tablet):
    ana = at_a_chromebook(tablet, stage)
    stage.game("Ana", "Rui", rolls=[(4, 5, 6)], setup=Preset.ANO5.setup)
    ana.sees("Ronda 1").keys(" ", DOWN, RIGHT, RIGHT)
    ana.sees("5 × 4 + 6 =").keys(*"50", "Enter", *"20", "Enter", *"26", "Enter")
    ana.sees("O que se faz primeiro?").keys(RIGHT)
    expect(ana.top.locator(".blackboard button").last).to_have_attribute("aria-pressed", "true")
    ana.keys("Enter", *"26", "Enter")
    ana.sees("= 26, ganhou")


def test_a_lesson_by_its_code_and_a_name_and_then_practice(stage, tablet):
    lesson = stage.do(stage.world.lesson, *CLASS)
    ana = tablet(stage.url, has_touch=False)
    ana.keys(*lesson.record.code, "Enter")
    ana.keys(*"ana lopes", "+")
    ana.sees("Ana Lopes e... quem mais?").keys(DOWN, RIGHT, "Enter", "Enter")
    ana.sees("É Bruno Sá, com o número 2?").keys("1")
    ana.sees("Olá, Ana Lopes e Bruno Sá!").keys("t", "Enter")
    ana.sees("Quem vai treinar agora?").keys("2", *"vinte", "Enter")
    ana.sees("Treino: Bruno Sá").sees("com algarismos").keys("n", "Enter", "n", "Enter")
    ana.sees("Seguinte").keys(" ", "Escape", "Escape", DOWN, "Enter")
    ana.sees("Como te chamas?")
    expect(ana.top.get_by_role("textbox")).to_have_value("")


def test_the_focus_stays_while_the_lobby_changes_and_comes_back_from_a_dialog(stage, tablet):
    ana = at_a_chromebook(tablet, stage)
    robot = ana.top.get_by_role("button", name="Jogar contra um robô")
    ana.keys(RIGHT)
    stage.do(stage.do(arrive, stage.world, "Rui").lobby.open_table, 2)
    ana.sees("Mesa 1")
    expect(robot).to_be_focused()
    ana.keys("Enter", "Escape")
    expect(robot).to_be_focused()
    ana.keys("1")
    ana.sees("Ronda 1/15")


def test_a_tables_number_does_not_go_on_from_the_last_visit_to_the_lobby(stage, tablet):
    ana = at_a_chromebook(tablet, stage)
    for number in range(12):
        stage.game(f"Rui{number}", f"Eva{number}")
    ana.sees("Mesa 12").keys("1", "Enter")
    expect(ana.top.locator(".board")).to_be_visible()
    ana.keys("Escape")
    ana.sees("Olá, Ana!").keys("2")
    expect(ana.top.locator("[data-table='2']")).to_be_focused()
