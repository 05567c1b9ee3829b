"""Keys at the table, at each help level."""

import pytest

from dados_server.rules.options import Level, Rule

FIVE_SIX_SIX = [(5, 6, 6)] * 6
SINGLES = ["5+6+6=17", "5x6+6=36", "6x6+5=41", "(6+6)x5=60", "(5+6)x6=66"]


async def sum_is_due(stage, **options):
    """Rui has rolled 5, 6 and 6, and every result on the board is taken."""
    players = await stage.game(*FIVE_SIX_SIX, **options)
    for index, calculation in enumerate(SINGLES):
        await players[index % 2].type(f" {calculation}\n")
    await players[1].press(" ")
    return players[1]


def last_capture(stage):
    capture = stage.table.game.history[-1].capture
    return sorted(capture.numbers), capture.euros


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "keys",
    [
        "(2+5)x3=21\n",
        "3 * (5 + 2) = 21\n",
        "(2+5)X3\n21\n",
        "2+5=7\n7x3=21\n",
        "2+5\n7\n3x7\n21\n",  # no key that needs Shift
    ],
)
async def test_a_written_calculation_captures_at_every_level(stage, level, keys):
    ana, rui = await stage.game((2, 3, 5), level=level)
    await ana.type(" " + keys)
    assert last_capture(stage) == ([21], 2)
    assert not stage.table.game.history[0].mistakes
    assert "Ana: (2 + 5) × 3 = 21, ganhou 2 €" in rui.text
    assert "Ana 2 €" in rui.text


