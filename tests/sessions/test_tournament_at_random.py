"""Whatever the teacher, the pupils and the network do, a tournament keeps its promises."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dados_server.bots import Skill
from dados_server.classroom.projection import ShowTournament, TournamentPage
from dados_server.i18n.descriptions import describe_notes
from dados_server.problem import Problem
from dados_server.rules.moves import GiveUp
from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.views import WayOn, WayOut
from dados_server.sessions.slides import TableSlide
from dados_server.sessions.tournament_slides import PodiumSlide, StandingsSlide
from dados_server.store import games, tournaments
from dados_server.tournament.model import Result, System
from dados_server.tournament.results import result_of
from tests.sessions.pupils import ENGLISH, connect
from tests.sessions.teaching import MANY, enrol, leaves, log_in
from tests.world import play_turn, until

STEPS = 150
SEEDS = range(10)


class Lab:
    """Each coroutine named in `WEIGHTS` is something that can happen in it."""

    WEIGHTS = (
        ("arrive", 12),
        ("play", 22),
        ("start_round", 12),
        ("direct", 5),
        ("run_lesson", 6),
        ("see_to_a_pupil", 5),
        ("project", 5),
        ("fidget", 12),
        ("disconnect", 2),
        ("restart", 1),
        ("next_day", 0.5),
    )

    def __init__(self, world, chance):
        self.world, self.chance = world, chance
        self.names = MANY[: chance.randint(3, 9)]
        self.results = {}  # What each finished match was last seen or set to be.

    async def open(self):
        self.class_id = (await enrol(self.world, self.names)).id
        await self.log_in()
        await self.teacher.lesson.change_rules(self.id, self.world.setup(rounds=2))

    async def log_in(self):
        self.teacher, self.pupils = await log_in(self.world), {}
        await self.teacher.lesson.start(self.class_id)
        self.id = self.teacher.view().lesson.id
        self.lesson = self.world.school.lessons[self.id]
        self.projector = ProjectorSession(self.world.school, self.world.connect())
        await self.projector.open()
        await self.projector.follow_lesson(self.lesson.record.code)
        for _ in self.names:
            with suppress(Problem):
                await self.arrive()

    @property
    def tournament(self):
        return self.lesson.tournament.latest

    def any_of(self, choices):
        if not (choices := list(choices)):
            raise Problem("lesson_moved_on")
        return self.chance.choice(choices)

    def toss(self):
        return self.chance.random() < 0.5

    async def arrive(self):
        """One, two or three at a keyboard. Now and then it is someone who is already in."""
        wanted = self.any_of(self.lesson.missing or self.lesson.roll_call[:1])
        client = self.world.connect()
        session = self.pupils[client] = await connect(self.world, client)
        await session.entry.enter(self.lesson.record.code)
        await session.entry.pick_name(wanted.id)
        for claim in self.world.recovery.open_claims():
            await self.world.recovery.answer(claim, True, judge=None)
        while self.chance.random() < 0.4:
            await session.entry.pick_name(self.any_of(self.lesson.missing).id)

    async def play(self):
        table = self.any_of(each for each in self.lesson.tables if each.running)
        for _ in range(self.chance.randint(1, 5)):
            if not table.running or table.on_turn not in table.people:
                return
            if self.chance.random() < 0.2:
                await self.teacher.people.skip_turn(table.on_turn.id)
            elif self.toss():
                await play_turn(table)
            else:
                await table.roll(table.on_turn, table.version)
                await table.submit(table.on_turn, table.version, GiveUp())

    async def start_round(self):
        intents, before = self.teacher.tournament, self.tournament
        here = {each.pupil_id for each in self.lesson.people if not each.away}
        if before and not before.finished:
            await intents.next_round(self.id)
        elif self.chance.random() < 0.7:
            await intents.start_swiss(self.id, self.toss())
        else:
            everyone = [pupil.id for pupil in self.lesson.roll_call]
            group = self.chance.sample(everyone, self.chance.randint(3, len(everyone)))
            await intents.start_all_against_all(self.id, group, self.toss())
        check_pairing(self.tournament, here)

    async def direct(self):
        intents, draw = self.teacher.tournament, self.chance.random()
        if draw < 0.3:
            await intents.end_round(self.id)
        elif draw < 0.6:
            match_id, result = self.any_of(self.results), self.any_of(Result)
            await intents.correct(self.id, match_id, result)
            self.results[match_id] = result
        elif draw < 0.9:
            pupil = self.any_of(self.lesson.roll_call)
            await intents.set_taking_part(self.id, pupil.id, self.toss())
        else:
            await intents.finish(self.id)

    async def run_lesson(self):
        intents, rules = self.teacher.lesson, self.world.setup(rounds=self.chance.randint(1, 3))
        await self.any_of(
            [
                lambda: intents.set_paused(self.id, not self.lesson.paused and self.toss()),
                lambda: intents.set_paused(self.id, False),
                lambda: intents.set_locked(self.id, not self.lesson.record.locked),
                lambda: intents.make_new_pairs(self.id, self.toss()),
                lambda: intents.seat_those_not_playing(self.id),
                lambda: intents.change_rules(self.id, rules),
            ]
        )()

    async def see_to_a_pupil(self):
        intents, person = self.teacher.people, self.any_of(self.lesson.people)
        game_id = self.any_of([None, *(table.game_id for table in self.lesson.tables)])
        await self.any_of(
            [
                lambda: intents.skip_turn(person.id),
                lambda: intents.move(person.id, game_id),
                lambda: intents.remove(person.id),
                lambda: intents.give_seat_to(person.id, self.any_of(self.lesson.roll_call).id),
            ]
        )()

    async def project(self):
        control = self.teacher.projector
        await self.any_of(
            [
                lambda: control.set_names_hidden(self.id, self.toss()),
                lambda: control.show_table(self.id, self.any_of(self.lesson.places)),
                lambda: control.show_tournament(self.id, self.any_of(TournamentPage)),
            ]
        )()

    async def fidget(self):
        pupil = self.any_of(session for client, session in self.pupils.items() if client.people)
        await self.any_of(
            [
                lambda: pupil.game.leave(self.any_of(WayOut)),
                lambda: pupil.game.go_on(self.any_of(WayOn)),
                lambda: pupil.lobby.go_to_table(self.any_of(self.lesson.places)),
                lambda: pupil.lobby.play_bot(Skill.EASY),
                lambda: pupil.lobby.open_table(2),
                pupil.game.rematch,
                pupil.lobby.leave_table,
                pupil.practice.start_practice,
                pupil.lobby.go_home,
            ]
        )()

    async def disconnect(self):
        await self.pupils.pop(self.any_of(self.pupils)).close()

    async def restart(self):
        await self.world.restart()
        await self.log_in()

    async def next_day(self):
        await self.teacher.lesson.call_last_round(self.id)
        await self.teacher.lesson.end(self.id)
        await self.log_in()


def pairings_of(pupils):
    """Every way to pair an even number of pupils."""
    if not pupils:
        yield []
    for other in pupils[1:]:
        for rest in pairings_of([each for each in pupils[1:] if each != other]):
            yield [frozenset((pupils[0], other)), *rest]


def check_pairing(tournament, here):
    *earlier, new = tournament.rounds
    counted = [match for each in earlier for match in each.matches if match.counts]
    met = {frozenset(match.pupils) for match in counted}
    playing = [pupil for match in new.matches for pupil in match.pupils]
    drawn = [*playing, *new.byes]
    assert len(drawn) == len(set(drawn))
    assert set(filter(tournament.takes_part, here)) <= set(drawn)
    assert all(map(tournament.takes_part, drawn))
    if any(frozenset(match.pupils) in met for match in new.matches):
        assert tournament.system is System.SWISS
        assert all(met.intersection(pairs) for pairs in pairings_of(playing))
    if tournament.system is System.SWISS and new.byes:
        had = Counter(pupil for each in earlier if not each.void for pupil in each.byes)
        assert [had[each] for each in new.byes] == [min(had[each] for each in drawn)]
    starts = Counter(match.pupils[0] for match in counted)
    starts.subtract(match.pupils[1] for match in counted)
    assert all(starts[match.pupils[0]] <= starts[match.pupils[1]] for match in new.matches)


def check_results(lab):
    tournament, look = lab.tournament, lab.world.disk.look
    assert tournament == look(tournaments.latest, lab.class_id)
    matches = [match for each in tournament.rounds for match in each.matches]
    in_play = {table.game_id for table in lab.lesson.tables if table.running and table.match}
    assert in_play == {match.game_id for match in matches if match.result is None}
    for match in matches:
        if match.result and match.id not in lab.results:
            lab.results[match.id] = result_of(look(games.load, match.game_id).replayed())
        assert match.result == lab.results.get(match.id)
    lab.results = {match.id: match.result for match in matches if match.result}
    tally = Counter(match.result for match in matches)
    wins = tally[Result.FIRST_WON] + tally[Result.SECOND_WON]
    wins += tournament.byes.total() if tournament.system is System.SWISS else 0
    shown = lab.teacher.tournament.view().standings
    assert sum(row.standing.points for row in shown) == 3 * wins + 2 * tally[Result.DRAW]


def check_rolls(lab):
    if lab.tournament.same_rolls:
        rolls = {}
        for match in lab.tournament.rounds[-1].matches:
            for turn in lab.world.disk.look(games.load, match.game_id).replayed().history:
                if turn.dice:
                    assert rolls.setdefault((turn.round, turn.seat), turn.dice) == turn.dice


def check_projector(lab):
    lesson, slide = lab.lesson, lab.projector.view().slide
    if lesson.record.names_hidden:
        shown = " ".join(map(str, leaves(slide)))
        assert not any(name.split()[0] in shown for name in lab.names)
    asked_for_all = lesson.slide == ShowTournament(TournamentPage.ALL_PLACES)
    if isinstance(slide, StandingsSlide | PodiumSlide) and not asked_for_all:
        assert all(row.place <= 3 and row.points for row in slide.rows)
    if isinstance(slide, TableSlide) and lab.tournament.same_rolls and lab.tournament.in_play:
        assert not lesson.places[slide.table.number].match


def check_pupils(lab):
    secret = lab.tournament.same_rolls and lab.tournament.in_play
    for client, session in lab.pupils.items():
        places = {lab.lesson.place_of(person) for person in client.people}
        assert len(places) <= 1
        assert len(client.people) <= 3
        assert not client.people or client.lesson_id == lab.id
        view = session.view()
        if secret and (watched := session._state.current_pastime) in lab.lesson.tables:
            assert watched in places or not watched.match
        news = getattr(view.place, "what_next", None) or getattr(view.place, "guidance", None)
        said = describe_notes(ENGLISH, getattr(news, "notes", [news] if news else []))
        others = set(lab.names) - {person.name for person in client.people}
        assert not any(f"{name}: place" in said for name in others)


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_tournament_keeps_its_promises(world, seed):
    lab = Lab(world, Random(seed))
    await lab.open()
    events, weights = zip(*Lab.WEIGHTS, strict=True)
    rounds = set()
    for event in lab.chance.choices(events, weights, k=STEPS):
        with suppress(Problem):
            await getattr(lab, event)()
        await until(lambda: not any(table.lock.locked() for table in lab.lesson.tables))  # Robots.
        if lab.tournament:
            rounds.add(lab.tournament.rounds[-1].matches[0].game_id)
            for check in (check_results, check_rolls, check_projector, check_pupils):
                check(lab)
        else:
            lab.results = {}
    assert rounds
