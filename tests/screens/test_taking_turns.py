"""Keys and clicks at the table."""

import re

import pytest

from dados_server.rules.options import Level
from dados_tui.runtime.hosted import HostedApp
from dados_tui.widgets.board import BoardWidget
from dados_tui.widgets.palette import SEAT_COLOURS
from tests.screens.stage import until
from tests.sessions.pupils import SINGLES_OF_566, answer, last_capture

pytestmark = pytest.mark.slow


async def sum_is_due(stage, **options):
    """Rui has rolled 5, 6 and 6, and every result on the board is taken."""
    players = await stage.game(*[(5, 6, 6)] * 6, **options)
    for index, calculation in enumerate(SINGLES_OF_566):
        await players[index % 2].session.turn.roll()
        await answer(players[index % 2].session, calculation)
    await players[1].press(" ")
    return players[1]


def field(viewer):
    return viewer.app.screen.field.value


async def click_figure(viewer, number):
    board = viewer.app.screen.query_one(BoardWidget).region
    for y, line in enumerate(viewer.text.split("\n")[board.y : board.bottom], board.y):
        if found := re.search(rf"(?<!\d){number}(?!\d)", line[: board.right]):
            return await viewer.click(found.start(), y)
    raise AssertionError(f"No figure {number}:\n{viewer.text}")


@pytest.mark.parametrize("level", Level)
async def test_a_turn_needs_no_shift_key_and_enter_rolls(stage, level):
    ana, rui = await stage.game((2, 3, 5), level=level)
    await ana.type("\n2+5\n7\n3x7\n21\n")
    await rui.sees("Ana: (2 + 5) × 3 = 21, ganhou 2 €", "Ana 2 €", "É a tua vez,")


async def test_arrows_choose_a_row_and_no_result_is_on_either_screen(stage):
    ana, rui = await stage.game((2, 3, 5))
    await ana.press(" ", "up", "up", "up")
    await rui.sees("(2 + 5) × 3")
    assert "> (2 + 5) × 3" in ana.text
    for viewer in (ana, rui):
        assert "=" not in "".join(line[60:] for line in viewer.text.split("\n")[1:19])
    await ana.type("21\n")
    assert last_capture(stage.table) == ([21], 2)


async def test_a_held_enter_plays_no_turn_at_guided(stage):
    both, _ = await stage.game((2, 3, 5), level=Level.GUIDED)
    await both.type("\n" * 8)
    assert stage.table.version == 1
    await both.press("up", "up", "up")
    assert "> (2+5)×3 = 21  2 €" in both.text
    await both.press("enter")
    assert last_capture(stage.table) == ([21], 2)


async def test_the_field_is_edited_like_any_other(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" 92+5x3=21")
    await ana.press("home", "delete", "(", "end", *["left"] * 5, ")")
    assert "(2+5)×3=21" in ana.text
    await ana.press("enter")
    assert last_capture(stage.table) == ([21], 2)


@pytest.mark.parametrize("word", ["nove", "doze", "dois", "seis", "não sei", "nine", "vinte e um"])
async def test_a_number_in_words_costs_nothing(stage, word):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(f" {word}\n")
    await ana.sees("Escreve os números com algarismos")
    assert stage.table.version == 1
    await ana.type("10\n")
    assert last_capture(stage.table) == ([10], 0)


async def test_a_word_that_began_as_giving_up_keeps_its_first_letter(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" nove")
    assert field(ana) == "nove"


async def test_giving_up_asks_first_and_only_an_arrow_and_enter_say_yes(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" n")
    assert "Queres desistir" in ana.text
    await ana.type("\nn2")
    assert (stage.table.version, field(ana)) == (1, "2")
    await ana.press("n", "down", "enter")
    await ana.sees("Havia (2 + 5) × 3 = 21, por 2 €")


async def test_a_pass_that_may_cost_a_sum_asks_first(stage):
    rui = await sum_is_due(stage)
    await rui.type("p\n")
    assert stage.table.game.turn.seat == 1
    await rui.press("p", "down", "enter")
    await rui.sees("Rui passou a vez")


@pytest.mark.parametrize("keys", ["\x1b2", "\x1b\x002\r", "\x1b\x00\r\r\r"])
async def test_alt_or_escape_with_a_stray_key_leaves_no_game(stage, keys):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ")
    await ana.send(keys)
    assert stage.table.running and stage.table.game.left == set()


