"""The teacher's screens and the projector's, in both languages."""

import re

import pytest

from tests.canvas.teaching import MANY, Room, projector_for, teacher_at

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
    "steering": "j3235\n  ",
    "class_menu": "o8",
    "report": "o81",
    "report_page": "o81\n",
    "class_list": "o82\n",
    "paste": "o83Ana Lopes\nRui",
    "commands": "o84",
    "privacy": "o87",
    "help": "?",
}
SLIDES = {"join": "1", "table": "2\n5", "dice": "3235\n      ", "mistake": "41 "}


@pytest.fixture
async def room(stage):
    room = await Room.open(stage, (2, 3, 5), (5, 6, 6), names=MANY[:13], absent=2)
    stage.school.address = "dados.escola.lan"
    first, second = room.players_at(1)
    await first.type(" (2+5)x3=17\n(2+5)x3=21\n")
    await second.type(" 5x6+6=41\n5x6+6=42\n5x6+6=35\n")
    await room.players_at(2)[1].press("f1")
    await room.players_at(3)[0].drop()
    return room


@pytest.mark.parametrize("screen", HER_SCREENS)
async def test_teacher(room, screen, snapshot):
    await room.teacher.type(HER_SCREENS[screen])
    assert re.sub(r"\d{4}-\d\d-\d\d", "2026-10-01", await room.teacher.in_every_form()) == snapshot


@pytest.mark.parametrize("slide", SLIDES)
async def test_projector(stage, room, slide, snapshot):
    projector = await projector_for(stage, room.lesson)
    await room.teacher.type(f"j{SLIDES[slide]}")
    assert await projector.in_every_form() == snapshot


async def test_first_screen(stage, room, snapshot):
    await stage.pupil("Zé")
    assert await (await teacher_at(stage)).in_every_form() == snapshot


async def test_roll_call(stage, snapshot):
    room = await Room.open(stage, names=MANY[:30], absent=3, seated=False)
    assert await room.teacher.in_every_form() == snapshot


async def test_small_boards(stage, room, snapshot):
    teacher = await teacher_at(stage, size=(160, 50))
    await teacher.press("enter")
    assert teacher.text == snapshot
