"""What the rest of a lesson does to a round."""

import pytest

from dados_server.i18n.descriptions import describe_notes, describe_winners
from dados_server.play.table import IDLE_SECONDS
from dados_server.sessions.pupil.views import WayOn, WayOut
from dados_server.store import tournaments
from dados_server.tournament.model import Result
from tests.sessions.pupils import ENGLISH, connect, guidance
from tests.sessions.teaching import FOUR, MANY, answer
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
from tests.world import play_turn, refused


async def first_seat_leads(table):
    await answer(table, (5, 6, 6), "(5+6)x6=66")
    await answer(table, (2, 3, 5), "2+3+5=10")


async def test_a_round_that_starts_in_a_pause_waits_for_its_end(world):
    room = await gathered(world)
    await room.teacher.lesson.set_paused(room.id, True)
    await room.teacher.tournament.start_swiss(room.id)
    with refused("paused"):
        await play_turn(room.lesson.tables[0])
    await room.teacher.lesson.set_paused(room.id, False)
    await play_round(room.lesson)
    assert set(results(room.teacher).values()) == {Result.FIRST_WON}


async def test_the_last_round_shortens_the_matches_and_no_round_follows_that_day(world):
    room = await started(world)
    await room.teacher.lesson.call_last_round(room.id)
    table = room.lesson.tables[0]
    await first_seat_leads(table)
    assert results(room.teacher)[1] is Result.FIRST_WON
    assert news(await session_of(world, table.people[0])).endswith("no more rounds today.")
    await play_round(room.lesson)
    with refused("too_late_for_a_round"):
        await room.teacher.tournament.next_round(room.id)


async def test_new_pairs_and_moves_are_refused_until_the_round_is_over(world):
    room = await started(world)
    before, (done, playing) = pairs(room.lesson), room.lesson.tables
    with refused("match_in_play"):
        await room.teacher.lesson.make_new_pairs(room.id)
    assert pairs(room.lesson) == before
    await win(done)
    for person, table in ((playing.people[0], None), (done.people[0], playing.game_id)):
        with refused("match_in_play"):
            await room.teacher.people.move(person.id, table)
    await win(playing)
    standing = points(room.teacher)
    await room.teacher.lesson.make_new_pairs(room.id)
    await play_round(room.lesson)
    assert points(room.teacher) == standing


async def test_a_name_swap_takes_this_lessons_matches_along(world):
    room = await started(world, [*FOUR, "Eva Melo"], absent=1)
    table = room.lesson.tables[0]
    person, wrong = table.people[0], table.people[0].name
    await play_round(room.lesson)
    await room.teacher.tournament.next_round(room.id)
    await room.teacher.people.give_seat_to(person.id, room.lesson.roll_call[-1].id)
    table = room.lesson.game_of(person)
    await win(table, table.seat_of(person))
    assert points(room.teacher)["Eva Melo"] == 6
    assert wrong not in points(room.teacher)


async def test_a_match_has_no_rematch(world):
    room = await started(world)
    await win(table := room.lesson.tables[0])
    pupil = await session_of(world, table.people[0])
    assert not pupil.view().place.may_play_again
    with refused("no_rematch_in_tournament"):
        await pupil.game.rematch()
    await room.teacher.tournament.finish(room.id)
    others = [each.id for each in room.lesson.roll_call if each.name != table.people[0].name]
    await room.teacher.tournament.start_all_against_all(room.id, others)
    assert news(pupil) == "This was a tournament game, so there is no rematch."


async def test_seating_the_rest_of_the_class_leaves_out_a_groups_bye(world):
    room = await gathered(world, MANY[:5])
    group = [pupil.id for pupil in room.lesson.roll_call[:3]]
    await room.teacher.tournament.start_all_against_all(room.id, group)
    await room.teacher.lesson.seat_those_not_playing(room.id)
    assert sorted(room.names_at(2)) == sorted(MANY[3:5])


@pytest.mark.parametrize("way", [WayOut.GIVE_UP, "removed"])
async def test_whoever_leaves_loses_even_from_the_lead(world, way):
    room = await started(world)
    await first_seat_leads(table := room.lesson.tables[0])
    leader, other = table.people
    euros, stays = table.game.score(0), await session_of(world, other)
    assert stays.view().place.ways_out == (WayOut.GIVE_UP,)
    if way == "removed":
        await room.teacher.people.remove(leader.id)
    else:
        await (await session_of(world, leader)).game.leave(way)
    match = room.teacher.tournament.view().rounds[0].matches[-1]
    assert (match.result, match.euros[0]) == (Result.SECOND_WON, euros)
    assert not stays.view().place.bot_may_step_in
    assert stays.view().place.won
    assert news(stays).startswith(f"{leader.name} left, so the win is yours.")


