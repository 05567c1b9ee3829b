"""What a pupil reads with other operations, other dice, and sums on any turn."""

import pytest

from dados_server.rules.options import Level, Rule

pytestmark = pytest.mark.slow

BIGGEST = {"ops": "+-x:", "sides": 12}


async def test_the_record_sheet_has_room_for_the_biggest_dice(stage):
    ana, _ = await stage.game((12, 12, 11), rule=Rule.ANY, **BIGGEST)
    await ana.type(" s(12+12)x11=264\n89+88+87\nf")
    assert "12 12 11 (12 + 12) × 11 = 264 89 + 88 + 87 9 € 9 €" in ana.prose


async def test_the_builder_says_what_its_square_stands_for(stage):
    ana, _ = await stage.game((12, 12, 11), **BIGGEST)
    await ana.press(" ", "down", "left")
    assert "■ = 12:11" in ana.text
    await ana.press("f2")
    assert "■ = 12÷11" in ana.text


async def test_a_guess_at_an_impossible_calculation_leaves_the_field(stage):
    ana, _ = await stage.game((12, 12, 11), **BIGGEST)
    await ana.press(" ", "down", "left", "1", "enter")
    assert "Essa divisão tem resto" in ana.text
    await ana.press("right", "3", "5", "enter")
    await ana.sees("= 35, ganhou 2 €")


async def test_under_any_a_single_figure_is_not_counted_as_a_sum(stage):
    ana, rui = await stage.game((2, 3, 5), (2, 3, 5), rule=Rule.ANY, rounds=1)
    await ana.type(" 2x3+5=11\n")
    await rui.type(" 2x5+3=13\n")
    await ana.sees("Euros, dos que havia")
    assert "Euros com somas" not in ana.text


@pytest.mark.parametrize("level", [Level.GUIDED, Level.CALCULATE])
async def test_the_menu_and_the_builder_change_language_at_once(stage, level):
    ana, _ = await stage.game((12, 11, 10), level=level, **BIGGEST)
    await ana.press(" ")
    assert "÷" not in ana.text
    await ana.press("f2")
    assert "÷" in ana.text and "Dois dados" not in ana.text


@pytest.mark.parametrize("rule", [Rule.SUM, Rule.ANY])
async def test_the_help_keeps_its_sum_on_one_line_and_has_room_for_the_reminder(stage, rule):
    ana, _ = await stage.game(rule=rule, **BIGGEST)
    for key, reminder in (("f1", "É a tua vez, Ana!"), ("f2", "Your turn, Ana!")):
        await ana.press(key)
        assert "30 = 21 + 9" in ana.text.replace("\N{NO-BREAK SPACE}", " ")
        assert reminder in ana.text
