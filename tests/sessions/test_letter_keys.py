"""A letter that may begin a number costs nothing until it is confirmed."""

import pytest

from dados_server.rules.options import Rule
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.views import Aim
from tests.sessions.pupils import answer, arrive, doing, game, guidance
from tests.world import refused


async def spell(write, word):
    for length in range(1, len(word) + 1):
        await write(word[:length])


async def rolled(world, **options):
    table, ana, rui = await game(world, (2, 3, 5), **options)
    await ana.turn.roll()
    return table, ana, rui


@pytest.mark.parametrize("word", ["doze", "Dez", "2 dezenas"])
async def test_a_word_with_a_d_is_never_a_hint(world, word):
    table, ana, _ = await rolled(world)
    await spell(ana.turn.write, word)
    assert not doing(ana).draft.shortcuts
    with refused("number_in_words"):
        await ana.turn.confirm()
    assert table.game.turn.hints == 0


@pytest.mark.parametrize(("typed", "kept"), [("doze", ""), ("vinte e um", ""), ("21 e", "21 e")])
async def test_a_refused_word_makes_room_for_the_digits(world, typed, kept):
    _, ana, _ = await rolled(world)
    await spell(ana.turn.write, typed)
    with refused("number_in_words"):
        await ana.turn.confirm()
    assert doing(ana).draft.text == kept


@pytest.mark.parametrize(("typed", "kept"), [("d", ""), ("DD", ""), ("2+5d", "2+5")])
async def test_a_confirmed_d_is_a_hint_and_the_answer_so_far_stays(world, typed, kept):
    table, ana, _ = await rolled(world)
    await spell(ana.turn.write, typed)
    assert guidance(ana) == "Do you want a hint? Press Enter." and table.game.turn.hints == 0
    await ana.turn.confirm()
    assert (table.game.turn.hints, doing(ana).draft.text) == (1, kept)
    assert not table.game.turn.attempts


@pytest.mark.parametrize(
    ("go_on", "kept"),
    [
        (lambda turn: turn.write("2d1"), "21"),
        (lambda turn: turn.undo(), "2"),
        (lambda turn: turn.choose_row(1), "2"),
    ],
)
async def test_going_on_withdraws_the_request(world, go_on, kept):
    _, ana, _ = await rolled(world)
    await ana.turn.write("2d")
    await go_on(ana.turn)
    assert doing(ana).draft.text == kept and "hint" not in guidance(ana)


async def test_seis_does_not_leave_the_pupil_in_a_sum(world):
    _, ana, _ = await rolled(world, rule=Rule.ANY)
    await ana.turn.start_sum()
    await spell(ana.turn.write, "eis")
    assert doing(ana).draft.aim is Aim.FIGURE
    await ana.turn.start_sum()
    await spell(ana.turn.write, "2 e")
    assert doing(ana).draft.aim is Aim.TARGET


async def test_no_hint_is_offered_at_a_table_without_them(world):
    _, ana, _ = await rolled(world, hints=False)
    await ana.turn.write("d")
    assert Key.HINT not in doing(ana).draft.offered and "Enter" not in guidance(ana)


async def test_an_opponents_roll_has_no_hints(world):
    _, _, rui = await rolled(world)
    await rui.alongside.write(0, "1d")
    with refused("number_in_words"):
        await rui.alongside.confirm(0)


async def test_only_a_confirmed_n_skips_the_coachs_question(world):
    _, ana, _ = await rolled(world)
    await answer(ana, "(2+5)x3=22")
    assert doing(ana).draft.asked and Key.DONT_KNOW not in doing(ana).draft.shortcuts
    await spell(ana.turn.write, "nove")
    assert doing(ana).draft.asked
    await ana.turn.write("n")
    await ana.turn.confirm()
    assert not doing(ana).draft.asked


async def test_a_reply_to_the_coach_is_not_left_to_answer_the_whole_calculation(world):
    table, ana, _ = await rolled(world)
    await answer(ana, "(2+5)x3=22", "7d")
    assert (table.game.turn.hints, doing(ana).draft.asked) == (1, None)
    await ana.turn.confirm()
    assert len(table.game.turn.mistakes) == 1


async def test_only_a_confirmed_n_counts_as_not_knowing_in_practice(world):
    ana = await arrive(world, "Ana")
    await ana.practice.start_practice()
    first = doing(ana)
    await spell(ana.practice.write_answer, "nove")
    with refused("only_the_result"):
        await ana.practice.confirm_answer()
    assert doing(ana) == first
    await ana.practice.write_answer("n")
    assert guidance(ana) == "Not sure? Press Enter."
    await ana.practice.confirm_answer()
    assert guidance(ana).startswith("Never mind") and doing(ana).text == ""


async def test_out_of_turn_only_a_digit_is_answered(world):
    _, ana, rui = await game(world)
    await rui.turn.write("d")
    await ana.turn.write("d")
    assert doing(ana).draft.text == ""
    with refused("not_your_turn"):
        await rui.turn.write("1")
    with refused("roll_first"):
        await ana.turn.write("1")


async def test_keys_after_a_puzzles_answer_are_dropped(world):
    ana = await arrive(world, "Ana")
    await ana.practice.start_puzzles()
    await ana.turn.give_up(0)
    answered = doing(ana)
    await ana.turn.write("1")
    assert doing(ana) == answered