async def test_a_game_that_she_ends_gives_the_starter_no_extra_turn(world):
    room = await started(world)
    table = room.lesson.tables[0]
    await answer(table, (1, 2, 4), "1+2+4=7")
    await answer(table, (1, 2, 5), "1+2+5=8")
    await answer(table, (5, 6, 6), "(5+6)x6=66")
    await room.teacher.tournament.end_round(room.id)
    assert table.game.score(0) > table.game.score(1)
    assert results(room.teacher)[1] is Result.DRAW
    starter = await session_of(world, table.people[0])
    assert news(starter).startswith("Both count the same number of turns: 1 € against 1 €.")
    assert describe_notes(ENGLISH, starter.view().place.headline.notes) != ENGLISH("end.you_won")
    result = describe_winners(ENGLISH, starter.view().place.table)
    assert result.startswith("A tie!")
    assert result.endswith("with 1 €.")


async def test_a_match_that_does_not_count_names_no_winner(world):
    room = await started(world)
    table = room.lesson.tables[0]
    await answer(table, (1, 2, 4), "1+2+4=7")
    await room.teacher.tournament.end_round(room.id)
    starter = await session_of(world, table.people[0])
    assert describe_winners(ENGLISH, starter.view().place.table) == "Nobody wins."


async def test_at_a_shared_keyboard_the_leader_cannot_end_the_match(world):
    room = await gathered(world, FOUR[:2], absent=2)
    pupils = await connect(world, await world.attend(room.lesson, *FOUR[:2]))
    await room.teacher.tournament.start_swiss(room.id)
    await first_seat_leads(room.lesson.tables[0])
    assert pupils.view().place.leaving_loses
    with refused("stale_move"):
        await pupils.game.leave(WayOut.STOP)
    await pupils.game.leave(WayOut.ONLY_ME)
    assert results(room.teacher) == {1: Result.SECOND_WON}


async def test_a_dropped_connection_lets_the_opponent_skip_but_not_end_the_match(world):
    room = await started(world)
    gone, other = room.lesson.tables[0].people
    pupil = await session_of(world, other)
    await world.school.disconnect(gone.client)
    assert pupil.view().place.ways_on == ()
    assert guidance(pupil).endswith("Wait a little, or call the teacher.")
    with refused("too_soon_to_skip"):
        await pupil.game.go_on(WayOn.SKIP)
    world.now += IDLE_SECONDS
    await pupil.game.go_on(WayOn.SKIP)
    await play_turn(room.lesson.tables[0])
    assert [way for way, _ in pupil.view().place.ways_on] == [WayOn.SKIP]
    for way in (WayOn.BOT, WayOn.STOP):
        with refused("match_goes_on"):
            await pupil.game.go_on(way)
    assert [each.stuck for each in room.teacher.tournament.view().rounds[0].matches] == [
        True,
        False,
    ]


async def test_ending_the_lesson_ends_the_round_and_keeps_the_tournament(world):
    room = await started(world)
    await first_seat_leads(room.lesson.tables[0])
    await room.teacher.lesson.end(room.id)
    stored = world.disk.look(tournaments.latest, room.lesson.record.school_class.id)
    assert [match.result for match in stored.rounds[0].matches] == [Result.FIRST_WON, Result.VOID]
    assert not stored.finished
    assert room.teacher.tournament.view() is None


async def test_a_full_disk_starts_no_round_and_shows_no_result(world):
    room = await gathered(world)
    world.disk.full = True
    with refused("cannot_save"):
        await room.teacher.tournament.start_swiss(room.id)
    assert (room.teacher.tournament.view(), room.lesson.tables) == (None, [])
    world.disk.full = False
    await room.teacher.tournament.start_swiss(room.id)
    await first_seat_leads(room.lesson.tables[0])
    async with world.while_committing(room.teacher.tournament.end_round(room.id)):
        assert results(room.teacher) == {1: None, 2: None}
    assert results(room.teacher)[1] is Result.FIRST_WON


async def test_a_pupil_who_drops_while_the_round_is_saved_keeps_their_seat(world):
    room = await gathered(world)
    async with world.while_committing(room.teacher.tournament.start_swiss(room.id)) as start:
        await world.school.disconnect(room.clients[FOUR[0]])
    await start
    assert set().union(*pairs(room.lesson)) == set(FOUR)
