"""Opening, joining and leaving tables, also at the worst moment."""

import asyncio
import gc
import weakref

import pytest

from dados_server.bots import Skill
from dados_server.play.lobby_state import WaitingRoom
from dados_server.play.players import Bot
from dados_server.rules.game import Ending
from dados_server.school import ABANDONED_SECONDS
from dados_server.store import games, lessons
from tests.world import a_while, names_at, play_out, play_turn, refused


async def open_room(world, name="Ana", size=2):
    client = await world.enter(name)
    await world.lobby.open_table(client, world.setup(), size)
    return client, world.lobby.place_of(client.people[0])


async def test_of_two_who_join_at_once_one_gets_the_last_seat(world):
    _, room = await open_room(world)
    joins = [world.lobby.join(await world.enter(name), room) for name in ("Rui", "Eva")]
    first, second = await asyncio.gather(*joins, return_exceptions=True)
    assert (first, second.code) == (None, "table_full")
    assert {person.name for person in world.lobby.tables[0].people} == {"Ana", "Rui"}


async def test_nobody_sits_at_two_tables(world):
    table, ana, _ = await world.game()
    _, room = await open_room(world, "Eva")
    for attempt in (
        world.lobby.join(ana, room),
        world.lobby.open_table(ana, world.setup(), 2),
        world.lobby.play_against_bot(ana, Skill.EASY),
        world.lobby.start_game([*ana.people, Bot(Skill.EASY)], world.setup()),
        world.school.enter(ana, "Rui"),
    ):
        with refused("already_seated"):
            await attempt
    assert world.lobby.tables == [table]


async def test_whoever_drops_as_the_game_starts_has_a_seat_to_come_back_to(world):
    ana, room = await open_room(world)
    async with world.while_committing(world.lobby.join(await world.enter("Rui"), room)):
        await world.school.disconnect(ana)
    back = await world.enter("Ana", ana.address)
    assert world.lobby.game_of(back.people[0]) is world.lobby.tables[0]


async def test_whoever_drops_as_a_bot_reopens_the_game_has_it_to_come_back_to(world):
    table, ana, rui = await world.game()
    await world.lobby.leave(list(rui.people))
    async with world.while_committing(world.lobby.play_on_with_bot(table, Skill.EASY)):
        await world.school.disconnect(ana)
    back = await world.enter("Ana", ana.address)
    assert world.lobby.game_of(back.people[0]) is table


async def test_a_bot_never_replaces_the_last_person(world):
    table, ana, rui = await world.game()
    await world.school.disconnect(ana)
    await world.lobby.play_on_with_bot(table, Skill.EASY)
    await world.school.disconnect(rui)
    with refused("nobody_away"):
        await world.lobby.play_on_with_bot(table, Skill.EASY)


async def test_the_others_play_on_when_one_of_three_leaves(world):
    table, ana, rui, _ = await world.game("Ana", "Rui", "Eva", rounds=2)
    await world.lobby.leave(list(ana.people))
    assert (table.on_turn, world.lobby.place_of(ana.people[0])) == (rui.people[0], None)
    await play_out(table)
    assert table.game.ending is Ending.ROUNDS_PLAYED


async def test_the_last_one_left_wins_and_may_play_on_with_a_bot(world):
    table, ana, _ = await world.game()
    await world.lobby.leave(list(ana.people))
    assert (table.game.ending, table.game.winners) == (Ending.PLAYERS_LEFT, [1])
    await world.lobby.play_on_with_bot(table, Skill.EASY)
    await world.restart()
    assert [person.name for person in world.lobby.tables[0].people] == ["Rui"]


@pytest.mark.parametrize("substitute", [None, Skill.EASY])
async def test_two_at_a_keyboard_leave_in_one_commit(world, substitute):
    table, pair, eva = await world.game("Ana+Rui", "Eva")
    table.changed.watch(lambda: setattr(world.disk, "full", True))
    await world.lobby.leave(list(pair.people), substitute)
    assert table.people == eva.people
    assert [world.lobby.place_of(person) for person in pair.people] == [None, None]


