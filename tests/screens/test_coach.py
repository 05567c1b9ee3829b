"""The coach's questions and the work on an opponent's roll, with real keys."""

import pytest

from dados_server.learning.evidence import work_of
from dados_server.learning.work import Cause
from dados_server.rules.moves import GiveUp, Stop
from dados_server.rules.options import Level

ROLL = (2, 3, 5)


@pytest.mark.parametrize("way", ["letter", "arrow", "click"])
async def test_the_order_is_chosen_by_letter_arrow_or_click(stage, way):
    ana, _ = await stage.game(ROLL)
    await ana.type(" (2+5)x3=17\n7\n21\n")
    await ana.sees("O que se faz primeiro?", "B)  4 × 2")
    if way == "click":
        await ana.click_on("B)  4 × 2")
    else:
        await ana.press("b" if way == "letter" else "right", "enter")
    await ana.sees("entre parênteses faz-se primeiro")
    assert work_of(stage.table.game.turn).mistakes[0].cause is Cause.ORDER


@pytest.mark.parametrize("keys", [["escape"], ["n", "enter"]])
async def test_a_question_is_skipped_and_the_board_comes_back(stage, keys):
    ana, _ = await stage.game(ROLL)
    await ana.type(" (2+5)x3=17\n8\n9\n")
    await ana.sees("dá os saltos", "Esc saltar")
    await ana.press(*keys)
    await ana.sees("(2 + 5) × 3 =", "90")
    await ana.type("21\n")
    assert stage.table.game.score(0) == 2


async def test_an_answer_that_is_cut_short_does_not_even_roll(stage):
    ana, rui = await stage.game(ROLL, ROLL)
    await ana.press("space")
    await rui.sees("Para estrelas: 2 + 3 + 5 =")
    await rui.type("10\n1")
    await rui.sees("Mais uma estrela")
    await ana.type("10\n")
    await rui.type("1\n")
    await rui.sees("Chegou a tua vez!")
    assert stage.table.game.turn.dice is None
    await rui.type("\n2x3+5=11\n")
    assert stage.table.game.score(1) == 1


async def test_the_longest_review_fits_and_the_sheet_has_only_ones_own_tries(stage):
    ana, rui = await stage.game(*[(5, 6, 6)] * 8, rule="any")
    for line in ("5+6=12", "6x6=35", "5x6=31", "6+6=13"):
        await ana.type(f" {line}\n")
        await stage.table.submit(stage.table.on_turn, stage.table.version, GiveUp())
        await rui.sees("Carrega em Espaço")
        await rui.press("space")
        await stage.table.submit(stage.table.on_turn, stage.table.version, GiveUp())
        await ana.sees("Carrega em Espaço")
    await stage.table.impose(Stop())
    await ana.sees("Fim do jogo")
    await ana.press("v")
    await ana.sees("Contas certas à primeira", "5 + 6 dá 11, e não 12.")
    assert ana.text.count("Melhor jogada") == 3
    await ana.press("escape", "f")
    await ana.sees("errou: 6×6=35")
    await rui.press("f", "left")
    await rui.sees(">A Ana")
    assert "errou" not in rui.text


async def test_the_spaces_of_a_late_calculation_do_not_roll_and_a_second_one_does(stage):
    ana, rui = await stage.game(ROLL, ROLL, level=Level.FREE)
    await ana.type(" 2+3+5=10\n")
    await rui.type("2 x 3 + 5 = 11 ")
    await rui.sees("Chegou a tua vez!")
    assert stage.table.game.turn.dice is None
    await rui.press("space")
    assert (stage.table.game.turn.dice, rui.app.screen.field.value) == (ROLL, "")
