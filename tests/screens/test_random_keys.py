"""Pupils who press anything, click anywhere and drop out, all at once. No app may crash or hang.

`SEEDS=100 pytest tests/screens/test_random_keys.py` is a longer run.
"""

import asyncio
import gc
import os
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from dados_server.bots import Skill
from dados_server.play.local_games import latest_unfinished, start_or_resume
from dados_server.problem import Problem
from dados_server.rules.options import Level, Options
from dados_server.rules.setup import Setup
from dados_server.sessions.pupil.session import PupilSession
from dados_server.store import assignments
from dados_server.store.work_codec import read_fact
from dados_tui.runtime.hosted import HostedApp
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.menu import Menu
from tests.screens.stage import PATIENCE, Stage
from tests.screens.teaching import arrive, enrol
from tests.terminal import KEYS

pytestmark = pytest.mark.slow

FIRST_SEED = int(os.getenv("SEED", "0"))
SEEDS = int(os.getenv("SEEDS", "1"))
MOST_SEEDS = 20
STEPS = 40

NAMES = ["Ana", "Rui", "Eva", "李小龍" * 3, "Maria Inês Gonçalves"]
ANY_KEYS = [*KEYS, *"0123456789+x=(), ²٣é[李\u0301"]
PASTES = [*NAMES, "", "2+3+5=10\r", "[/]\x07\t\n", "9+" * 500]
SIZES = [(80, 24), (120, 30), (121, 31), (160, 24), (80, 50), (79, 24), (1, 1)]


def pupil_screens(base=DadosScreen):
    """The screens of the pupil's package, except those that are only the base of others."""
    found = set()
    for screen in base.__subclasses__():
        if screen.__subclasses__():
            found |= pupil_screens(screen)
        elif screen.__module__.startswith("dados_tui.screens.pupil."):
            found.add(screen.__name__)
    return found


class Monkey:
    """It favours what a screen offers and nobody has tried yet, or it would seldom get far."""

    def __init__(self, stage, seed, name, tried):
        self.stage, self.random, self.name, self.tried = stage, Random(seed), name, tried
        self.viewer = None
        self.steps = 0

    @property
    def is_connected(self):
        return self.viewer.app.return_code is None

    @property
    def screen(self):
        return self.viewer.app.screen

    async def play(self, client):
        self.viewer = await self.stage.connect(client=client)
        while self.steps < STEPS:
            # Early on there is still a seat to come back to.
            if not self.is_connected or self.random.random() < (0.04 if self.steps else 0.4):
                await self.hang_up()
                await self.reconnect()
            await self.step()
            self.steps += 1
        await self.hang_up()

    async def hang_up(self):
        if self.is_connected:
            self.viewer.driver.feed(typed(self.random.choice(self.offers())).encode())
            for _ in range(self.random.randrange(60)):  # The keys are still being dealt with.
                await asyncio.sleep(0)
        await asyncio.wait_for(self.viewer.drop(), PATIENCE)
        if crash := self.viewer.app.crash:
            raise crash

    async def reconnect(self):
        stage, session = self.stage, PupilSession
        if stage.school.services.local:
            stage.open_school(local=True)
            shorten_games(stage.school.open_lobby, self.random)
            unfinished = await latest_unfinished(stage.school.open_lobby)
            session = partial(PupilSession, unfinished=unfinished)
        address = f"127.0.0.{self.random.randint(5, 8)}"
        self.viewer = await stage.connect(session=session, address=address)

    async def step(self):
        viewer, random, screen = self.viewer, self.random, type(self.screen).__name__
        chance, tried = random.random(), self.tried[screen]
        if screen == "TooSmallScreen" and chance < 0.7:
            await self.resize(80, 24)
        elif screen in ("WelcomeScreen", "TextDialog", "NameListScreen") and chance < 0.7:
            await viewer.send(f"\x15\x1b[200~{self.name_or_code(screen)}\x1b[201~\r")
        elif chance < 0.7:
            keys = min(self.offers(), key=lambda keys: tried[keys] + random.random())
            tried[keys] += 1
            await viewer.send(typed(keys))
        elif chance < 0.8:
            await viewer.click(*map(random.randrange, viewer.app.size))
        elif chance < 0.83:
            await viewer.paste(random.choice(PASTES))
        elif chance < 0.87:
            await self.resize(*random.choice(SIZES))
        else:
            await viewer.send(typed(random.choices(ANY_KEYS, k=random.randint(1, 4))))

    def name_or_code(self, screen):
        lessons = self.stage.school.lessons.values() if screen == "WelcomeScreen" else ()
        codes = [lesson.record.code for lesson in lessons]
        return self.random.choice([*[self.name] * 3, self.name[:2], *codes * 2, *NAMES[:1]])

    def offers(self):
        """Each is a few keys that do one thing."""
        screen = self.screen
        bound = (key for key, active in screen.active_bindings.items() if active.node is screen)
        keys = ["f1", *({"plus": "+"}.get(key, key.lower()) for key in bound)]
        offers = [(key,) for key in dict.fromkeys(keys) if key in KEYS or len(key) == 1]
        if isinstance(menu := screen.focused, Menu):
            offers += [(*["down"] * row, "enter") for row in range(1, menu.option_count)]
        if type(screen).__name__ == "QuestionScreen":
            offers += [("ctrl+u", "1", "enter"), ("ctrl+u", "n", "enter", "enter")]
        if getattr(screen, "calculating", None) and screen.view.table.dice:
            a, b, c = screen.view.table.dice
            offers.append(("ctrl+u", *f"{a}x{b}+{c}={a * b + c}", "enter"))
        return offers

    async def resize(self, columns, rows):
        self.viewer.driver.resize(columns, rows)
        await self.viewer.settle()


