"""An Enter that is held or doubled, with a real keyboard's timing on a made-up clock."""

import re
from types import SimpleNamespace

import pytest

from dados_server.rules.options import Level
from dados_tui.runtime import input_queue
from tests.screens.teaching import enrol

pytestmark = pytest.mark.slow

LOW = 'name = "Baixo"\ncolumns = 3\n[rectangle]\neuros = 1\nnumbers = "1-9"'
GAPS = {"doubled": [0.15], "held": [0.5, *[1 / 30] * 9]}


@pytest.fixture(params=GAPS)
def clumsy_enter(request, monkeypatch):
    """The first press is wholly dealt with, so its repeats meet the screen that it led to."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(input_queue, "monotonic", lambda: clock.now)

    async def press(viewer):
        clock.now += 2
        await viewer.send("\r")
        for gap in GAPS[request.param]:
            clock.now += gap
            viewer.driver.feed(b"\r")
        await viewer.settle()

    return press


async def test_it_goes_one_screen_on_from_the_name_to_the_table(stage, clumsy_enter):
    ana = await stage.pupil("Ana")
    await ana.press("m")
    await clumsy_enter(ana)
    assert "À espera de mais 1 jogador" in ana.text

    rui = await stage.connect()
    await rui.type("Rui")
    await clumsy_enter(rui)
    assert "Falta 1 jogador: Ana" in rui.text

    await rui.press("up")
    await clumsy_enter(rui)
    (table,) = stage.school.open_lobby.tables
    assert (table.on_turn.name, table.version) == ("Rui", 0)


async def test_it_takes_one_step_of_a_turn_at_guided(stage, clumsy_enter):
    stage.open_school((2, 3, 5))
    both = await stage.pupil("Ana")
    await both.press("m", *["up"] * 3, "left")
    await both.type("\n+Rui\n")
    (table,) = stage.school.open_lobby.tables
    assert table.game.options.level is Level.GUIDED
    await clumsy_enter(both)
    assert table.version == 1

    await both.press("down")
    await clumsy_enter(both)
    assert (len(table.game.history), table.game.turn.dice) == (1, None)


async def test_at_a_question_in_a_game_it_costs_nothing(stage, clumsy_enter):
    stage.folder.boards.mkdir()
    (stage.folder.boards / "baixo.toml").write_text(LOW)
    rui, ana = await stage.game((5, 6, 6), names=("Rui", "Ana"), board="baixo")

    async def ask(key, question):
        version = stage.table.version
        await rui.press(key)
        assert question in rui.prose
        await clumsy_enter(rui)
        assert question not in rui.prose
        assert stage.table.running and stage.table.version == version

    await ask("escape", "Queres mesmo sair")
    await rui.type(" 77")
    await ask("n", "Queres desistir")
    await ask("p", "Queres passar")
    assert re.search("= +77", rui.text)

    await rui.press("n", "down", "enter")
    await ana.drop()
    await rui.sees("Ana está sem ligação")
    await ask("o", "Acabar o jogo agora")

    claimant = await stage.pupil("Ana")
    await rui.sees("é mesmo Ana?")
    await clumsy_enter(rui)
    assert "é mesmo Ana?" in rui.prose and "Voltar ao jogo" in claimant.text


async def test_at_a_question_in_a_lesson_it_answers_no_other(stage, clumsy_enter):
    lesson = await stage.school.start_lesson(await enrol(stage, ["João Alves", "Pedro Sá"]))
    joao = await stage.pupil(lesson.record.code)
    await joao.type("João Pedro")
    await clumsy_enter(joao)
    assert "És João Alves, com o número 1?" in joao.text

    await joao.press("down")
    await clumsy_enter(joao)
    assert "Olá, João Alves!" in joao.text

    await joao.press("escape")
    assert "sair da aula?" in joao.prose
    await clumsy_enter(joao)
    assert "Olá, João Alves!" in joao.text and "sair da aula?" not in joao.prose
