"""The live tables and their people, as the teacher's session gives them."""

import asyncio

import pytest

from dados_server.classroom.attention import LONG_TURN_SECONDS, Need
from dados_server.rules.turn import Outcome
from dados_server.sessions.teacher.tables import FlagView
from tests.sessions.teaching import Classroom, answer, log_in
from tests.world import a_while, names_at, play_turn, refused, until


def id_of(teacher, name):
    return next(each.person_id for each in teacher.people.everyone() if each.name == name)


@pytest.fixture
async def updates(monkeypatch):
    """`updates(session, seconds)` lets that time pass at once, and counts the session's updates."""
    loop = asyncio.get_running_loop()
    now = [loop.time()]
    monkeypatch.setattr(loop, "time", lambda: now[0])

    async def count(session, seconds):
        seen = []
        session.changed.watch(watcher := lambda: seen.append(True))
        now[0] += seconds
        await a_while()
        session.changed.unwatch(watcher)
        return len(seen)

    return count


async def test_a_watched_table_has_the_results_the_best_move_and_the_mistakes(world):
    table, *_ = await world.game()
    teacher = await log_in(world)
    await teacher.tables.watch(None, 1)
    assert teacher.tables.watched().best is None
    await answer(table, (5, 6, 6), "5x6+6=41")
    watched = teacher.tables.watched()
    assert (watched.best.numbers, watched.mistakes) == ((66,), ("5×6+6=41",))
    assert 36 in [row.result for row in watched.table.menu]


async def test_she_goes_on_watching_the_next_game_but_cannot_stop_it_by_mistake(world):
    table, ana, rui = await world.game()
    teacher = await log_in(world)
    await teacher.tables.watch(None, 1)
    await teacher.tables.stop_game(table.game_id)
    for client in (ana, rui):
        await world.lobby.rematch(client, table)
    with refused("lesson_moved_on"):
        await teacher.tables.stop_game(table.game_id)
    assert teacher.tables.watched().table.ending is None
    with refused("table_gone"):
        await teacher.tables.watch(None, 2)


async def test_home_has_the_tables_of_every_lobby_and_the_lesson_of_the_watched_one(world):
    room = await Classroom.open(world)
    await world.game()
    teacher = await log_in(world)
    tables = [(each.class_name, each.table.number) for each in teacher.tables.summaries()]
    assert tables == [("", 1), ("4B", 1), ("4B", 2)]
    await teacher.tables.watch(room.id, 2)
    assert (teacher.view().lesson, teacher.view().lesson_at_hand.id) == (None, room.id)


async def test_a_raised_hand_is_flagged_until_she_lowers_it(world):
    room = await Classroom.open(world)
    name = room.names_at(1)[1]
    room.lesson.raise_hand(room.lesson.named(name))
    assert room.teacher.tables.summaries()[0].flags == (FlagView(Need.HELP, name),)
    await room.teacher.people.lower_hand(room.person(name).person_id)
    assert room.teacher.tables.summaries()[0].flags == ()


async def test_she_renames_a_guest_and_removes_a_dead_connection(world):
    table, _, rui = await world.game()
    rude = await world.enter("Zzz feio")
    await world.school.disconnect(rui)
    teacher = await log_in(world)
    (guest,) = teacher.people.unseated()
    with refused("name_in_use"):
        await teacher.people.rename(guest.person_id, "Ana")
    await teacher.people.rename(guest.person_id, "Zé")
    assert names_at(rude) == ["Zé"]
    with refused("not_in_a_lesson"):
        await teacher.people.move(guest.person_id, None)

    await teacher.people.remove(id_of(teacher, "Rui"))
    assert table.running
    assert teacher.tables.summaries()[0].table.players[1].bot
    await teacher.people.remove(guest.person_id)
    assert rude.notice.code == "removed"


async def test_a_namesake_who_came_later_is_not_removed_in_someones_place(world):
    first = await world.enter("Ana")
    teacher = await log_in(world)
    old_id = id_of(teacher, "Ana")
    await world.school.disconnect(first)
    second = await world.enter("Ana")
    with refused("person_gone"):
        await teacher.people.remove(old_id)
    assert names_at(second) == ["Ana"]


async def test_a_skip_that_comes_too_late_costs_nobody_a_turn(world):
    table, *_ = await world.game()
    teacher = await log_in(world)
    await play_turn(table)
    with refused("turn_moved_on"):
        await teacher.people.skip_turn(id_of(teacher, "Ana"))
    await teacher.people.skip_turn(id_of(teacher, "Rui"))
    assert [turn.outcome for turn in table.game.history] == [Outcome.CAPTURED, Outcome.SKIPPED]


@pytest.mark.parametrize("yes", [True, False])
async def test_she_answers_a_claim(world, yes):
    _, _, rui = await world.game()
    await world.school.disconnect(rui)
    again, teacher = await world.enter("Rui"), await log_in(world)
    (claim,) = teacher.view().claims
    assert (claim.name, claim.seat_is_empty) == ("Rui", True)
    await teacher.claims.answer(claim.id, yes)
    assert (names_at(again), teacher.view().claims) == (["Rui"] if yes else [], ())


async def test_a_quiet_school_wakes_her_only_when_a_turn_grows_long(world, updates):
    await world.game()
    world.now += 20
    teacher = await log_in(world)
    assert await updates(teacher, LONG_TURN_SECONDS - 21) == 0
    world.now += LONG_TURN_SECONDS
    assert await updates(teacher, 2) == 1
    assert teacher.tables.summaries()[0].flags == (FlagView(Need.SLOW, "Ana"),)
    assert await updates(teacher, 3600) == 0


async def test_many_moves_make_one_update_a_second_unless_she_watches_a_table(world, updates):
    table, *_ = await world.game()
    teacher = await log_in(world)
    for _ in range(4):
        await play_turn(table)
        assert await updates(teacher, 0.2) == 0
    assert await updates(teacher, 0.3) == 1

    await teacher.tables.watch(None, 1)
    await play_turn(table)
    assert await updates(teacher, 0.2) == 1


async def test_watching_from_home_ends_with_the_lesson(world):
    room = await Classroom.open(world)
    at_home = await log_in(world)
    await at_home.tables.watch(room.id, 1)
    assert at_home.tables.watched()
    await room.teacher.lesson.end(room.id)
    await until(lambda: at_home.tables.watched() is None)
