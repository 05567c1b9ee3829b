"""Who is who, in the few columns that a table's row has."""

import pytest

from dados_tui.screens.teacher.short_names import told_apart
from tests.screens.teaching import Room, teacher_at
from tests.sessions.teaching import FOUR

pytestmark = pytest.mark.slow

ANAS = ["Ana Sofia Lopes", "Ana Rita Lopes"]


@pytest.mark.parametrize("room", range(5, 21))
def test_namesakes_are_told_apart_in_any_room(room):
    names = (*ANAS, "Ana Lopes", "Mariana Silva", "Mariana Sousa", "Leonor Vaz", "Leonardo Sá")
    short = {told_apart(name, room, names) for name in names}
    assert len(short) == len(names)
    assert max(map(len, short)) <= room


async def test_namesakes_in_a_pair_and_in_its_flags_in_the_lesson_and_at_home(stage):
    room = await Room.open(stage, names=ANAS)
    assert all(each in room.teacher.text for each in ("Ana Sofia L. 0 €", "Ana Rita L. 0 €"))
    room.raise_hand(ANAS[1])
    await room.teacher.sees("AJUDA Ana R.")
    at_home = await teacher_at(stage)
    assert "AJUDA Ana R." in at_home.text


async def test_two_anas_among_the_missing(stage):
    room = await Room.open(stage, names=[*FOUR, *ANAS], absent=4)
    assert "Ana Sofia, Ana Rita" in room.teacher.text


async def test_the_bottom_line_has_every_raised_hand_of_the_table(stage):
    room = await Room.open(stage, names=[*ANAS, "Leonardo Albuquerque"])
    for name in room.clients:
        room.raise_hand(name)
    await room.teacher.sees("1 mesa com aviso")
    bottom = room.teacher.text.split("\n")[-2]
    assert all(each in bottom for each in ("AJUDA", "Ana Sofia", "Ana Rita", "Leonardo"))


async def test_someone_who_left_a_trio_is_marked(stage):
    room = await Room.open(stage, names=FOUR[:3])
    await room.lesson.leave([room.lesson.named("Ana Lopes")])
    await room.teacher.sees("Ana saiu")


async def test_a_name_that_looks_like_markup_stays_text(stage):
    room = await Room.open(stage, names=["[b]Ana[/]", "[red]Rui"], seated=False)
    for keys in ("", "\n", "a", "\n"):
        await room.teacher.type(keys)
        assert "[b]Ana[/]" in room.teacher.text