async def test_d_and_enter_give_a_hint_and_each_time_one_more(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.type(" d")
    assert "Queres uma dica? Carrega em Enter." in ana.text and stage.table.game.turn.hints == 0
    await ana.press("enter")
    await ana.sees("uma figura que vale 2 €")
    await ana.type("d\nd\n")
    await ana.sees("Calcula (2 + 5) × 3")
    assert stage.table.game.turn.hints == 3


async def test_a_sum_is_picked_with_the_arrows_and_changed(stage):
    rui = await sum_is_due(stage)
    await rui.type("s17\n")
    await rui.press("right", "enter", "right", "+", "down", "+")
    assert field(rui) == "1+2+12+"
    await rui.press("up", "enter", "right", "right", "enter", "enter")  # 2 goes, and 4 comes.
    assert last_capture(stage.table) == ([1, 4, 12], 3)


async def test_a_sum_is_picked_with_the_mouse(stage):
    rui = await sum_is_due(stage)
    await rui.press("s")
    await rui.click_on("5 × 6 × 6")
    await rui.type("180\n")
    await click_figure(rui, 66)
    assert "A figura 66 já tem dono" in rui.prose
    for number in (90, 88, 80, 88, 10):
        await click_figure(rui, number)
    await rui.click_on("Enter")
    assert last_capture(stage.table) == ([10, 80, 90], 6)


async def test_a_click_on_a_figure_says_what_it_pays(stage):
    ana, rui = await stage.game((2, 3, 5))
    await ana.type(" (2+5)x3=21\n")
    await click_figure(ana, 72)
    assert "O 72 é um triângulo e vale 3 €." in ana.prose
    await rui.sees("Ana 2 €")
    await click_figure(rui, 21)
    assert "O 21 é uma oval de Ana" in rui.prose
    await rui.click_on("?")
    assert stage.table.game.turn.dice


async def test_escape_undoes_a_sum_step_by_step_before_it_leaves(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6x6=180\n90+")
    for expected in ("Junta figuras", "Soma de figuras", "Escolhe uma conta", "Queres mesmo sair"):
        await rui.press("escape")
        assert expected in rui.text and "90+" not in rui.text


async def test_keys_out_of_turn_do_nothing(stage):
    _, rui = await stage.game((2, 3, 5))
    await rui.type(" nps\n2")
    assert "Ainda não é a tua vez" in rui.text
    assert (stage.table.version, field(rui)) == (0, "")


async def test_pasted_letters_are_not_commands(stage):
    ana, _ = await stage.game((2, 3, 5))
    await ana.press(" ")
    await ana.paste("não sei")
    assert (stage.table.version, field(ana)) == (1, "não sei")
    await ana.press("escape")
    await ana.paste("(2+5)x3=21\nn")
    await ana.press("enter")
    assert last_capture(stage.table) == ([21], 2)


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_the_longest_texts_are_whole_and_no_calculation_wraps(stage, size):
    rui = await sum_is_due(stage, level=Level.GUIDED, sum_cap=5, size=size)
    await rui.type("180\n90+89+1")
    story = rui.app.screen.story.region
    lines = [line[story.x :] for line in rui.text.split("\n")[story.y : story.bottom]]
    assert " ".join(" ".join(lines).split()).endswith("5 figuras. Vais em 180, por 7 €.")

    rui = await sum_is_due(stage, size=size)
    await rui.press("n", "down", "enter")
    assert re.search(r"5 × 6 × 6 = 180 = (\d+\+){12,}\d+", rui.text), rui.text


async def test_the_side_of_the_screen_is_in_the_colour_of_whoever_is_on_turn_here(stage):
    def side(viewer):
        return f"#{viewer.screen.buffer[3][79].bg}"

    ana, rui = await stage.game((2, 3, 5))
    assert side(ana) == SEAT_COLOURS[0] and side(rui) not in SEAT_COLOURS
    await ana.type(" 10\n")
    await rui.sees("É a tua vez,")
    assert side(rui) == SEAT_COLOURS[1] and side(ana) not in SEAT_COLOURS


async def test_a_capture_flashes_and_keys_work_meanwhile(stage, monkeypatch):
    monkeypatch.setattr(HostedApp, "is_busy", False)
    monkeypatch.setattr("dados_tui.screens.table.table._FLASH_SECONDS", 600)
    ana, rui = await stage.game(*[(2, 3, 5)] * 3)
    await ana.type(" 10\n")
    await until(lambda: ana.app.screen._is_flashing)
    await rui.type(" 2x3+5=11\n")
    await ana.type(" 2x3x5=30\n")
    assert ana.app.screen._is_flashing and last_capture(stage.table) == ([30], 0)


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_a_calculation_is_built_with_the_arrows_or_the_mouse(stage, size):
    ana, _ = await stage.game((10, 11, 12), ops="+-x:", sides=12, size=size)
    await ana.press(" ", "right", "down", "right", "down", "left")
    assert "11 : (12 - 10) =" in ana.text and "●" not in ana.text
    await ana.press("f2")
    assert "11 ÷ (12 - 10) =" in ana.text
    await ana.click_on("×11")
    await ana.type("22\n")
    assert last_capture(stage.table) == ([22], 1)


async def test_the_widest_guided_menu_is_whole_in_the_smallest_window(stage):
    ana, _ = await stage.game((10, 11, 12), ops="+-x:", sides=12, level=Level.GUIDED)
    await ana.press(" ")
    shown = "".join(ana.text.split())
    for row in ana.session.view().place.table.menu:
        worth = "-" if row.euros is None else row.euros
        assert f"{row.calculation.replace('÷', ':')}={row.result}{worth}" in shown
