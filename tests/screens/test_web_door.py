"""What the terminal's screens say about browsers, when they are served."""

import re

import pytest

from tests.screens.teaching import Room, choose, projector_for, teacher_with_a_class

pytestmark = pytest.mark.slow

ADDRESS = "http://192.168.10.200:8080"


async def test_her_files_screen_gives_a_code_and_still_has_the_commands(stage):
    stage.open_school()
    stage.school.web_address = ADDRESS
    teacher = await teacher_with_a_class(stage)
    await teacher.press("enter")
    await choose(teacher, "Ficheiros")
    await teacher.sees(f"{ADDRESS}/ficheiros", "serve uma só vez")
    print(teacher.text)
    first = re.search(r"código: (\w{4} \w{4})", teacher.text)[1]
    await teacher.press("n")
    assert "código: " in teacher.text and first not in teacher.text
    await teacher.press("c")
    await teacher.sees("Guardar para o Excel", "report 4B")


@pytest.mark.parametrize(("size", "has_qr_code"), [((80, 24), False), ((120, 30), True)])
async def test_the_projector_and_its_remote_give_the_address(stage, size, has_qr_code):
    room = await Room.open(stage)
    stage.school.web_address = ADDRESS
    projector = await projector_for(stage, room.lesson, size=size)
    await projector.sees(ADDRESS, "ssh ", f"código {room.lesson.record.code}")
    print(projector.text)
    assert bool(re.search("█▀▀▀▀▀█|█▄▄▄▄▄█| ▄▄▄▄▄ .* ▄▄▄▄▄ ", projector.text)) == has_qr_code
    await room.teacher.type("j3235\n")
    await room.teacher.sees(f"{ADDRESS}/projetor", "(2 + 3) × 5")
    print(room.teacher.text)
