"""A browser returns to its seat by itself, but never hands a name to the next child."""

import asyncio

import pytest

from dados_server.sessions.pupil.coming_back import LONGEST_ABSENCE_SECONDS
from tests.sessions.pupils import attend, connect
from tests.world import names_at, refused

LONG = LONGEST_ABSENCE_SECONDS + 1


async def tab(world, away=None, browser="tablet", address=None):
    """Each has a new address, so the address proves nothing."""
    client = world.connect(address)
    client.browser = browser
    session = await connect(world, client)
    await session.entry.come_back(away)
    session.client = client
    return session


async def pick(session, lesson, *names):
    await session.entry.enter(lesson.record.code)
    *first, last = [pupil.id for pupil in lesson.roll_call if pupil.name in names]
    for each in first:
        await session.entry.pick_first_of_two(each)
    await session.entry.pick_name(last)
    return session


@pytest.fixture
async def lesson(world):
    return await world.lesson("Ana", "Eva", "Rui")


@pytest.fixture
async def playing(world, lesson):
    ana = await pick(await tab(world), lesson, "Ana")
    await attend(world, lesson, "Rui")
    await lesson.seat_everyone()
    return ana


@pytest.mark.parametrize("names", [["Ana"], ["Ana", "Eva"]])
@pytest.mark.parametrize("in_a_game", [False, True])
@pytest.mark.parametrize("restart", [False, True])
async def test_back_in_a_lesson(world, lesson, names, in_a_game, restart):
    before = await pick(await tab(world), lesson, *names)
    await attend(world, lesson, "Rui")
    if in_a_game:
        await lesson.seat_everyone()
    await (world.restart() if restart else before.close())
    after = await tab(world, away=LONGEST_ABSENCE_SECONDS)
    assert sorted(names_at(after.client)) == names
    assert type(after.view().place).__name__ == ("PlayView" if in_a_game else "LobbyView")
    assert after.client.lesson_id == lesson.record.id


async def test_a_guest_is_back_in_a_game_after_a_restart(world):
    ana, rui = await tab(world), await world.enter("Rui")
    await ana.entry.enter("Ana")
    await world.lobby.start_game([*ana.client.people, *rui.people], world.setup())
    await world.restart()
    assert names_at((await tab(world, away=3, browser="other")).client) == []
    assert names_at((await tab(world, away=3)).client) == ["Ana"]


async def test_whoever_slept_through_the_start_is_seated(world, lesson):
    await (await pick(await tab(world), lesson, "Ana")).close()
    await attend(world, lesson, "Rui")
    await lesson.seat_everyone()
    await lesson.set_locked(True)
    assert lesson.game_of((await tab(world, away=60)).client.people[0])


async def test_a_full_disk_does_not_keep_a_player_out(world, playing):
    await playing.close()
    world.disk.full = True
    assert names_at((await tab(world, away=5)).client) == ["Ana"]


@pytest.mark.parametrize("away", [None, LONG], ids=["new tab", "long absence"])
async def test_the_name_is_asked_for_again_but_needs_no_proof(world, lesson, playing, away):
    await playing.close()
    first = await tab(world, away)
    assert names_at(first.client) == []
    await first.close()
    await world.restart()
    reloaded = await tab(world, away=1)
    assert names_at(reloaded.client) == []
    await pick(reloaded, lesson, "Ana")
    assert names_at(reloaded.client) == ["Ana"]
    await reloaded.close()
    assert names_at((await tab(world, away=1)).client) == ["Ana"]


async def test_a_tablet_that_another_child_has_used_is_no_proof(world, lesson, playing):
    await playing.close()
    eva = await pick(await tab(world), lesson, "Eva")
    await eva.close()
    eva = await tab(world, away=1)
    assert names_at(eva.client) == ["Eva"]
    await eva.game.leave(eva.view().place.ways_out[-1])
    await eva.lobby.go_home()
    await pick(eva, lesson, "Ana")
    assert world.recovery.claim_of(eva.client) and names_at(eva.client) == []


@pytest.mark.parametrize("how", ["left", "lesson ended", "removed"])
@pytest.mark.parametrize("restart", [False, True])
async def test_nothing_is_inherited(world, lesson, how, restart):
    ana = await pick(await tab(world), lesson, "Ana")
    if how == "left":
        await ana.lobby.go_home()
    await ana.close()
    if how == "lesson ended":
        await world.school.end_lesson(lesson)
    elif how == "removed":
        await lesson.go_home(list(lesson.people))
    if restart:
        await world.restart()
    assert type((await tab(world, away=1)).view().place).__name__ == "WelcomeView"


async def test_the_old_tablet_does_not_take_back_a_seat_that_moved(world, lesson, playing):
    await playing.close()
    terminal = await world.attend(lesson, "Ana")
    await world.recovery.answer(world.recovery.claim_of(terminal), True, judge=None)
    assert names_at((await tab(world, away=1)).client) == []
    assert names_at(terminal) == ["Ana"]


async def test_a_tablets_old_address_stops_being_proof(world, lesson, playing):
    old, playing.client.address = playing.client.address, "10.9.9.9"
    await playing.entry.come_back(1)
    await playing.close()
    assert names_at(await world.attend(lesson, "Ana", address=old)) == []


async def test_entering_twice_at_once_lets_in_one_name(world):
    session = await tab(world)
    first = asyncio.create_task(session.entry.enter("Ana"))
    second = asyncio.create_task(session.entry.enter("Rui"))
    await first
    with refused("already_seated"):
        await second
    assert [person.name for person in world.lobby.people] == ["Ana"]
