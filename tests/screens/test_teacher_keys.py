"""Keys that mean the same on all of the teacher's screens."""

import pytest

from tests.screens.teaching import Room, arrive, chosen_line, teacher_at
from tests.sessions.teaching import MANY
from tests.world import play_out

pytestmark = pytest.mark.slow

PLACES = {
    "lesson's menu": "o",
    "rules": "o41",
    "projector": "j",
    "pupil's menu": "a\n",
    "table": "\n",
    "record sheet": "\nf",
    "help": "?",
    "class's menu": "o8",
    "report": "o82",
    "class list": "o83",
    "files": "o85",
}


@pytest.mark.parametrize("place", PLACES)
async def test_z_pauses_and_q_answers_wherever_she_is(stage, place):
    room = await Room.open(stage)
    await room.teacher.type(PLACES[place])
    screen = room.teacher.app.screen
    await room.teacher.press("Z")
    assert room.lesson.paused
    assert "em pausa" in room.teacher.text.lower()

    await stage.school.disconnect(room.clients["Ana Lopes"])
    await arrive(stage, room.lesson, "Ana Lopes")
    await room.teacher.sees("É mesmo Ana Lopes")
    await room.teacher.press("q", "enter", "z")
    assert (room.lesson.missing, room.lesson.paused) == ([], False)
    assert room.teacher.app.screen is screen
    assert "É mesmo" not in room.teacher.text
    assert "em pausa" not in room.teacher.text.lower()


async def test_the_tables_stay_live_behind_a_menu_that_another_opened(stage):
    room = await Room.open(stage)
    await room.teacher.type("o3")
    await stage.school.disconnect(room.clients["Ana Lopes"])
    await room.teacher.sees("Presentes: 3 de 4")


async def test_a_page_key_that_lands_on_a_disabled_line_keeps_a_highlight(stage):
    """With only one claim, the last line, which admits everyone, is disabled."""
    room = await Room.open(stage)
    await stage.school.disconnect(room.clients["Ana Lopes"])
    await arrive(stage, room.lesson, "Ana Lopes")
    await room.teacher.sees("É mesmo Ana Lopes")
    await room.teacher.press("q", "pagedown")
    assert chosen_line(room.teacher) == "2 Não"


async def test_with_no_colour_the_highlight_and_disabled_lines_still_show(stage):
    teacher = (await Room.open(stage, seated=False)).teacher
    await teacher.press("f3", "o")
    assert "- 2  Última ronda" in teacher.text
    cells = [cell for row in teacher.screen.buffer.values() for cell in row.values()]
    assert "> 1  Pausa para todos" in "".join(cell.data for cell in cells if cell.reverse)


async def test_z_is_a_letter_while_she_types(stage):
    room = await Room.open(stage)
    await room.teacher.type("a\n4Izilda Paz")
    assert "Izilda Paz" in room.teacher.text
    assert not room.lesson.paused


@pytest.mark.parametrize(("letter", "title"), [("a", "Alunos"), ("j", "Projetor")])
async def test_the_letters_that_the_menu_names_work_in_it(stage, letter, title):
    room = await Room.open(stage)
    await room.teacher.press("o", letter)
    assert room.teacher.text.startswith(f" DADOS  {title}")


@pytest.mark.parametrize("keys", ["o3", "o4", "o8", "a\n1", "a\n2\n", "a\n3\n", "\n\n65", "j2"])
async def test_esc_goes_back_one_step(stage, keys):
    def without_cursor(text):
        return text.replace(">", " ")

    teacher, seen = (await Room.open(stage)).teacher, []
    for key in keys:
        seen.append(teacher.text)
        await teacher.type(key)
    for text in reversed(seen):
        await teacher.press("escape")
        assert without_cursor(teacher.text) == without_cursor(text)


@pytest.mark.parametrize("keys", [[*"o3", "down", "enter"], [*"o41", "enter"], [*"o42"]])
async def test_what_is_done_closes_the_menus_that_led_to_it(stage, keys):
    teacher = (await Room.open(stage)).teacher
    lesson_screen = teacher.app.screen
    await teacher.press(*keys)
    assert teacher.app.screen is lesson_screen


@pytest.mark.parametrize("keys", ["j2", "a\n2", "a\n3"])
async def test_lists_of_tables_and_pupils_have_no_digit_keys(stage, keys):
    teacher = (await Room.open(stage)).teacher
    await teacher.type(keys)
    before = teacher.text
    await teacher.press("1", "2")
    assert teacher.text == before
    assert "> 1 " not in before


@pytest.mark.parametrize("keys", ["o", "a\n", "\n\n"])
async def test_a_menu_has_the_same_lines_whatever_applies(stage, keys):
    room = await Room.open(stage)

    async def menu():
        await room.teacher.type(keys)
        lines = [line.split("│")[1] for line in room.teacher.text.split("\n") if "│" in line]
        await room.teacher.press(*["escape"] * len(keys))
        return [line.replace(">", " ") for line in lines]

    before = await menu()
    for name in room.clients:
        room.raise_hand(name)
    await room.lesson.call_last_round()
    assert await menu() == before


async def test_a_burst_of_keys_reaches_the_pupil_that_she_meant(stage):
    room = await Room.open(stage)
    await room.teacher.send("a\x1b[B\r1")
    assert "Nível de ajuda de Bruno Reis" in room.teacher.text


async def test_another_language_translates_a_refusal(stage):
    room = await Room.open(stage, names=MANY[:2], absent=2)
    await room.teacher.press("f2", "f3")
    assert room.teacher.app.translator("problem.nobody_here") in room.teacher.prose


async def test_nobody_is_here_goes_away_when_somebody_is(stage):
    room = await Room.open(stage, names=MANY[:2], absent=2)
    assert "Ainda não entrou" in room.teacher.text
    await arrive(stage, room.lesson, MANY[0])
    await room.teacher.sees("Presentes: 1 de")
    assert "Ainda não entrou" not in room.teacher.text


async def test_the_first_screen_says_that_a_lesson_is_paused(stage):
    room = await Room.open(stage)
    await room.teacher.press("z", "escape")
    await room.teacher.sees("Turma 4B  aula EM PAUSA")


async def test_f1_opens_and_closes_the_help(stage):
    teacher = await teacher_at(stage)
    await teacher.press("f1")
    assert "DEMORA   está na mesma jogada" in teacher.text
    await teacher.press("f1")
    assert "Nova turma" in teacher.text


async def test_a_full_key_bar_leaves_out_a_whole_key_and_keeps_the_way_back(stage):
    room = await Room.open(stage)
    await play_out(room.lesson.tables[0])
    await room.teacher.type("o82")
    await room.teacher.sees("Toda a turma", "O opções")
    assert room.teacher.text.endswith("Esc voltar")