async def test_no_screen_finds_a_leaver_at_the_table(world):
    table, pair, _ = await world.game("Ana+Rui", "Eva")
    seen = []
    table.changed.watch(lambda: seen.append((names_at(pair), world.lobby.still_at(table))))
    await world.lobby.go_home(pair.people[:1])
    assert seen[-1] == (["Rui"], table.people)
    assert world.lobby.named("Ana") is None


async def test_a_rematch_waits_for_everyone_and_rotates_the_order(world):
    table, *clients = await world.game("Ana", "Rui", "Eva", rounds=1)
    await play_out(table)
    for client in clients:
        assert world.lobby.tables == [table]
        await world.lobby.rematch(client, table)
    (again,) = world.lobby.tables
    assert [person.name for person in again.players] == ["Rui", "Eva", "Ana"]
    assert (again.number, again.setup, again.version) == (table.number, table.setup, 0)


async def test_a_rematch_with_nobody_left_waits_for_a_new_opponent(world):
    table, ana, rui = await world.game(rounds=1)
    await play_out(table)
    await world.lobby.rematch(ana, table)
    await world.school.disconnect(rui)
    assert not table.wants_rematch
    await world.lobby.rematch(ana, table)
    assert isinstance(world.lobby.place_of(ana.people[0]), WaitingRoom)


async def test_a_player_may_have_three_tables_in_use(world):
    ana, joiners = await world.enter("Ana"), []
    for name in ("Rui", "Eva", "Gil"):
        await world.lobby.open_table(ana, world.setup(), 3)
        joiners.append(await world.enter(name))
        await world.lobby.join(joiners[-1], world.lobby.place_of(ana.people[0]))
        await world.lobby.leave(list(ana.people))
    with refused("too_many_tables"):
        await world.lobby.open_table(ana, world.setup(), 2)
    await world.lobby.leave(list(joiners[0].people))
    await world.lobby.play_against_bot(joiners[0], Skill.EASY)  # at the same number, not hers
    await world.lobby.open_table(ana, world.setup(), 2)
    assert sorted(world.lobby.places) == [1, 2, 3, 4]


async def test_an_empty_waiting_room_goes_at_once(world):
    ana, room = await open_room(world, size=3)
    await world.lobby.add_bot(room, Skill.EASY)
    await world.school.disconnect(ana)
    assert (world.lobby.places, world.lobby.people) == ({}, [])
    with refused("table_full"):
        await world.lobby.join(await world.enter("Rui"), room)


async def test_only_a_game_abandoned_for_hours_is_ended(world):
    table, ana, rui = await world.game()
    slow, eva, _ = await world.game("Eva", "Gil")
    for client in (ana, rui, eva):
        await world.school.disconnect(client)
    world.now += ABANDONED_SECONDS
    await world.school.end_what_is_abandoned()
    assert table.running and table.abandoned
    world.now += 1
    world.disk.full = True
    await world.school.end_what_is_abandoned()
    world.disk.full = False
    await world.school.end_what_is_abandoned()
    assert world.lobby.tables == [slow]
    assert [each.id for each in world.disk.look(games.load_running, local=False)] == [slow.game_id]
    assert names_at(await world.enter("Ana")) == ["Ana"]


async def test_a_lesson_that_nobody_attends_is_ended(world):
    ana = await world.attend(await world.lesson("Ana"), "Ana")
    world.now += ABANDONED_SECONDS + 1
    await world.school.end_what_is_abandoned()
    await world.school.disconnect(ana)
    await world.school.end_what_is_abandoned()
    assert world.school.lessons
    world.now += ABANDONED_SECONDS + 1
    await world.school.end_what_is_abandoned()
    assert (world.school.lessons, world.disk.look(lessons.running)) == ({}, [])


@pytest.mark.slow
async def test_nothing_is_kept_of_a_visit(world):
    async def visit():
        table, ana, rui = await world.game()
        await play_turn(table)
        claimant = await world.enter("Ana")
        await world.lobby.leave(list(rui.people), Skill.EASY)
        await world.lobby.leave(list(ana.people))
        kept = [weakref.ref(each) for each in (table, ana, claimant, *ana.people, *rui.people)]
        for client in (ana, rui, claimant):
            await world.school.disconnect(client)
        return kept

    kept = await visit()
    await a_while()
    gc.collect()
    assert [each() for each in kept] == [None] * 5
