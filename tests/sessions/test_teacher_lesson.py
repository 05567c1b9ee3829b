"""A lesson, run through the teacher's session alone."""

import pytest

from dados_server.bots import Skill
from dados_server.rules.options import Level
from tests.sessions.teaching import FOUR, MANY, Classroom, enrol, log_in
from tests.world import names_at, play_turn, refused

FIVE = [*FOUR, "Eva Melo"]


async def test_a_lesson_from_the_roll_call_to_its_end(world):
    room = await Classroom.open(world, FIVE, absent=1, seated=False)
    teacher = room.teacher
    view = teacher.view().lesson
    assert (view.gathering, view.here, view.missing) == (True, 4, ["Eva Melo"])

    await teacher.lesson.seat_those_not_playing(room.id)
    assert (teacher.view().lesson.playing, teacher.view().lesson.games) == (4, 2)
    await teacher.lesson.call_last_round(room.id)
    for table in room.lesson.tables * 2:
        await play_turn(table)
    assert (teacher.view().lesson.closing, teacher.view().lesson.games) == (True, 0)

    await teacher.lesson.end(room.id)
    assert teacher.view().lesson is None
    assert {client.notice.code for client in room.clients.values()} == {"lesson_over"}
    with refused("lesson_moved_on"):
        await teacher.lesson.set_paused(room.id, True)


async def test_only_new_pairs_stop_games(world):
    room = await Classroom.open(world, seated=False)
    await room.lesson.play_against_bot(room.clients["Ana Lopes"], Skill.EASY)
    (warm_up,) = room.lesson.tables
    with refused("warming_up"):
        await room.teacher.lesson.seat_those_not_playing(room.id)
    assert warm_up.running

    await room.teacher.lesson.make_new_pairs(room.id)
    assert not warm_up.running
    assert [len(table.people) for table in room.lesson.tables] == [2, 2]
    with refused("everyone_playing"):
        await room.teacher.lesson.seat_those_not_playing(room.id)


async def test_she_sees_how_many_wait_for_the_pause_to_end(world):
    room = await Classroom.open(world, absent=2)
    await room.teacher.lesson.set_paused(room.id, True)
    for name in FOUR[2:]:
        await world.attend(room.lesson, name)
    assert room.teacher.view().lesson.waiting_for_play == 2
    await room.teacher.lesson.set_paused(room.id, False)
    view = room.teacher.view().lesson
    assert (view.waiting_for_play, view.playing, view.games) == (0, 4, 2)


async def test_a_locked_lesson_lets_nobody_new_in(world):
    room = await Classroom.open(world, absent=1)
    await room.teacher.lesson.set_locked(room.id, True)
    with refused("lesson_locked"):
        await world.enter(room.lesson.record.code)


async def test_one_pupil_gets_a_level_another_table_and_the_right_name(world):
    room = await Classroom.open(world, FIVE, absent=1)
    people, (left_behind, name) = room.teacher.people, room.names_at(1)
    person = room.person(name)
    await room.teacher.classes.set_level(person.pupil_id, Level.GUIDED)
    assert room.lesson.places[1].game.levels == (Level.CALCULATE, Level.GUIDED)

    (other_table,) = people.tables_with_room_for(person.person_id)
    await people.move(person.person_id, other_table.game_id)
    assert name in room.names_at(2)
    assert room.names_at(1) == [left_behind]
    with refused("lesson_moved_on"):
        await people.move(room.person(left_behind).person_id, other_table.game_id)
    assert people.tables_with_room_for(room.person(left_behind).person_id) == ()

    eva, *_ = people.classmates_of(person.person_id)
    await people.give_seat_to(person.person_id, eva.pupil_id)
    assert names_at(room.clients[name]) == ["Eva Melo"]
    assert room.teacher.view().lesson.missing == [name]


async def test_a_pupil_who_never_came_can_be_given_a_level(world):
    room = await Classroom.open(world, absent=1)
    absent = room.person("Duarte Sá")
    assert (absent.person_id, absent.here) == (None, False)
    await room.teacher.classes.set_level(absent.pupil_id, Level.FREE)
    assert room.person("Duarte Sá").level is Level.FREE


async def test_a_pupil_of_another_class_is_out_of_a_lessons_reach(world):
    room = await Classroom.open(world)
    other = await world.school.start_lesson(await enrol(world, ["Zita Paz"], "5A"))
    (stranger,) = other.roll_call
    with refused("lesson_moved_on"):
        await room.teacher.people.give_seat_to(room.person("Ana Lopes").person_id, stranger.id)


@pytest.mark.parametrize("restart", [False, True])
async def test_her_lesson_heads_the_classes_after_a_drop_and_after_a_restart(world, restart):
    room = await Classroom.open(world)
    await enrol(world, name="3A")
    await room.teacher.lesson.set_paused(room.id, True)
    await room.teacher.close()
    if restart:
        await world.restart()
    first, second = (await log_in(world)).lesson.classes()
    assert (first.name, second.name, second.size, second.lesson) == ("4B", "3A", 4, None)
    assert (first.lesson.code, first.lesson.paused) == (room.lesson.record.code, True)
    assert (first.lesson.games, first.lesson.awaited) == (2, 4 if restart else 0)


async def test_two_lessons_keep_apart_and_an_ended_one_sends_her_home(world):
    room = await Classroom.open(world)
    other = await enrol(world, ["Xavier Luz", "Zita Paz"], "5A")
    colleague = await log_in(world)
    await colleague.lesson.start(other.id)
    assert [each.name for each in colleague.people.everyone()] == ["Xavier Luz", "Zita Paz"]
    assert colleague.tables.summaries() == ()

    await colleague.lesson.enter(room.id)
    await room.teacher.lesson.end(room.id)
    assert colleague.view().lesson is None


async def test_after_a_restart_behind_one_address_one_yes_seats_the_class(world):
    names = MANY[:8]
    await Classroom.open(world, names, address="10.0.0.1")
    await world.restart()
    (lesson,) = world.school.lessons.values()
    teacher = await log_in(world)
    await teacher.lesson.enter(lesson.record.id)
    for name in names:
        await world.attend(lesson, name, address="10.0.0.1")
    shown = teacher.view().claims
    assert [claim.uncontested for claim in shown] == [True] * 8

    await world.attend(lesson, names[-1], address="10.0.0.1")
    await teacher.claims.admit_uncontested([claim.id for claim in shown])
    assert teacher.view().lesson.missing == names[-1:], "by then two asked for that seat"
    assert teacher.view().lesson.awaited == 1
    with refused("claim_answered"):
        await teacher.claims.answer(shown[0].id, False)
