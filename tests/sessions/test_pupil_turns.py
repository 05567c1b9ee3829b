"""A turn at each help level, through a pupil's session."""

import pytest

from dados_server.rules.options import Level, Rule
from dados_server.sessions.pupil.views import Aim
from tests.sessions.pupils import answer, arrive, doing, game, guidance, last_capture, sum_is_due
from tests.world import refused


async def rolled(world, dice=(2, 3, 5), **options):
    table, ana, rui = await game(world, dice, dice, **options)
    await ana.turn.roll()
    return table, ana, rui


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "lines",
    [
        ["(2+5)x3=21"],
        ["3 * (5 + 2) = 21"],
        ["(2+5)X3", "21"],
        ["2+5=7", "7x3=21"],
        ["2+5=7,7x3=21"],
        ["2+5", "7", "3x7", "21"],
    ],
)
async def test_a_written_calculation_captures_at_every_level(world, level, lines):
    table, ana, _ = await rolled(world, level=level)
    await answer(ana, *lines)
    assert last_capture(table) == ([21], 2)
    assert not table.game.history[0].mistakes


async def test_calculate_takes_the_result_of_the_chosen_row(world):
    table, ana, _ = await rolled(world)
    await ana.turn.choose_row(5)
    await answer(ana, "")
    assert table.game.turn.attempts == ()
    await answer(ana, "21")
    assert last_capture(table) == ([21], 2)


async def test_guided_plays_nothing_until_a_row_is_chosen(world):
    table, ana, _ = await rolled(world, level=Level.GUIDED)
    await answer(ana, "", "")
    assert (table.version, doing(ana).draft.row) == (1, None)
    await ana.turn.choose_row(5)
    assert doing(ana).draft.given == 21
    await answer(ana, "")
    assert last_capture(table) == ([21], 2)


async def test_free_has_no_menu(world):
    _, ana, rui = await rolled(world, level=Level.FREE)
    assert doing(ana).table.menu == doing(rui).table.menu == ()


async def test_a_wrong_answer_is_explained_to_its_player_alone(world):
    table, ana, rui = await rolled(world)
    assert "What is 2 + 5?" in await answer(ana, "(2+5)x3=17")
    assert "17" not in guidance(rui)
    assert "It is not 35" in await answer(ana, "(2+5)x3=35")
    await answer(ana, "(2+5)x3=21")
    assert len(table.game.history[0].mistakes) == 2


async def test_the_result_of_another_row_is_asked_about_and_not_marked(world):
    table, ana, _ = await rolled(world, (2, 6, 5))
    assert "Which calculation makes 42?" in await answer(ana, "42")
    await ana.turn.choose_row([row.calculation for row in doing(ana).table.menu].index("(2+5)×6"))
    await answer(ana, "")
    assert last_capture(table) == ([42], 2)
    assert not table.game.history[0].mistakes


async def test_a_pupil_who_chose_the_row_is_not_offered_the_one_that_ignores_brackets(world):
    table, ana, _ = await rolled(world)
    await ana.turn.choose_row(5)
    assert "What is 2 + 5?" in await answer(ana, "17")
    assert len(table.game.turn.mistakes) == 1


@pytest.mark.parametrize(
    ("level", "lines", "message"),
    [
        (Level.FREE, ["12"], "The calculation is missing"),
        (Level.CALCULATE, ["2+5=7", "21"], "The calculation is missing"),
        (Level.GUIDED, ["12"], "None of the calculations makes 12"),
        *((level, ["2 1"], "without spaces") for level in Level),
        *((level, ["3,5"], "no decimals") for level in Level),
        (Level.FREE, ["2x5+3=13.5"], "no decimals"),
        (Level.FREE, ["2.5+3"], "no decimals"),
        (Level.CALCULATE, ["12 euros"], "with digits"),
        (Level.FREE, ["4x5+2"], "Make a calculation with 2, 3 and 5"),
        (Level.FREE, ["2+5=7", "8x3"], "Make a calculation with 7 and 3"),
        (Level.FREE, ["(2+5x3=21"], "bracket"),
        (Level.FREE, ["2x5-3=7"], "-"),
        (Level.FREE, ["2/5"], "/"),
        (Level.CALCULATE, ["²"], "²"),
    ],
)
async def test_what_is_no_move_gets_its_reason_and_stays_for_mending(world, level, lines, message):
    table, ana, _ = await rolled(world, level=level)
    assert message in await answer(ana, *lines)
    assert doing(ana).draft.text == lines[-1].replace("x", "×")
    assert table.game.turn.mistakes == ()


async def test_a_whole_calculation_with_the_wrong_dice_names_the_right_ones(world):
    _, ana, _ = await rolled(world)
    assert (await answer(ana, "4x5+2=22")).endswith("The numbers are 2, 3 and 5.")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("lines", [["3+2x5=12", "13"], ["2x5=9", "10", "10+3=14", "13"]])
async def test_a_corrected_result_answers_the_calculation_that_was_wrong(world, level, lines):
    table, ana, _ = await rolled(world, level=level)
    await answer(ana, *lines)
    assert last_capture(table) == ([13], 1)


async def test_a_right_answer_on_a_taken_figure_is_no_mistake_however_often_confirmed(world):
    table, ana, rui = await rolled(world, level=Level.GUIDED)
    await answer(ana, "21")
    await rui.turn.roll()
    assert "is right, but 21 is taken" in await answer(rui, "21")
    for _ in range(60):
        await answer(rui, "")
    assert [attempt.right for attempt in table.game.turn.attempts] == [True]


