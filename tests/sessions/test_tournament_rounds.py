"""A tournament from its first round to its podium, and pupils who come and go."""

from dados_server.bots import Skill
from dados_server.sessions.pupil.views import EndView
from dados_server.store import classes, preparations
from dados_server.tournament.model import Result
from tests.sessions.pupils import connect, guidance
from tests.sessions.teaching import FOUR, answer
from tests.sessions.tournaments import (
    gathered,
    news,
    pairs,
    play_round,
    points,
    results,
    session_of,
    started,
    win,
)
from tests.world import refused, until

FIVE = [*FOUR, "Eva Melo"]


def ids(room, *names):
    return [pupil.id for pupil in room.lesson.roll_call if pupil.name in names]


async def test_three_rounds_of_four_pupils_repeat_no_pair(world):
    room = await started(world)
    tournament, met = room.teacher.tournament, set()
    for number in (1, 2, 3):
        if number > 1:
            await tournament.next_round(room.id)
        met |= pairs(room.lesson)
        with refused("round_in_play"):
            await tournament.next_round(room.id)
        await play_round(room.lesson)
    assert len(met) == 6
    assert sum(points(room.teacher).values()) == 18
    with refused("tournament_under_way"):
        await tournament.start_swiss(room.id)
    await tournament.finish(room.id)
    with refused("no_tournament_under_way"):
        await tournament.next_round(room.id)
    await tournament.start_swiss(room.id)
    assert points(room.teacher) == {}


async def test_a_pupil_is_told_their_opponent_and_then_only_their_own_place(world):
    room = await started(world)
    table, other = room.lesson.tables
    winner, loser = [await session_of(world, person) for person in table.people]
    assert guidance(loser) == "Tournament, round 1: {} against {}.".format(*room.names_at(1))
    await win(table)
    assert news(winner).startswith("For now you are in place 1, with 3 points. You can practise")

    told = []
    loser.changed.watch(lambda: told.append(news(loser)))
    await room.teacher.tournament.finish(room.id)
    await until(lambda: told and "You finished in place 2, with 0 points." in told[-1])
    assert not other.running


async def test_a_bye_is_a_win_and_practice_gives_way_to_the_next_round(world):
    room = await started(world, FIVE)
    (name,) = room.teacher.tournament.view().rounds[0].byes
    pupil = await connect(world, room.clients[name])
    assert "You sit this round out" in news(pupil)
    await pupil.practice.start_practice()
    await play_round(room.lesson)
    assert points(room.teacher)[name] == 3
    await room.teacher.tournament.next_round(room.id)
    assert pupil.view().pastime is None
    assert guidance(pupil).startswith("Tournament, round 2")


async def test_a_latecomer_waits_for_the_next_round_and_a_game_meanwhile_does_not_count(world):
    room = await started(world, absent=2)
    late = [await world.attend(room.lesson, name) for name in FOUR[2:]]
    assert len(room.lesson.tables) == 1
    await room.lesson.play_against_bot(late[0], Skill.EASY)
    await win(room.lesson.tables[0])
    await room.teacher.tournament.next_round(room.id)
    assert set().union(*pairs(room.lesson)) == set(FOUR)
    assert set(points(room.teacher)) == set(FOUR[:2])


async def test_a_dropped_pupil_keeps_their_points_and_can_come_back(world):
    room = await started(world)
    tournament, name = room.teacher.tournament, room.names_at(1)[0]
    await tournament.set_taking_part(room.id, *ids(room, name), False)
    await play_round(room.lesson)
    await tournament.next_round(room.id)
    assert name not in set().union(*pairs(room.lesson))
    assert points(room.teacher)[name] == 3
    assert "not in the next rounds" in news(await connect(world, room.clients[name]))
    await tournament.set_taking_part(room.id, *ids(room, name), True)
    await play_round(room.lesson)
    await tournament.next_round(room.id)
    assert name in set().union(*pairs(room.lesson))


async def test_it_goes_on_in_a_later_lesson_after_an_ordinary_one(world):
    room = await started(world)
    teacher, met, class_id = room.teacher, pairs(room.lesson), room.lesson.record.school_class.id
    await play_round(room.lesson)

    async def next_lesson(names):
        await teacher.lesson.end(teacher.view().lesson.id)
        await teacher.lesson.start(class_id)
        (lesson,) = world.school.lessons.values()
        for name in names:
            await world.attend(lesson, name)
        return lesson

    ordinary = await next_lesson(FOUR[:2])
    await teacher.lesson.seat_those_not_playing(ordinary.record.id)
    await world.attend(ordinary, FOUR[2])
    assert len(ordinary.tables) == 2
    await win(ordinary.tables[0])
    later = await next_lesson(FOUR)
    assert teacher.view().lesson.tournament.values == {"round": 2}
    await teacher.tournament.next_round(later.record.id)
    assert len(pairs(later) - met) == 2
    assert sorted(points(teacher).values()) == [0, 0, 3, 3]


