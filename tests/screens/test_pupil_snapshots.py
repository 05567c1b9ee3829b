"""The pupil's screens at 80×24, in both languages, reached by keys."""

import pytest

from dados_server.rules.options import Level
from tests.screens.test_around_the_table import lesson_of
from tests.screens.test_taking_turns import sum_is_due
from tests.sessions.teaching import MANY

pytestmark = pytest.mark.slow

LONG_NAMES = ("Maria da Conceição S", "Mariana Albuquerque", "Maximiliano Ferreira")


async def welcome(stage):
    return await stage.connect()


async def how_to_play(stage):
    ana = await stage.pupil("Ana")
    await ana.press("f1")
    return ana


async def lobby(stage):
    await stage.game(names=LONG_NAMES)
    await (await stage.pupil("Inês")).press("m", "enter")
    return await stage.pupil("Ana")


async def setup(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "right")
    return ana


async def waiting_room(stage):
    ana = await stage.pupil("Ana")
    await ana.press("m", "up", "right", "enter", "c", "1")
    return ana


async def calculating(stage):
    ana, rui = await stage.game((2, 3, 5), (3, 4, 6))
    await ana.type(" (2+5)x3=21\n")
    await rui.type(" 3x4+6=19\n")
    return rui


async def guided_with_long_names(stage):
    first, *_ = await stage.game((6, 6, 5), names=LONG_NAMES, level=Level.GUIDED, board="pequeno")
    await first.press(" ")
    return first


async def picking_a_sum(stage):
    rui = await sum_is_due(stage)
    await rui.type("s5x6x6=180\n90+89+")
    await rui.press("down")
    return rui


async def leaving(stage):
    ana, _ = await stage.game()
    await ana.press("escape")
    return ana


async def coming_back(stage):
    ana, _ = await stage.game()
    await ana.drop()
    return await stage.pupil("Ana")


async def the_end(stage):
    rui = await sum_is_due(stage, rounds=3)
    await rui.type("s5x6x6=180\n90+89+1\n")
    return rui


async def record_sheet(stage):
    rui = await the_end(stage)
    await rui.press("f")
    return rui


async def review(stage):
    rui = await the_end(stage)
    await rui.press("v")
    return rui


async def class_list(stage):
    lesson = await lesson_of(stage, *MANY[:30])
    await (await stage.pupil(lesson.record.code)).type(f"{MANY[4]}\n")
    pupil = await stage.pupil(lesson.record.code)
    await pupil.press("down", "right")
    return pupil


async def paused(stage):
    lesson = await lesson_of(stage, "Ana Sá")
    ana = await stage.pupil(lesson.record.code)
    await ana.type("Ana Sá\n")
    await lesson.set_paused(True)
    return ana


async def first_game(stage):
    ana = await stage.pupil("Ana")
    await ana.press("g", " ")
    return ana


SCENES = [welcome, how_to_play, lobby, setup, waiting_room, calculating, guided_with_long_names]
SCENES += [picking_a_sum, leaving, coming_back, the_end, record_sheet, review, first_game]
SCENES += [class_list, paused]


@pytest.mark.parametrize("scene", SCENES)
async def test_screen(stage, snapshot, scene):
    viewer = await scene(stage)
    assert await viewer.in_both_languages() == snapshot
