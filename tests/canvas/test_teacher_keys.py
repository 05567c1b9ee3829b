"""Keys that mean the same on all of the teacher's screens."""

import pytest

from dados_tui.canvas.screens.teacher.visit import TeacherVisit
from tests.canvas.stage import until
from tests.canvas.teaching import FOUR, MANY, Room, arrive, choose, enrol, teacher_at

# The lesson's menu, the projector, a pupil's menu, a table, the report, the class list, the files.
PLACES = ["o", "j", "a\n", "\n", "o81", "o82", "o84"]


@pytest.mark.parametrize("keys", PLACES)
async def test_z_pauses_and_q_answers_wherever_she_is(stage, keys):
    room = await Room.open(stage)
    await room.teacher.type(keys)
    screen = room.teacher.visit.screen
    await room.teacher.press("Z")
    assert room.lesson.paused
    assert "em pausa" in room.teacher.text.lower()

    await room.pupils["Ana Lopes"].drop()
    await arrive(stage, room.lesson, "Ana Lopes")
    assert "É mesmo Ana Lopes" in room.teacher.text
    await room.teacher.press("q", "enter", "z")
    assert (room.lesson.missing, room.lesson.paused) == ([], False)
    assert room.teacher.visit.screen is screen


@pytest.mark.parametrize("keys", ["a\n4", "o83", "o82"])
async def test_z_is_a_letter_while_she_types(stage, keys):
    room = await Room.open(stage)
    await room.teacher.type(f"{keys}Izilda Paz")
    assert "Izilda Paz_" in room.teacher.text
    assert not room.lesson.paused


async def test_a_stray_letter_on_the_class_list_does_nothing(stage):
    room = await Room.open(stage)
    await room.teacher.type("o82")
    before = room.teacher.text
    for key in "xy":
        await room.teacher.press(key)
        stage.now += 1
    assert room.teacher.text == before


@pytest.mark.parametrize(("letter", "title"), [("a", "Alunos"), ("j", "Projetor")])
async def test_the_letters_that_the_menu_names_work_in_it(stage, letter, title):
    room = await Room.open(stage)
    await room.teacher.press("o", letter)
    assert room.teacher.text.startswith(f" DADOS  {title}")


@pytest.mark.parametrize("keys", ["o3", "o4", "a\n1", "a\n2\n", "a\n3\n", "o82\n1", "o872"])
async def test_esc_goes_back_one_step(stage, keys):
    teacher, seen = (await Room.open(stage)).teacher, []
    for key in keys:
        seen.append(teacher.text)
        await teacher.type(key)
    for text in reversed(seen):
        await teacher.press("escape")
        assert teacher.text == text


@pytest.mark.parametrize(
    "keys",
    [[*"o32"], [*"o4", "enter"], [*"o83Eva Melo", "down", "enter", "enter"]],
)
async def test_what_is_done_closes_the_menus_that_led_to_it(stage, keys):
    teacher = (await Room.open(stage)).teacher
    await teacher.press(*keys)
    assert len(teacher.visit.screens) == 1


@pytest.mark.parametrize("keys", ["j2", "a\n2", "a\n3", "o872"])
async def test_lists_of_tables_and_pupils_have_no_digit_keys(stage, keys):
    teacher = (await Room.open(stage)).teacher
    await teacher.type(keys)
    before = teacher.text
    await teacher.press("1", "2")
    assert teacher.text == before
    assert "> 1 " not in before


async def test_end_and_home_scroll_a_page(stage):
    teacher = await teacher_at(stage)
    await teacher.type("+4B\n")
    await teacher.visit.paste("\n".join(f"{name}{end}" for end in ("", "a") for name in MANY))
    await teacher.press("enter")
    top = teacher.text
    await teacher.press("end")
    assert "v continua" in top and "v continua" not in teacher.text
    await teacher.press("home")
    assert teacher.text == top


async def test_another_language_translates_a_message(stage):
    teacher = await teacher_at(stage)
    await teacher.type("+!!\n")
    await teacher.press("f2", "f3")
    assert "A class's name has" in teacher.text


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
async def test_among_several_lessons_enter_alone_opens_none_and_the_classes_show(stage, size):
    await Room.open(stage, names=MANY[:30])
    for name in ("1A", "2A", "3A"):
        await enrol(stage, FOUR, name)
    other = await stage.school.start_lesson(await enrol(stage, FOUR, "5A"))
    teacher = await teacher_at(stage, size=size)
    before = teacher.text
    assert all(each in before for each in ("Turma 1A", "Turma 3A", "Nova turma"))
    await teacher.press("enter", "enter", "enter")
    assert teacher.text == before
    await choose(teacher, "Turma 5A")
    assert teacher.visit.lesson is other


async def test_the_classes_are_drawn_as_soon_as_they_are_read(stage):
    teacher = stage.connect(TeacherVisit)
    assert teacher.visit.pace == 0
    await until(lambda: teacher.visit.register.loaded)
    teacher.paint()
    assert teacher.visit.pace > 0