async def test_ending_a_round_takes_the_scores_as_they_stand(world):
    room = await started(world)
    table = room.lesson.tables[0]
    await answer(table, (2, 3, 5), "2+3+5=10")
    await answer(table, (5, 6, 6), "(5+6)x6=66")
    assert [each.game_round for each in room.teacher.tournament.view().rounds[0].matches] == [2, 1]
    await room.teacher.tournament.end_round(room.id)
    assert table.game.score(0) < table.game.score(1)
    assert results(room.teacher) == {1: Result.SECOND_WON, 2: Result.VOID}
    unplayed = await session_of(world, room.lesson.tables[1].people[0])
    assert news(unplayed).startswith("This game does not count")


async def test_a_round_or_a_tournament_that_was_started_by_mistake_leaves_nothing(world):
    room = await started(world, FIVE)
    tournament = room.teacher.tournament
    await tournament.end_round(room.id)
    assert (points(room.teacher), tournament.view().next_round) == ({}, 1)
    await tournament.next_round(room.id)
    assert len(tournament.view().rounds) == 1
    await tournament.finish(room.id)
    assert tournament.view() is None


async def test_a_result_can_be_corrected_once_its_game_is_over_and_after_the_end(world):
    room = await started(world)
    tournament, match = room.teacher.tournament, room.teacher.tournament.view().rounds[0].matches[0]
    with refused("match_not_over"):
        await tournament.correct(room.id, match.id, Result.DRAW)
    with refused("lesson_moved_on"):
        await tournament.correct(room.id, 999, Result.DRAW)
    await play_round(room.lesson)
    await tournament.finish(room.id)
    await tournament.correct(room.id, match.id, Result.DRAW)
    assert [points(room.teacher)[name] for name in match.names] == [1, 1]
    assert tournament.view().rounds[0].matches[0].corrected


async def test_a_group_plays_all_against_all_while_the_others_play_on(world):
    room = await gathered(world, FIVE)
    tournament, group = room.teacher.tournament, FIVE[:3]
    with refused("group_size"):
        await tournament.start_all_against_all(room.id, ids(room, *group[:2]))
    await tournament.start_all_against_all(room.id, ids(room, *group))
    others = await room.lesson.start_game(list(map(room.lesson.named, FIVE[3:])), room.lesson.setup)
    (bye,) = tournament.view().rounds[0].byes
    await win(room.lesson.tables[0])
    assert f"You still play {' and '.join(n for n in group if n != bye)}." in news(
        await connect(world, room.clients[bye])
    )
    for then in (3, None):
        await tournament.next_round(room.id)
        assert tournament.view().next_round == then
        await win(next(table for table in room.lesson.tables if table.match and table.running))
    assert others.running
    assert (tournament.view().next_round, set(points(room.teacher))) == (None, set(group))
    with refused("everyone_has_met"):
        await tournament.next_round(room.id)


async def test_a_group_waits_for_an_absentee_until_they_leave_the_class(world):
    room = await gathered(world, FOUR[:3], absent=1)
    tournament = room.teacher.tournament
    await tournament.start_all_against_all(room.id, ids(room, *FOUR))
    await play_round(room.lesson)
    with refused("everyone_here_has_met"):
        await tournament.next_round(room.id)
    await world.disk.write(classes.unlist_pupil, *ids(room, FOUR[2]))
    await room.lesson.tournament.reread()
    assert tournament.view().next_round is None


async def test_pupils_who_are_kept_apart_never_meet(world):
    room = await gathered(world)
    await world.disk.write(preparations.set_apart, *ids(room, *FOUR[:2]), True)
    await room.lesson.reread_class()
    with refused("group_kept_apart"):
        await room.teacher.tournament.start_all_against_all(room.id, ids(room, *FOUR))
    await room.teacher.tournament.start_swiss(room.id)
    for _ in range(3):
        assert frozenset(FOUR[:2]) not in pairs(room.lesson)
        await play_round(room.lesson)
        await room.teacher.tournament.next_round(room.id)


async def test_one_pupil_is_too_few_and_no_tournament_is_made(world):
    room = await gathered(world, absent=3)
    with refused("too_few_for_a_round"):
        await room.teacher.tournament.start_swiss(room.id)
    assert room.teacher.tournament.view() is None


async def test_a_bye_is_told_so_at_the_end_of_an_earlier_game(world):
    room = await gathered(world, FIVE)
    await room.teacher.lesson.seat_those_not_playing(room.id)
    await play_round(room.lesson)
    pupils = {name: await connect(world, room.clients[name]) for name in FIVE}
    await room.teacher.tournament.start_swiss(room.id)
    (name,) = room.teacher.tournament.view().rounds[0].byes
    assert isinstance(pupils[name].view().place, EndView)
    assert "You sit this round out" in news(pupils[name])