def typed(keys):
    return "".join(f"\0{KEYS.get(key, key)}" for key in keys)


def shorten_games(lobby, random):
    options = Options(rounds=random.randint(1, 2), level=random.choice(list(Level)))
    lobby.setup = Setup(lobby.setup.board, options)


async def teach(stage, lesson, random, monkeys):
    """The teacher and the disk do their worst, also while a key is being dealt with."""
    in_writer, disk_is_full = stage.store.in_writer, False

    async def write_unless_full(job):
        if disk_is_full:
            raise Problem("cannot_save")
        return await in_writer(job)

    stage.store.in_writer = write_unless_full
    while True:
        due = sum(each.steps for each in monkeys) + random.randint(1, 10)
        while sum(each.steps for each in monkeys) < due:
            await asyncio.sleep(0.01)
        stage.now += 45
        disk_is_full = random.random() < 0.1
        with suppress(Problem):
            await lesson.set_paused(random.random() < 0.2)
            someone = random.choice(lesson.people or [None])
            match random.randrange(10) if someone else None:
                case 0:
                    await lesson.go_home([someone], Problem("removed"))
                case 1:
                    await lesson.move_to(someone, random.choice([None, *lesson.tables]))
                case 2:
                    await lesson.seat_everyone(afresh=random.random() < 0.3)


async def in_a_school(stage, seed, tried):
    """They begin in games, two in the open lobby and three in a lesson."""
    school, random = stage.school, Random(seed)
    lesson = await school.start_lesson(await enrol(stage, NAMES[2:]))
    for lobby in school.lobbies:
        shorten_games(lobby, random)
    clients = {name: stage.new_client() for name in NAMES[:2]}
    for name, client in clients.items():
        await school.enter(client, name)
    players = [client.people[0] for client in clients.values()]
    await school.open_lobby.start_game(players, school.open_lobby.setup)
    clients |= {each.name: await arrive(stage, lesson, each.name) for each in lesson.roll_call}
    await lesson.seat_everyone()

    monkeys = [Monkey(stage, f"{seed}/{name}", name, tried) for name in clients]
    async with asyncio.TaskGroup() as group:
        teaching = group.create_task(teach(stage, lesson, random, monkeys))
        await asyncio.wait([group.create_task(each.play(clients[each.name])) for each in monkeys])
        teaching.cancel()


