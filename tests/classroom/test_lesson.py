"""A lesson's seating, its flags, and what outlives a restart."""

import pytest

from dados_server.bots import Skill
from dados_server.classroom.attention import LONG_TURN_SECONDS, Need, flags_at
from dados_server.classroom.seating import into_tables
from dados_server.play.players import Bot
from dados_server.problem import Problem
from dados_server.reports import class_report
from dados_server.rules.moves import Answer, GiveUp, Stop
from dados_server.rules.options import Level
from dados_server.store.preparations import Preparation
from dados_server.store.records import Stage
from tests.world import names_at, play_turn, refused

NAMES = ["Ana", "Bruno", "Carla", "Duarte", "Eva", "Filipe"]


async def seated(world, present=4):
    lesson = await world.lesson(*NAMES)
    clients = {name: await world.attend(lesson, name) for name in NAMES[:present]}
    await lesson.seat_everyone()
    return lesson, clients


def seating(lesson):
    return sorted(sorted(person.name for person in table.people) for table in lesson.tables)


def pupil(lesson, name):
    return next(each for each in lesson.roll_call if each.name == name)


async def miscalculate(table, times=1):
    if table.game.turn.dice is None:
        await table.roll(table.on_turn, table.version)
    wrong = Answer("+".join(map(str, table.game.turn.dice)) + "=99")
    for _ in range(times):
        await table.submit(table.on_turn, table.version, wrong)


@pytest.mark.parametrize("pairs", range(3))
@pytest.mark.parametrize("alone", range(8))
def test_everyone_gets_one_seat_and_only_an_odd_number_makes_a_trio(alone, pairs):
    parties = [[f"s{n}"] for n in range(alone)] + [[f"a{n}", f"b{n}"] for n in range(pairs)]
    tables = into_tables(parties, Preparation())
    everyone = sorted(name for party in parties for name in party)
    assert sorted(name for table in tables for name in table) == everyone
    assert all(any(set(party) <= set(table) for table in tables) for party in parties)
    odd_table = [min(3, len(everyone))] * (alone % 2)
    assert [len(table) for table in tables if len(table) != 2] == odd_table


async def test_pairing_by_accuracy_puts_those_who_miscalculate_together(world):
    lesson, _ = await seated(world, 6)
    weak = [table.on_turn.name for table in lesson.tables[:2]]
    for _ in range(6):
        for table in lesson.tables:
            if table.on_turn.name in weak:
                await miscalculate(table)
            await play_turn(table)
    await lesson.seat_everyone(by_accuracy=True, afresh=True)
    assert sorted(weak) in seating(lesson)


async def test_two_at_one_keyboard_are_seated_and_moved_together(world):
    lesson = await world.lesson(*NAMES)
    shared = await world.attend(lesson, "Ana", "Bruno")
    for name in ("Carla", "Duarte"):
        await world.attend(lesson, name)
    await lesson.seat_everyone()
    assert seating(lesson) == [["Ana", "Bruno"], ["Carla", "Duarte"]]
    with refused("table_full"):
        await lesson.move_to(shared.people[0], lesson.game_of(lesson.named("Carla")))
    await lesson.move_to(lesson.named("Carla"), lesson.game_of(shared.people[0]))
    assert seating(lesson) == [["Ana", "Bruno", "Carla"], ["Duarte"]]


async def test_a_latecomer_plays_a_bot_or_whoever_is_free_until_the_last_round(world):
    lesson, _ = await seated(world, 3)
    await world.attend(lesson, "Duarte")
    assert any(isinstance(each, Bot) for each in lesson.game_of(lesson.named("Duarte")).players)
    await lesson.leave([lesson.named("Duarte")])
    await world.attend(lesson, "Eva")
    assert ["Duarte", "Eva"] in seating(lesson)
    await lesson.call_last_round()
    await world.attend(lesson, "Filipe")
    assert lesson.place_of(lesson.named("Filipe")) is None


async def test_a_choice_from_an_old_menu_disturbs_no_table(world):
    lesson, _ = await seated(world)
    old_table, ana = lesson.tables[0], lesson.named("Ana")
    await lesson.seat_everyone(afresh=True)
    with refused("lesson_moved_on"):
        await lesson.move_to(ana, old_table)
    await lesson.go_home([ana], Problem("removed"))
    with refused("lesson_moved_on"):
        await lesson.move_to(ana, None)
    with refused("lesson_moved_on"):
        await lesson.give_seat_to(ana, pupil(lesson, "Eva"))


@pytest.mark.parametrize("really", ["Bruno", "Eva"])
async def test_a_seat_takes_its_turns_to_the_right_pupil(world, really):
    lesson, clients = await seated(world, 2)
    table = lesson.tables[0]
    while table.on_turn.name != "Ana":
        await play_turn(table)
    await miscalculate(table)
    await play_turn(table)
    await lesson.give_seat_to(lesson.named("Ana"), pupil(lesson, really))
    assert names_at(clients["Ana"]) == [really]
    report = world.disk.look(class_report, lesson.record.school_class.id)
    assert [each.pupil.name for each in report.pupils if each.results.causes] == [really]


