"""A turn with other operations, other dice, and sums on any turn."""

from itertools import product

import pytest

from dados_server.rules.dice import expressions, results, rolls
from dados_server.rules.operators import OPS
from dados_server.rules.options import Level, Rule
from dados_server.sessions.capture_menu import MOST_ROWS, is_built, menu_calculations
from dados_server.sessions.pupil.builder import builder_view, rebuilt
from tests.rules import games
from tests.sessions.pupils import answer, doing, game, guidance, last_capture
from tests.sessions.test_pupil_turns import rolled

FOUR = "+-x:"


@pytest.mark.parametrize("ops", OPS)
def test_the_menu_fits_and_has_the_best_move_for_every_roll(ops):
    for dice in rolls(12):
        played = games.rolled(dice, ops=ops, sides=12, rule=Rule.PASS)
        guided, calculate = (
            {each.value for each in menu_calculations(played.position, played.turn, level)}
            for level in (Level.GUIDED, Level.CALCULATE)
        )
        assert len(menu_calculations(played.position, played.turn, Level.GUIDED)) <= MOST_ROWS
        assert set(played.turn.best.numbers) <= guided
        assert is_built(ops, Level.CALCULATE) or calculate == results(dice, ops)


@pytest.mark.slow
@pytest.mark.parametrize("ops", ["+-x", FOUR])
def test_the_builder_reaches_every_calculation_of_every_roll(ops):
    for dice in rolls(8):
        start = expressions(dice, ops)[0]
        made = set()
        for choices in product(
            *(range(len(each)) for each in builder_view(dice, ops, start).options)
        ):
            built = start
            for part, option in enumerate(choices):
                built = rebuilt(dice, ops, built, part, option)
            assert builder_view(dice, ops, built).chosen == choices
            made |= set() if built.fault else {built.standard()}
        assert made == set(expressions(dice, ops))


async def build(pupil, *options):
    for part, option in enumerate(options):
        await pupil.turn.build(part, doing(pupil).draft.builder.options[part].index(option))


async def test_a_built_calculation_keeps_its_order_when_its_result_is_corrected(world):
    table, ana, rui = await rolled(world, (2, 3, 6), ops=FOUR)
    assert doing(ana).table.menu == doing(rui).table.menu == ()
    await build(ana, "6 2", "÷", "×3")
    assert "What is 6 ÷ 2?" in await answer(ana, "12")
    await ana.turn.undo()
    assert (doing(ana).draft.question, len(table.game.turn.mistakes)) == ("6÷2×3", 1)
    await answer(ana, "9")
    assert last_capture(table) == ([9], 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("3 2", "÷", "+6"), "exact"),
        (("3 2", "-", "-6"), "below zero"),
        (("3 2", "+", "6÷"), "exact"),
    ],
)
async def test_a_calculation_that_breaks_a_rule_is_explained_and_is_no_mistake(
    world, options, message
):
    table, ana, _ = await rolled(world, (2, 3, 6), ops=FOUR)
    await build(ana, *options)
    for guess in ("", "1"):
        assert message in await answer(ana, guess)
        assert (doing(ana).draft.text, table.game.turn.attempts) == ("", ())


@pytest.mark.parametrize("ops", ["+x", FOUR])
async def test_a_mistake_is_not_said_of_the_calculation_chosen_next(world, ops):
    _, ana, _ = await rolled(world, (2, 3, 6), ops=ops)
    before = guidance(ana)
    assert "97" in await answer(ana, "97")
    await (ana.turn.build(1, 1) if ops == FOUR else ana.turn.choose_row(1))
    assert guidance(ana) == before


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("lines", [["12\\(10-7)=4"], ["10-7", "3", "12/3", "4"]])
async def test_a_division_is_typed_at_every_level(world, level, lines):
    table, ana, _ = await rolled(world, (7, 10, 12), ops=FOUR, sides=12, level=level)
    await answer(ana, *lines)
    assert last_capture(table) == ([4], 1)


@pytest.mark.parametrize("level", Level)
async def test_under_any_a_pupil_may_take_a_figure_or_a_sum(world, level):
    table, ana, rui = await rolled(world, rule=Rule.ANY, sum_cap=2, level=level)
    assert guidance(ana).endswith("Or add up figures, with S.")
    await answer(ana, "2x3+5=11")
    assert last_capture(table) == ([11], 1)
    await rui.turn.roll()
    await rui.turn.start_sum()
    await answer(rui, "2x3x5=30", "21+9")
    assert last_capture(table) == ([9, 21], 3)


@pytest.mark.parametrize("rule", Rule)
async def test_with_addition_alone_nobody_is_sent_to_look_for_another_result(world, rule):
    _, ana, rui = await game(world, (2, 3, 6), (2, 3, 6), ops="+", rule=rule)
    for pupil in (ana, rui):
        await pupil.turn.roll()
        said = await answer(pupil, "11")
    assert "no other calculation" in said
    assert ("with S" in said) == (rule is not Rule.PASS)