async def test_a_result_refused_as_taken_is_not_carried_to_the_next_calculation(world):
    _, ana, rui = await rolled(world)
    await answer(ana, "10")
    await rui.turn.roll()
    assert "Figure 10 is" in await answer(rui, "10", "10")
    await rui.turn.choose_row(5)
    assert doing(rui).draft.text == ""


async def test_no_sum_and_no_pass_while_a_result_is_free(world):
    _, ana, _ = await rolled(world)
    for intent in (ana.turn.start_sum, ana.turn.offer_pass):
        with refused("result_still_free"):
            await intent()


async def test_a_sum_is_refused_with_its_reason_and_mended(world):
    table, rui = await sum_is_due(world)
    await rui.turn.start_sum()
    assert "do not make 180" in await answer(rui, "5x6x6=180", "90+89")
    assert "have to make 180" in await answer(rui, "+1=181")
    await rui.turn.write("90 89 1")
    await answer(rui, "")
    assert last_capture(table) == ([1, 89, 90], 7)


async def test_figures_are_picked_and_dropped_and_a_taken_one_is_refused(world):
    table, rui = await sum_is_due(world)
    await rui.turn.start_sum()
    await answer(rui, "5x6x6=180")
    with refused("figure_taken"):
        await rui.turn.pick(66)
    for number in (90, 88, 88, 80, 10):
        await rui.turn.pick(number)
    assert doing(rui).draft.picks == {90, 80, 10}
    assert "So far" not in guidance(rui)
    await answer(rui, "")
    assert last_capture(table) == ([10, 80, 90], 6)


async def test_guided_says_that_a_sum_is_due_and_keeps_a_running_total(world):
    _, rui = await sum_is_due(world, level=Level.GUIDED, sum_cap=2)
    assert "you can add up figures" in guidance(rui)
    await answer(rui, "180")
    await rui.turn.write("90+89+1")
    assert guidance(rui).endswith("At most 2 figures. So far 180, for 7 €.")
    assert "at most 2 figures" in await answer(rui, "")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("text", ["90+89+1=180", "90+89+1"])
async def test_figures_typed_before_the_target_are_no_mistake(world, level, text):
    table, rui = await sum_is_due(world, level=level)
    assert "press S" in await answer(rui, text)
    assert table.game.turn.attempts == ()


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
async def test_a_result_just_worked_out_serves_as_the_target(world, level):
    table, rui = await sum_is_due(world, level=level)
    await answer(rui, "5x6=30", "30x6=180")
    await rui.turn.start_sum()
    await answer(rui, "", "90+89+1")
    assert last_capture(table) == ([1, 89, 90], 7)


async def test_hints_and_a_second_start_keep_to_the_sum_that_is_under_way(world):
    _, rui = await sum_is_due(world)
    await rui.turn.start_sum()
    await answer(rui, "5x6+6=36")
    await rui.turn.write("35+")
    await rui.turn.start_sum()
    for _ in range(3):
        await rui.turn.ask_hint()
    assert "Work out 5 × 6 + 6" in guidance(rui)
    assert (doing(rui).draft.aim, doing(rui).draft.text) == (Aim.ADDENDS, "35+")


async def test_a_pass_is_confirmed_only_if_a_sum_might_pay(world):
    table, rui = await sum_is_due(world)
    assert await rui.turn.offer_pass() is True
    assert table.game.turn.seat == 1


async def test_under_the_pass_rule_there_is_only_a_pass(world):
    table, rui = await sum_is_due(world, rule=Rule.PASS)
    with refused("no_sums_here"):
        await rui.turn.start_sum()
    assert await rui.turn.offer_pass() is False
    assert table.game.history[-1].outcome == "passed"


async def test_an_old_question_cannot_give_up_a_later_turn(world):
    table, ana, rui = await rolled(world)
    asked_in = doing(ana).draft.turn_number
    await answer(ana, "10")
    await rui.turn.roll()
    await answer(rui, "2x3+5=11")
    await ana.turn.roll()
    with refused("stale_move"):
        await ana.turn.give_up(asked_in)
    assert table.game.turn.seat == 0


async def test_hints_climb_a_ladder_and_stay_on_its_top(world):
    table, ana, _ = await rolled(world)
    for expected in ("2 €", "oval", "(2 + 5) × 3", "(2 + 5) × 3"):
        await ana.turn.ask_hint()
        assert expected in guidance(ana)
    assert table.game.turn.hints == 3


async def test_hints_can_be_switched_off(world):
    _, ana, _ = await rolled(world, hints=False)
    with refused("no_hints_here"):
        await ana.turn.ask_hint()


async def test_a_hint_is_still_there_after_a_restart(world):
    _, ana, _ = await rolled(world)
    await ana.turn.ask_hint()
    await ana.turn.ask_hint()
    await world.restart()
    assert "oval" in guidance(await arrive(world, "Ana", "10.0.0.1"))


async def test_nothing_is_played_out_of_turn_or_before_the_roll(world):
    table, ana, rui = await game(world)
    for intent in (rui.turn.roll, rui.turn.confirm, rui.turn.ask_hint, rui.turn.offer_pass):
        with refused("not_your_turn"):
            await intent()
    with refused("roll_first"):
        await ana.turn.write("1")
    assert table.version == 0


async def test_typing_is_not_idling_but_cannot_hold_a_game_for_ever(world):
    table, ana, _ = await rolled(world)
    stalled = []
    for row in range(4):
        world.now += 100
        stalled.append(table.stalled)
        await ana.turn.choose_row(row)
    assert stalled == [False, False, True, True]
