"""Pupils who press anything, click anywhere and drop out, all at once. No screen may crash."""

import asyncio
from random import Random

from dados_server.i18n.translator import Language
from dados_server.problem import Problem
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.screens.pupil.visit import PupilVisit
from tests.world import World

NAMES = ["Ana", "Rui", "李小龍" * 6, "Maria Inês Gonçalves"]
KEYS = [
    *("enter", "escape", "up", "down", "left", "right", "tab", "backspace", "pagedown", "end"),
    *("f1", "f2", "f3", "ctrl+c", "ctrl+u", *"0123456789+x=(), ²٣é[李\u0301"),
]
SIZES = [(80, 24)] * 12 + [(121, 31), (1, 1)]
EVERY_SCREEN = {
    *("WelcomeScreen", "PickNameScreen", "LobbyScreen", "SetupScreen", "WaitingScreen"),
    *("PlayScreen", "WatchScreen", "SheetScreen", "EndScreen", "ReviewScreen", "PausedScreen"),
    *("ComeBackScreen", "VouchDialog", "ChoiceDialog", "TextDialog", "HowToPlayScreen"),
    *("PracticeScreen", "FirstGameScreen"),
}


async def monkey(world, random, seen):
    visit = None
    for _ in range(500):
        if visit is None or visit.over or random.random() < 0.015:
            if visit:
                await visit.end()
            client = world.connect(f"10.0.0.{random.randint(1, 3)}")
            visit = PupilVisit(world.school, client, Language.PT)
        visit.paint(canvas := Canvas(*random.choice(SIZES)))
        seen.add(screen := type(visit.screen).__name__)
        await asyncio.sleep(0)  # the others may act between what was drawn and the key
        chance = random.random()
        if screen in ("WelcomeScreen", "TextDialog") and chance < 0.7:
            codes = [lesson.record.code for lesson in world.school.lessons.values()]
            await visit.press("ctrl+u")
            await visit.paste(random.choice(NAMES + codes * 3))
            await visit.press("enter")
        elif chance < (0.9 if screen == "EndScreen" else 0.55) and (
            commands := visit.screen.commands()
        ):
            await visit.press(random.choice(commands).key)
        elif chance < 0.7 and canvas.hotspots:
            await visit.click(random.choice(canvas.hotspots).action)
        else:
            await visit.press(random.choice(KEYS))


async def teacher(world, lesson, random):
    while True:
        for _ in range(random.randint(5, 60)):
            await asyncio.sleep(0)
        world.now += 45
        world.disk.full = random.random() < 0.1
        try:
            await lesson.set_paused(random.random() < 0.1)
            someone = random.choice(lesson.people or [None])
            match random.randrange(8) if someone else None:
                case 0:
                    await lesson.go_home([someone], Problem("removed"))
                case 1:
                    await lesson.move_to(someone, random.choice([None, *lesson.tables]))
                case 2:
                    await lesson.seat_everyone()
        except Problem:
            continue


async def test_no_keys_crash_any_screen(tmp_path, caplog):
    seen = set()
    for seed in range(30):
        if seed > 1 and seen >= EVERY_SCREEN:
            break
        (tmp_path / str(seed)).mkdir()
        with World(tmp_path / str(seed), seed) as world:
            world.lobby.setup = world.setup(rounds=2)
            lesson = await world.lesson(*NAMES)
            teaching = asyncio.create_task(teacher(world, lesson, Random(seed)))
            await asyncio.gather(*(monkey(world, Random(f"{seed}/{n}"), seen) for n in range(5)))
            assert not teaching.done(), teaching.exception()
            teaching.cancel()
    assert seen >= EVERY_SCREEN
    assert "never retrieved" not in caplog.text
