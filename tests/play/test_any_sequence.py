"""Whatever people do, in whatever order and overlap, the school stays whole.

A rule only starts its action, and lets the loop take a few steps. So actions overlap at every
`await`, and the invariants are checked after each step: whenever a screen could be drawn.
"""

import asyncio
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from dados_server import bots
from dados_server.bots import Skill
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules import moves
from dados_server.store import games
from tests.world import World, a_while

pytestmark = pytest.mark.slow

NAMES = ["Ana", "Rui", "Eva", "Gil", "Ivo", "Lia"]
picks = st.integers(0, 11)
steps = st.sampled_from([0, 1, 3, 30])
any_move = st.sampled_from(
    [
        *(moves.Pass(), moves.GiveUp(), moves.AskHint(), moves.Stop(), moves.Roll((6, 6, 6))),
        *(moves.Answer("1+2+3=6"), moves.Answer("(("), moves.CaptureSum((1, 1, 99))),
    ]
)


def pick(things, index):
    things = list(things)
    return things[index % len(things)] if things else None


class AnySequence(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner()
        self.folder = TemporaryDirectory()
        self.world = World(Path(self.folder.name))
        self.clients = []
        self.doing = {}  # a client waits for one action before the next, as its app does
        self.tasks = []

    @initialize(in_lesson=st.booleans())
    def seat_some(self, in_lesson):
        async def seat():
            world = self.world
            if in_lesson:
                lesson = await world.lesson(*NAMES)
                parties = (["Ana", "Rui"], ["Eva"], ["Gil"], ["Ivo"])
                self.clients += [await world.attend(lesson, *party) for party in parties]
                await lesson.seat_everyone()
            else:
                self.clients += (await world.game("Ana+Rui", "Eva", rounds=2))[1:]
                self.clients += (await world.game("Gil", "Ivo", rounds=1))[1:]

        self.runner.run(seat())

    def start(self, action, steps, client=None):
        async def attempt():
            with suppress(Problem):
                await action()

        async def run():
            if client is None or client not in self.doing or self.doing[client].done():
                self.doing[client] = task = asyncio.create_task(attempt())
                self.tasks.append(task)
            for _ in range(steps):
                await asyncio.sleep(0)
                self.check_seats()

        self.runner.run(run())

    @rule(name=st.sampled_from(NAMES), address=st.integers(1, 5), steps=steps)
    def arrive(self, name, address, steps):
        client, school = self.world.connect(f"10.0.0.{address}"), self.world.school
        self.clients.append(client)

        async def enter():
            if lesson := pick(school.lessons.values(), 0):
                await school.enter(client, lesson.record.code)
                await school.pick_names(client, lesson, [lesson.roll_call[NAMES.index(name)]])
            else:
                await school.enter(client, name)

        self.start(enter, steps, client)

    @rule(who=picks, steps=steps)
    def drop(self, who, steps):
        if client := pick(self.clients, who):
            self.clients.remove(client)
            if client in self.doing:
                self.doing[client].cancel()
            self.start(lambda: self.world.school.disconnect(client), steps)

    @rule(who=picks, what=picks, steps=steps)
    def use_the_lobby(self, who, what, steps):
        if client := pick((each for each in self.clients if each.people), who):
            lobby, party = self.world.school.lobby_of(client), list(client.people)
            place, room = lobby.place_of(party[0]), pick(lobby.rooms, what)
            actions = [lambda: lobby.leave(party), lambda: lobby.go_home(party[:1])]
            if isinstance(place, Table):
                actions += [
                    lambda: lobby.leave(party, Skill.EASY),
                    *[lambda: lobby.play_on_with_bot(place, Skill.EASY)] * 2,
                    *[lambda: lobby.rematch(client, place)] * 2,
                ]
            else:
                actions += [
                    lambda: lobby.open_table(client, self.world.setup(rounds=1), 2 + who % 2),
                    lambda: lobby.play_against_bot(client, Skill.HARD),
                    *[lambda: lobby.join(client, room)] * (3 if room else 0),
                    *[lambda: lobby.add_bot(room, Skill.EASY)] * (1 if room else 0),
                ]
            self.start(pick(actions, what), steps, client)

    @rule(who=picks, what=picks, move=any_move, lag=st.sampled_from([0, 0, 0, 1]), steps=steps)
    def move(self, who, what, move, lag, steps):
        school = self.world.school
        table = pick((table for lobby in school.lobbies for table in lobby.tables), who)
        person = pick((person for each in self.clients for person in each.people), what)
        if not table or not person:
            return
        player, version = table.on_turn if what % 4 else person, table.version - lag
        if what > 9:
            ways_on = table.skip_stalled if what == 10 else table.stop_without_absentees
            self.start(lambda: ways_on(person, version), steps)
        elif table.game.turn.dice is None:
            self.start(lambda: table.roll(player, version), steps)
        else:
            chosen = move if who % 3 == 2 else bots.plan(table.game, Skill.HARD, Random(0))[0]
            self.start(lambda: table.submit(player, version, chosen), steps)

    @rule(which=picks, yes=st.booleans(), steps=steps)
    def answer_a_claim(self, which, yes, steps):
        recovery = self.world.recovery
        if claim := pick(recovery.open_claims(), which):
            self.start(lambda: recovery.answer(claim, yes, judge=None), steps)

    @rule(who=picks, what=picks, steps=steps)
    def teach(self, who, what, steps):
        lesson = pick(self.world.school.lessons.values(), 0)
        if lesson and (person := pick(lesson.people, who)):
            actions = [
                lambda: lesson.go_home([person], Problem("removed")),
                lambda: lesson.move_to(person, pick([None, *lesson.tables], what)),
                lambda: lesson.seat_everyone(afresh=who % 2 == 0),
            ]
            self.start(pick(actions, what), steps)

    @rule(full=st.sampled_from([False, False, True]))
    def fill_the_disk(self, full):
        self.world.disk.full = full

    def check_seats(self):
        school = self.world.school
        for lobby in school.lobbies:
            names = [person.name for person in lobby.people]
            assert len(set(names)) == len(names)
            for table in lobby.tables:
                if table.running:
                    assert table.people == lobby.still_at(table) != []
                    assert set(table.people) <= set(lobby.people)
        for client in self.clients:
            lobby = school.lobby_of(client)
            assert len({lobby.place_of(person) for person in client.people}) <= 1
            assert not (client.people and school.recovery.claim_of(client))
            for person in client.people:
                assert person.client is client and person in lobby.people
                if place := lobby.place_of(person):
                    assert person in place.people and lobby.places[place.number] is place

    def teardown(self):
        try:
            self.runner.run(self.check_the_disk())
        finally:
            self.world.__exit__()
            self.runner.close()
            self.folder.cleanup()

    async def check_the_disk(self):
        """Once all is quiet, a restart gives exactly the games and players that were live."""

        def live():
            tables = [table for lobby in self.world.school.lobbies for table in lobby.tables]
            return {
                table.game_id: (table.game, table.version, [each.name for each in table.people])
                for table in tables
                if table.running
            }

        self.world.disk.full = False
        await asyncio.gather(*self.tasks, return_exceptions=True)
        for task in self.tasks:
            if not task.cancelled():
                task.result()
        before = None
        while before != (before := live()):  # bots may be in the middle of a turn
            await a_while()
        self.check_seats()
        for game, *_ in before.values():
            captured = [number for turn in game.history for number in turn.capture.numbers]
            assert sorted(captured) == sorted(game.owners)
        stored = self.world.disk.look(games.load_running, local=False)
        assert [record.id for record in stored] == sorted(before)
        await self.world.restart()
        assert live() == before


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(
    derandomize=True,
    deadline=None,
    max_examples=50,
    stateful_step_count=40,
    suppress_health_check=list(HealthCheck),
)
