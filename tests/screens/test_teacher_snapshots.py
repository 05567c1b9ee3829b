"""The teacher's lesson screens and the projector's, in both languages."""

import pytest

from tests.screens.stage import until
from tests.screens.teaching import Room, projector_for, teacher_at
from tests.sessions.teaching import MANY, answer

pytestmark = pytest.mark.slow

HER_SCREENS = {
    "tables": "",
    "lesson_menu": "o",
    "pairings": "o3",
    "end": "o9",
    "table": "\n",
    "table_menu": "\n\n",
    "people": "a",
    "person_menu": "a\n",
    "level": "a\n\n",
    "projector_control": "j3235\n  ",
    "help": "?",
}
SLIDES = {"join": "1", "table": "2\n5", "dice": "3235\n      ", "mistake": "41 "}


@pytest.fixture
async def room(stage):
    room = await Room.open(stage, names=MANY[:13], absent=2)
    stage.school.address = "dados.escola.lan"
    await answer(room.lesson.places[1], (2, 3, 5), "(2+5)x3=17", "(2+5)x3=21")
    await answer(room.lesson.places[1], (5, 6, 6), "5x6+6=41", "5x6+6=42", "5x6+6=35")
    room.raise_hand(room.names_at(2)[1])
    await stage.school.disconnect(room.clients[room.names_at(3)[0]])
    await room.teacher.sees("CAIU")
    return room


@pytest.mark.parametrize("screen", HER_SCREENS)
async def test_teacher(room, screen, snapshot):
    await room.teacher.type(HER_SCREENS[screen])
    assert await room.teacher.in_both_languages() == snapshot


@pytest.mark.parametrize("slide", SLIDES)
async def test_projector(stage, room, slide, snapshot):
    await room.teacher.type(f"j{SLIDES[slide]}")
    assert await (await projector_for(stage, room.lesson)).in_both_languages() == snapshot


async def test_home(stage, room, snapshot):
    await stage.school.enter(stage.new_client(), "Zé")
    assert await (await teacher_at(stage)).in_both_languages() == snapshot


async def test_roll_call(stage, snapshot):
    room = await Room.open(stage, names=MANY[:30], absent=3, seated=False)
    assert await room.teacher.in_both_languages() == snapshot


@pytest.mark.parametrize("size", [(120, 30), (160, 50)], ids=["one_board", "all_boards"])
async def test_a_larger_window(room, size, snapshot):
    await room.teacher.resize(*size)
    await until(lambda: room.teacher.text.index("\n") == size[0] - 1)
    await room.teacher.sees("82 83 84")
    assert room.teacher.text == snapshot