async def test_calculate_takes_the_result_of_the_chosen_row(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ", *["down"] * 5, "enter")
    assert stage.table.game.turn.attempts == ()
    await ana.type("21\n")
    assert last_capture(stage) == ([21], 2)


async def test_calculate_gives_no_result_away(stage):
    ana, rui = await stage.game((2, 3, 5))
    await ana.press(" ")
    for viewer in (ana, rui):
        menu = "\n".join(line[60:] for line in viewer.text.split("\n")[6:16])
        assert "(2 + 5) × 3" in menu
        assert "=" not in menu and "€" not in menu


async def test_guided_needs_only_a_choice_and_a_double_enter_plays_once(stage):
    ana, _ = await stage.game((2, 3, 5), level=Level.GUIDED)
    await ana.press(" ", "up", "up", "up")
    assert "> (2+5)×3 = 21  2 €" in ana.text
    await ana.press("enter", "enter")
    assert last_capture(stage) == ([21], 2)
    assert stage.table.version == 2


async def test_free_shows_no_menu(stage):
    ana, _ = await stage.game((2, 3, 5), level=Level.FREE)
    await ana.press(" ")
    assert "2 + 3 + 5" not in ana.text


async def test_a_bare_number_after_a_first_step_is_not_marked_wrong(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" 2+5=7\n")
    assert "Agora faz uma conta com o 7 e o 3" in ana.prose
    await ana.type("21\n")
    assert stage.table.game.turn.mistakes == ()


async def test_a_wrong_answer_is_explained_and_tried_again(stage):
    ana, rui = await stage.game((2, 3, 5))
    await ana.type(" (2+5)x3=17\n")
    assert "parênteses" in ana.prose
    assert "parênteses" not in rui.prose
    await ana.type("(2+5)x3=35\n")
    assert "2 + 5 = 7" in ana.prose
    await ana.type("(2+5)x3=21\n")
    assert last_capture(stage) == ([21], 2)
    assert len(stage.table.game.history[0].mistakes) == 2


async def test_what_cannot_be_read_stays_for_mending(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" (2+5x3=21\n")
    assert "parêntese" in ana.prose
    assert "(2+5×3=21_" in ana.text
    assert stage.table.game.turn.attempts == ()


async def test_a_right_answer_on_a_taken_figure_is_no_mistake(stage):
    ana, rui = await stage.game((2, 3, 5), (2, 3, 5))
    await ana.type(" (2+5)x3=21\n")
    await rui.type(" (2+5)x3=21\n")
    assert "está certo, mas o 21 já tem dono" in rui.prose
    assert stage.table.game.turn.mistakes == ()


@pytest.mark.parametrize("key", "sp")
async def test_no_sum_and_no_pass_while_a_result_is_free(stage, key):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ", key)
    assert "Um dos teus resultados ainda está livre" in ana.prose


async def test_a_typed_sum_is_refused_with_its_reason_and_mended(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6x6=180\n90+89\n")
    assert "Isso dá 179, e não 180" in rui.prose
    await rui.type("+1\n")
    assert last_capture(stage) == ([1, 89, 90], 7)


async def test_a_sum_is_picked_with_the_arrows_and_changed(stage):
    rui = await sum_is_due(stage)
    await rui.type("s17\n")
    await rui.press("right", "enter", "right", "+", "down", "+")  # 1, 2 and 12
    assert "17 = 1+2+12+_" in rui.text
    assert "Vais em" not in rui.prose
    await rui.press("up", "enter", "right", "right", "enter", "enter")  # 2 goes, 4 comes
    assert last_capture(stage) == ([1, 4, 12], 3)


async def test_a_sum_is_picked_with_the_mouse(stage):
    rui = await sum_is_due(stage)
    await rui.type("s")
    await rui.click_on("5 × 6 × 6")
    await rui.type("180\n")
    await rui.click_on("/66\\")
    assert "A figura 66 já tem dono" in rui.prose
    for label in ("/90\\", "/88\\", "/88\\", "/80\\", "(10)", "Enter"):
        await rui.click_on(label)
    assert last_capture(stage) == ([10, 80, 90], 6)


async def test_guided_says_that_a_sum_is_due_and_keeps_a_running_total(stage):
    rui = await sum_is_due(stage, level=Level.GUIDED)
    assert "podes somar figuras" in rui.prose
    await rui.press("up", "enter")
    await rui.type("90+89")
    assert "Vais em 179, por 6 €" in rui.prose


async def test_escape_undoes_a_sum_step_by_step_before_it_leaves(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6x6=180\n90+")
    for expected in ("180 = _", "Soma de figuras", "Escolhe uma conta", "Queres mesmo sair"):
        await rui.press("escape")
        assert expected in rui.text


async def test_under_the_pass_rule_there_is_only_a_pass(stage):
    rui = await sum_is_due(stage, rule=Rule.PASS)
    await rui.press("s")
    assert "não se somam figuras" in rui.prose
    await rui.press("p")
    assert "Rui passou a vez" in rui.text


async def test_giving_up_shows_a_capture_that_was_there_however_long(stage):
    rui = await sum_is_due(stage)
    await rui.press("n")
    assert "Havia 5 × 6 × 6 = 180 =" in rui.prose
    assert "por 19 €" in rui.prose


async def test_hints_climb_a_ladder_and_can_be_switched_off(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ")
    for expected in ("2 €", "oval", "(2 + 5) × 3", "(2 + 5) × 3"):
        await ana.press("d")
        assert expected in "".join(ana.text.split("\n")[19:22])
    assert stage.table.game.turn.hints == 3

    ana, _ = await stage.game((2, 3, 5), hints=False)
    await ana.press(" ", "d")
    assert "sem dicas" in ana.prose


async def test_keys_out_of_turn_do_nothing(stage):
    ana, rui = await stage.game((2, 3, 5))
    await rui.type(" 2+3+5=10\nnps")
    assert stage.table.version == 0
    await ana.press(" ")
    await rui.type("2+3+5=10\nn")
    assert stage.table.version == 1


async def test_pasted_letters_are_not_commands(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ")
    await ana.visit.paste("não sei")
    assert stage.table.version == 1
    await ana.press("escape")
    await ana.visit.paste("(2+5)x3=21\nn")
    await ana.press("enter")
    assert last_capture(stage) == ([21], 2)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("keys", ["3+2x5=12\n13\n", "2x5=9\n10\n10+3=14\n13\n"])
async def test_a_corrected_result_answers_the_calculation_that_was_wrong(stage, level, keys):
    ana, _ = await stage.game((2, 3, 5), level=level)
    await ana.type(" " + keys)
    assert last_capture(stage) == ([13], 1)


@pytest.mark.parametrize("keys", ["2x5-3=7", "2/5", "2.5", "2x5+3=-13", "vinte e um"])
async def test_a_foreign_symbol_is_named_and_nothing_is_recorded(stage, keys):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(f" {keys}\n")
    assert "Não percebi o símbolo" in ana.prose
    assert stage.table.version == 1


async def test_a_second_enter_keeps_the_explanation_and_takes_no_other_figure(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" 20\n\n")
    assert "Não dá 20" in ana.prose

    ana, rui = await stage.game((2, 3, 5), (2, 3, 5), level=Level.GUIDED)
    await ana.type(" 21\n")
    await rui.type(" 21" + "\n" * 60)
    assert "21 já tem dono" in rui.prose
    assert len(stage.table.game.turn.attempts) == 1
    await rui.type("17\n")
    assert last_capture(stage) == ([17], 1)


@pytest.mark.parametrize("level", Level)
async def test_figures_typed_before_the_target_are_no_mistake(stage, level):
    rui = await sum_is_due(stage, level=level)
    await rui.type("90+89+1=180\n")
    assert "calcula primeiro, com os dados" in rui.prose
    assert stage.table.game.turn.attempts == ()


@pytest.mark.parametrize("level", [Level.CALCULATE, Level.FREE])
async def test_a_result_just_worked_out_serves_as_the_target(stage, level):
    rui = await sum_is_due(stage, level=level)
    await rui.type("5x6=30\n30x6=180\ns\n90+89+1\n")
    assert last_capture(stage) == ([1, 89, 90], 7)


async def test_hints_and_a_second_s_keep_to_the_sum_that_is_under_way(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6+6=36\n35+sddd")
    assert "Calcula 5 × 6 + 6" in rui.prose
    assert "36 = 35+_" in rui.text


async def test_a_wrong_total_after_the_figures_is_not_ignored(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6x6=180\n90+89+1=181\n")
    assert "Isso dá 180, e não 181" in rui.prose


async def test_the_longest_advice_on_a_sum_is_whole(stage):
    rui = await sum_is_due(stage, level=Level.GUIDED, sum_cap=2)
    await rui.type("180\n90+89+1")
    assert "No máximo 2 figuras. Vais em 180, por 7 €." in rui.prose
    await rui.press("enter")
    assert "no máximo 2 figuras" in rui.prose
