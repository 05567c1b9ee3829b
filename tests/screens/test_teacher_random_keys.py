"""A teacher who presses anything while her class plays, drops out and comes back."""

from contextlib import suppress
from random import Random

import pytest

from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from tests.screens.teaching import Room, arrive, projector_for
from tests.world import play_turn

NAMES = ["Ana", "Rui Sá", "[b]Eva[/]", "Maria Inês Gonçalves", "Zé"]
KEYS = [
    *["enter", "down"] * 5,
    *["escape", "o"] * 3,
    *("up", "left", "right", "tab", "end", "home", "pagedown", "f1", "f2", "f3"),
    *"ajzqf 1234567",
]


async def disturb(stage, room, random):
    name, lesson = random.choice(NAMES), room.lesson
    table = random.choice(lesson.tables or [None])
    with suppress(Problem):
        match random.randrange(5):
            case 0:
                await stage.school.disconnect(room.clients[name])
            case 1:
                room.clients[name] = await arrive(stage, lesson, name)
            case 2 if person := lesson.named(name):
                lesson.raise_hand(person)
            case 3 if table:
                await (table.impose(Stop()) if random.random() < 0.3 else play_turn(table))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "size"), [(1, (80, 24)), (2, (120, 30))])
async def test_no_keys_crash_her_screens_or_the_projector(stage, seed, size):
    random, seen = Random(seed), set()
    room = await Room.open(stage, names=NAMES, size=size)
    teacher, projector = room.teacher, await projector_for(stage, room.lesson)
    for _ in range(120):
        screen = type(teacher.app.screen).__name__
        seen.add(screen)
        await disturb(stage, room, random)
        key = random.choice(KEYS)
        # Home would let her leave, or wander among classes.
        await teacher.press("enter" if screen == "HomeScreen" else key)
        await projector.settle()
    assert {"LessonScreen", "ActionMenu"} <= seen
    assert len(seen) >= 5
