import pytest

from dados_server.i18n.rules_form import explain_line
from dados_server.i18n.translator import Language, Translator
from dados_server.presets import Preset
from dados_server.rules.options import Options
from dados_server.sessions.rules_form import Line
from tests.screens.teaching import Room, say_yes

pytestmark = pytest.mark.slow


async def test_the_form_sets_every_option(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "down", "right", "down", "right", "down", "right", "down", "right")
    await ana.press("down", "right", "down", "right", "right", "right", "down", "left")
    await ana.press("down", "right", "down", "right", "down", "right", "enter")
    (room,) = stage.school.open_lobby.rooms
    assert (room.size, room.setup.board.name) == (3, "Pequeno")
    assert room.setup.options == Options(
        ops="+-x",
        sides=8,
        rule="any",
        sum_cap=2,
        rounds=None,
        dry_rounds=3,
        level="free",
        hints=False,
    )
    await ana.sees("Pequeno, + - ×, 8 faces, somar sempre, até encher, escrever a conta")


async def test_a_preset_sets_the_lines_and_a_change_makes_the_rules_ones_own(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "right", "right")
    await ana.sees("< 5.º ano >", "< Primos >", "< + - × : >", "< 8 faces >", "/59\\")
    await ana.press("down", "down", "down", "right")
    await ana.sees("< regras próprias >", "< 10 faces >")
    await ana.press("left")
    await ana.sees("< 5.º ano >")


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@pytest.mark.parametrize("language", Language)
async def test_each_presets_sentence_and_board_are_whole_on_the_screen(stage, size, language):
    ana = await stage.pupil("Ana", size=size)
    await ana.press(*["f2"] * (language is Language.EN), "m", "left")
    for preset in Preset:
        sentence = explain_line(Translator(language), Line("preset", preset, (), True))
        assert sentence.split()[-1] in ana.text.split()
        assert str(preset.setup.board.figures[-1].number) in ana.text
        await ana.press("right")


async def test_it_warns_while_most_of_the_board_is_out_of_reach(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "down", "down")
    assert "nunca saem" not in ana.text
    await ana.press("left", "left")
    await ana.sees("< + >", "74", "das 90 figuras nunca saem")


async def test_three_keys_give_a_class_its_year_and_it_is_remembered(stage):
    room = await Room.open(stage, seated=False)
    teacher = room.teacher
    await teacher.press("3", "right", "enter")
    await teacher.sees("Regras: 4.º ano (as tabuadas todas), 15 rondas, calcular")
    assert room.lesson.setup == Preset.ANO4.setup
    await teacher.press("4")
    await say_yes(teacher)
    await teacher.sees("Relatório da turma")
    await teacher.press("escape", "enter", "enter", "3")
    await teacher.sees("< 4.º ano >")