async def on_one_machine(stage, seed, tried):
    stage.open_school(local=True)
    lobby, client = stage.school.open_lobby, stage.new_client()
    shorten_games(lobby, Random(seed))
    await start_or_resume(lobby, client, ["Ana", "Rui", Skill.EASY], new=True)
    await Monkey(stage, seed, "Ana", tried).play(client)


async def at_a_claim(stage):
    ana, rui = await stage.game()
    await ana.drop()
    claimant = await stage.pupil("Ana")
    await rui.sees("é mesmo Ana?")
    return rui, claimant


async def after_a_game(stage):
    ana, rui = await stage.game((2, 3, 5), (2, 3, 6), rounds=1)
    await ana.type(" 10\n")
    await rui.sees("É a tua vez")
    await rui.type(" 11\n")
    await ana.sees("V revisão")
    await ana.type("v")
    return ana, rui


async def around_set_practice(stage):
    """One is invited, one has finished, and one has put it off."""
    school_class = await enrol(stage, NAMES[:3])
    lesson = await stage.school.start_lesson(school_class)
    ids = [pupil.id for pupil in lesson.roll_call]
    await stage.store.write(assignments.create, school_class.id, ids, (), [read_fact("7×7")], 1)
    clients = [await arrive(stage, lesson, name) for name in NAMES[:3]]
    ana, rui, eva = [await stage.connect(client=client) for client in clients]
    await rui.type("\n49\n\n")
    await eva.press("escape")
    return ana, rui, eva


async def around_the_lobby(stage):
    """One watches, one waits at a table, and one is choosing its rules."""
    await stage.game()
    eva, gil, lia = [await stage.pupil(name) for name in ("Eva", "Gil", "Lia")]
    await eva.session.lobby.go_to_table(stage.table.number)
    await gil.session.lobby.open_table(2)
    await lia.type("m")
    for viewer in (eva, gil):
        await viewer.settle()
    return eva, gil, lia


async def in_a_pause(stage):
    lesson = await stage.school.start_lesson(await enrol(stage, NAMES[:1]))
    client = await arrive(stage, lesson, NAMES[0])
    await lesson.set_paused(True)
    return [await stage.connect(client=client)]


async def starting(place, stage, seed, tried):
    """Luck alone seldom leads to these screens, so the pupils are taken there first."""
    for number, viewer in enumerate(await place(stage)):
        monkey = Monkey(stage, f"{seed}/{number}", NAMES[number], tried)
        monkey.viewer = viewer
        for _ in range(STEPS // 4):
            if monkey.is_connected:
                await monkey.step()


RARE_PLACES = at_a_claim, after_a_game, around_set_practice, around_the_lobby, in_a_pause


@pytest.mark.timeout(120 * max(SEEDS, MOST_SEEDS))
async def test_no_keys_crash_any_screen(tmp_path_factory, monkeypatch, caplog):
    """A seed fixes the dice and each one's luck. How they interleave is up to the machine."""
    wanted = pupil_screens() | {"SetupScreen", "QuestionDialog", "TextDialog", "TooSmallScreen"}
    tried = defaultdict(Counter)  # The keys, for each screen that has been reached.
    for seed in range(FIRST_SEED, FIRST_SEED + max(SEEDS, MOST_SEEDS)):
        monkeypatch.setattr(HostedApp, "is_busy", seed % 2 == 1)  # Odd seeds have no animations.
        for play in (in_a_school, on_one_machine, *(partial(starting, p) for p in RARE_PLACES)):
            async with Stage(tmp_path_factory.mktemp("data")) as stage:
                await play(stage, seed, tried)
        print(f"After seed {seed}, not yet reached: {wanted - tried.keys()}", flush=True)
        if seed + 1 >= FIRST_SEED + SEEDS and tried.keys() >= wanted:
            break
    assert tried.keys() >= wanted
    gc.collect()  # A task that failed unseen is logged when it is collected.
    assert [record.message for record in caplog.records if record.name == "asyncio"] == []