async def test_a_restart_keeps_the_code_the_state_the_levels_and_every_game(world):
    lesson, _ = await seated(world, 5)
    await lesson.set_level(pupil(lesson, "Ana"), Level.GUIDED)
    await play_turn(lesson.tables[0])
    await lesson.call_last_round()
    await lesson.set_locked(True)
    await lesson.set_paused(True)
    record, before = lesson.record, (seating(lesson), [table.game for table in lesson.tables])

    await world.restart()
    (lesson,) = world.school.lessons.values()
    assert lesson.record == record
    assert (seating(lesson), [table.game for table in lesson.tables]) == before
    assert all(table.paused for table in lesson.tables)
    assert lesson.named("Ana").level is Level.GUIDED
    assert [each.name for each in lesson.names_on_offer] == NAMES[:5]


async def test_a_full_disk_leaves_the_lesson_as_it_was(world):
    lesson = await world.lesson(*NAMES)
    await world.attend(lesson, "Ana", "Bruno")
    world.disk.full = True
    for change in (
        lesson.seat_everyone(),
        lesson.set_paused(True),
        world.school.end_lesson(lesson),
    ):
        with refused("cannot_save"):
            await change
    assert (lesson.record.stage, lesson.paused, lesson.over) == (Stage.GATHERING, False, False)
    world.disk.full = False
    await lesson.seat_everyone()
    assert seating(lesson) == [["Ana", "Bruno"]]


async def test_flags_come_and_go(world):
    lesson, clients = await seated(world, 2)
    (table,) = lesson.tables
    first, second = table.people
    await miscalculate(table, 2)
    assert flags_at(lesson, table) == []
    await miscalculate(table)
    world.now += LONG_TURN_SECONDS
    lesson.raise_hand(second)
    assert flags_at(lesson, table) == [
        (Need.HELP, second),
        (Need.MISTAKES, first),
        (Need.SLOW, first),
    ]

    await table.submit(first, table.version, GiveUp())
    lesson.raise_hand(second, False)
    assert flags_at(lesson, table) == [(Need.MISTAKES, first)]
    for _ in range(8):
        await play_turn(table)
    await lesson.set_paused(True)
    world.now += LONG_TURN_SECONDS
    assert flags_at(lesson, table) == []
    await world.school.disconnect(clients[second.name])
    assert flags_at(lesson, table) == [(Need.DROPPED, second)]


async def test_a_flag_leaves_a_finished_table_with_its_pupil(world):
    lesson, _ = await seated(world, 2)
    (finished,) = lesson.tables
    first, _ = finished.people
    lesson.raise_hand(first)
    await finished.impose(Stop())
    assert flags_at(lesson, finished) == [(Need.HELP, first)]
    await lesson.move_to(first, None)
    assert finished in lesson.tables and flags_at(lesson, finished) == []
    assert flags_at(lesson, lesson.game_of(first)) == [(Need.HELP, first)]


async def test_hidden_names_stay_hidden_after_a_restart(world):
    lesson, _ = await seated(world)
    await lesson.set_names_hidden(True)
    await lesson.set_paused(True)
    await world.restart()
    (lesson,) = world.school.lessons.values()
    assert lesson.record.names_hidden


async def test_those_who_come_during_a_pause_wait_and_then_play_each_other(world):
    lesson, clients = await seated(world, 2)
    await lesson.set_paused(True)
    await lesson.leave([lesson.named("Ana"), lesson.named("Bruno")])
    await world.school.disconnect(clients["Ana"])
    for name in ("Ana", "Carla", "Duarte"):
        await world.attend(lesson, name)
    await world.school.disconnect(await world.attend(lesson, "Eva"))
    assert lesson.tables == []

    await lesson.set_paused(False)
    assert seating(lesson) == [["Ana", "Carla", "Duarte"]], "Bruno chose not to play"
    assert not any(isinstance(each, Bot) for each in lesson.tables[0].players)


@pytest.mark.parametrize("stage", [Stage.GATHERING, Stage.CLOSING])
async def test_resuming_seats_nobody_before_the_first_pairs_or_after_the_last_round(world, stage):
    lesson = await world.lesson(*NAMES)
    if stage is Stage.CLOSING:
        await lesson.call_last_round()
    await lesson.set_paused(True)
    await world.attend(lesson, "Ana")
    await lesson.set_paused(False)
    assert lesson.tables == []


async def test_no_pupil_starts_a_game_during_a_pause(world):
    lesson, clients = await seated(world, 4)
    finished, deserted = lesson.tables
    await finished.impose(Stop())
    leaver = deserted.people[0]
    await lesson.leave([leaver])
    await lesson.set_paused(True)
    for wish in (
        lesson.play_against_bot(clients[leaver.name], Skill.EASY),
        lesson.open_table(clients[leaver.name], lesson.setup, 2),
        lesson.rematch(clients[finished.people[0].name], finished),
        lesson.play_on_with_bot(deserted, Skill.EASY),
    ):
        with refused("paused"):
            await wish
    assert not any(table.running for table in lesson.tables)


async def test_her_own_pairs_wait_until_she_ends_the_pause(world):
    lesson = await world.lesson(*NAMES)
    await lesson.set_paused(True)
    for name in NAMES[:2]:
        await world.attend(lesson, name)
    await lesson.seat_everyone()
    (table,) = lesson.tables
    with refused("paused"):
        await play_turn(table)
    await lesson.set_paused(False)
    await play_turn(table)
    assert lesson.tables == [table]
