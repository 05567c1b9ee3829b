"""Tournaments in a lab where pupils share computers."""

from collections import Counter

import pytest

from tests.sessions.pupils import connect, guidance
from tests.sessions.teaching import FOUR, MANY
from tests.sessions.tournaments import gathered, news, pairs, play_round
from tests.world import names_at, play_turn


async def test_a_lab_with_two_at_each_computer_meets_new_opponents(world):
    names = MANY[:7]
    room = await gathered(world, names, absent=7)
    clients = [await world.attend(room.lesson, *names[at : at + 2]) for at in range(0, 7, 2)]
    sessions, met, moves = [await connect(world, client) for client in clients], set(), 0
    for number in range(3):
        before = [names_at(client) for client in clients]
        tournament = room.teacher.tournament
        await (tournament.next_round if number else tournament.start_swiss)(room.id)
        met |= pairs(room.lesson)
        for client, session, were in zip(clients, sessions, before, strict=True):
            assert len({room.lesson.place_of(person) for person in client.people}) == 1
            assert len({person.ticket for person in client.people}) == 1
            for name in set(were) - set(names_at(client)):
                moves += 1
                said = (
                    guidance(session) if room.lesson.place_of(client.people[0]) else news(session)
                )
                assert f"{name}, go to" in said
        await play_round(room.lesson)
    assert (len(met), moves > 2) == (9, True)
    assert sorted(name for client in clients for name in names_at(client)) == sorted(names)


async def test_the_call_to_move_stays_after_a_roll_and_the_first_at_a_computer_keeps_it(world):
    names = MANY[:6]
    room = await gathered(world, names, absent=6)
    shared = await world.attend(room.lesson, *names[:2])
    owners = {names[0]: shared} | {n: await world.attend(room.lesson, n) for n in names[2:]}
    sessions = {client: await connect(world, client) for client in owners.values()}
    told = 0
    for number in range(3):
        (left,) = (client for client in sessions if names[1] in names_at(client))
        tournament = room.teacher.tournament
        await (tournament.next_round if number else tournament.start_swiss)(room.id)
        assert all(names_at(client)[0] == name for name, client in owners.items())
        if names[1] not in names_at(left):
            table = room.lesson.game_of(left.people[0])
            for _ in table.players:
                await table.roll(table.on_turn, table.version)
                assert guidance(sessions[left]).startswith(f"{names[1]}, go to")
                await play_turn(table)
            table = room.lesson.game_of(room.lesson.named(names[1]))
            for _ in table.players:
                await play_turn(table)
            assert "go to" not in guidance(sessions[left])
            told += 1
        await play_round(room.lesson)
        if (now := room.lesson.named(names[1]).client) is not left:
            assert news(sessions[now]).endswith("Stay here until the next round.")
    assert told


async def test_whoever_shares_with_a_groups_player_changes_chairs_with_the_opponent(world):
    names = MANY[:6]
    room = await gathered(world, names, absent=6)
    clients = [await world.attend(room.lesson, *names[at : at + 2]) for at in (0, 2, 4)]
    group = [pupil.id for pupil in room.lesson.roll_call[::2]]
    await room.teacher.tournament.start_all_against_all(room.id, group)
    assert [len(client.people) for client in clients] == [2, 2, 2]
    (playing,) = (client for client in clients if room.lesson.game_of(client.people[0]))
    assert "go to" in guidance(await connect(world, playing))


async def test_with_three_at_one_computer_the_bye_waits_and_is_in_the_next_round(world):
    room = await gathered(world, FOUR[:3], absent=3)
    client = await world.attend(room.lesson, *FOUR[:3])
    session, met = await connect(world, client), set()
    for number in range(3):
        tournament = room.teacher.tournament
        await (tournament.next_round if number else tournament.start_swiss)(room.id)
        assert pairs(room.lesson) == {frozenset(names_at(client))}
        met |= pairs(room.lesson)
        (bye,) = tournament.view().rounds[-1].byes
        assert guidance(session).startswith(f"{bye}, you sit this round out")
        await play_round(room.lesson)
    assert len(met) == 3
    assert names_at(await world.attend(room.lesson, bye)) == [bye]


async def in_threes(world, crowds):
    names = MANY[: sum(crowds)]
    room, waiting = await gathered(world, names, absent=len(names)), iter(names)
    for crowd in crowds:
        await world.attend(room.lesson, *(next(waiting) for _ in range(crowd)))
    return room


@pytest.mark.parametrize("crowds", [(3, 3), (3, 3, 2), (3, 3, 3), (3, 3, 1, 1)])
async def test_with_more_pairs_than_computers_all_take_turns_at_sitting_out(world, crowds):
    room = await in_threes(world, crowds)
    tournament, byes = room.teacher.tournament, Counter(dict.fromkeys(MANY[: sum(crowds)], 0))
    for number in range(4):
        await (tournament.next_round if number else tournament.start_swiss)(room.id)
        tables, latest = room.lesson.tables, tournament.view().rounds[-1]
        keyboards = [{person.client for person in table.people} for table in tables]
        assert all(None not in each for each in keyboards)
        assert sum(map(len, keyboards)) == len(set().union(*keyboards))
        assert len(tables) == len(crowds) if number == 0 else len(tables) >= len(crowds) - 1
        assert 2 * len(tables) + len(latest.byes) == sum(crowds)
        byes.update(latest.byes)
        assert max(byes.values()) - min(byes.values()) <= 1
        await play_round(room.lesson)


async def test_a_group_of_six_at_two_computers_gets_all_its_matches(world):
    room = await in_threes(world, (3, 3))
    tournament, group = room.teacher.tournament, [pupil.id for pupil in room.lesson.roll_call]
    await tournament.start_all_against_all(room.id, group)
    met = []
    while True:
        met += pairs(room.lesson)
        await play_round(room.lesson)
        if len(met) >= 15:
            break
        await tournament.next_round(room.id)
    assert len(set(met)) == len(met) == 15
