"""Coming back to a seat, and being kept out of someone else's."""

import asyncio

import pytest

from dados_server.bots import Skill
from dados_server.rules.moves import Stop
from dados_server.store import lessons
from tests.world import names_at, play_turn, refused, until

LAB = "10.9.9.9"  # one address for many machines


async def claim_by(world, name, address=None):
    client = await world.enter(name, address)
    assert not client.people
    return world.recovery.claim_of(client)


async def test_the_name_is_enough_from_ones_own_address(world):
    table, ana, _ = await world.game("Inês", "Rui")
    await table.roll(table.on_turn, 0)
    before = table.game
    await world.school.disconnect(ana)
    assert (await world.enter(" INES ", ana.address)).people == [table.on_turn]
    await world.restart()
    assert names_at(await world.enter("Inês", ana.address)) == ["Inês"]
    assert world.lobby.tables[0].game == before


async def test_from_elsewhere_only_an_opponent_or_the_teacher_can_say_yes(world):
    _, ana, rui = await world.game()
    _, eva, _ = await world.game("Eva", "Gil")
    await world.school.disconnect(ana)
    for judge in (rui, None):
        claim = await claim_by(world, "Ana")
        for outsider in (eva, claim.client):
            await world.recovery.answer(claim, True, judge=outsider)
        assert not claim.client.people
        await world.recovery.answer(claim, True, judge=judge)
        assert names_at(claim.client) == ["Ana"]
        await world.school.disconnect(claim.client)


async def test_after_a_no_only_the_code_works(world):
    _, ana, rui = await world.game()
    code = ana.people[0].ticket.code
    await world.school.disconnect(ana)
    claim = await claim_by(world, "Ana")
    await world.recovery.answer(claim, False, judge=rui)
    await world.recovery.answer(claim, True, judge=rui)
    assert not claim.client.people
    await world.recovery.give_code(claim, code)
    assert names_at(claim.client) == ["Ana"]


async def test_a_seat_that_seems_alive_needs_the_teacher_or_the_code(world):
    _, ana, rui = await world.game()
    claim = await claim_by(world, "Ana", ana.address)
    await world.recovery.answer(claim, True, judge=rui)
    assert (names_at(ana), world.recovery.questions_for(rui)) == (["Ana"], [])
    await world.recovery.answer(claim, True, judge=None)
    assert (names_at(claim.client), ana.people, ana.notice.code) == (["Ana"], [], "seat_moved")
    await world.school.disconnect(ana)
    assert not claim.person.away


async def test_a_waiting_claim_goes_through_when_the_dead_connection_is_noticed(world):
    _, ana, _ = await world.game()
    stranger, own = await claim_by(world, "Ana"), await claim_by(world, "Ana", ana.address)
    await world.school.disconnect(ana)
    assert (names_at(own.client), stranger.refused) == (["Ana"], True)


@pytest.mark.slow
async def test_whoever_was_refused_at_an_address_makes_it_shared(world):
    _, ana, _ = await world.game()
    await world.recovery.answer(await claim_by(world, "Ana", ana.address), False, judge=None)
    await world.school.disconnect(ana)
    assert await claim_by(world, "Ana", ana.address)


async def test_an_address_stays_shared_after_the_other_pupil_has_gone_and_a_restart(world):
    _, ana, _ = await world.game()
    await world.school.disconnect(await world.enter("Gil", ana.address))
    await world.restart()
    assert await claim_by(world, "Ana", ana.address)


async def test_moving_to_a_shared_address_is_noticed(world):
    _, ana, _ = await world.game()
    gil, claim = await world.enter("Gil", LAB), await claim_by(world, "Ana", LAB)
    await world.recovery.give_code(claim, ana.people[0].ticket.code)
    await world.lobby.go_home(list(gil.people))
    await world.school.disconnect(claim.client)
    assert await claim_by(world, "Ana", LAB)


async def test_a_new_address_is_remembered_once_the_disk_is_mended(world):
    _, ana, _ = await world.game()
    world.disk.full = True
    claim = await claim_by(world, "Ana")
    await world.recovery.give_code(claim, ana.people[0].ticket.code)
    assert names_at(claim.client) == ["Ana"]
    world.disk.full = False
    await world.school.disconnect(ana)
    await world.restart()
    assert await claim_by(world, "Ana", ana.address)
    assert names_at(await world.enter("Ana", claim.client.address)) == ["Ana"]


async def test_guessing_is_slowed_across_connections(world):
    _, ana, _ = await world.game()
    code, guesses = ana.people[0].ticket.code, 0
    for world.now in range(0, 45 * 60, 5):
        claim = await claim_by(world, "Ana")
        with refused("(wrong_seat_code|wait_to_guess)") as caught:
            await world.recovery.give_code(claim, "0000")
        guesses += caught.value.code == "wrong_seat_code"
        await world.school.disconnect(claim.client)
    assert guesses == 53  # of 9,000 codes, in a whole lesson
    claim = await claim_by(world, "Ana")
    with refused("wait_to_guess"):
        await world.recovery.give_code(claim, code)
    world.now += 60
    await world.recovery.give_code(claim, code)
    assert names_at(claim.client) == ["Ana"]


async def test_guessing_a_lessons_code_is_slowed(world):
    lesson, client = await world.lesson("Ana"), world.connect()
    for _ in range(3):
        with refused("no_such_lesson"):
            await world.school.enter(client, "0000")
    with refused("wait_to_guess"):
        await world.school.enter(client, lesson.record.code)


async def test_a_claim_ends_with_its_game(world):
    table, ana, rui = await world.game()
    claim = await claim_by(world, "Ana")
    await table.impose(Stop())
    for client in (ana, rui):
        await world.lobby.rematch(client, table)
    await world.recovery.give_code(claim, ana.people[0].ticket.code)
    await world.recovery.answer(claim, True, judge=None)
    assert (world.recovery.claim_of(claim.client), names_at(ana)) == (None, ["Ana"])


async def test_a_yes_for_a_claimant_who_has_gone_changes_nothing(world):
    _, ana, rui = await world.game()
    await world.school.disconnect(ana)
    claim = await claim_by(world, "Ana")
    await world.school.disconnect(claim.client)
    await world.recovery.answer(claim, True, judge=rui)
    assert claim.person.away and claim.person.ticket.address == ana.address


async def test_two_at_one_keyboard_come_back_together(world):
    _, pair, _ = await world.game("Ana+Rui", "Eva")
    await world.school.disconnect(pair)
    assert names_at(await world.enter("Rui", pair.address)) == ["Ana", "Rui"]
    await world.restart()
    assert names_at(await world.enter("Ana", pair.address)) == ["Ana", "Rui"]


async def test_a_partner_is_no_way_round_a_shared_address(world):
    ana = await world.enter("Ana", LAB)
    await world.school.disconnect(await world.enter("Gil", LAB))
    await world.lobby.admit(ana, "Rui")
    await world.lobby.play_against_bot(ana, Skill.EASY)
    await world.school.disconnect(ana)
    assert await claim_by(world, "Rui", LAB)


async def test_a_partner_who_lost_the_seat_to_a_bot_stays_behind(world):
    lesson = await world.lesson("Ana", "Rui", "Eva")
    pair, eva = await world.attend(lesson, "Ana", "Rui"), await world.attend(lesson, "Eva")
    table = await lesson.start_game([*pair.people, *eva.people], world.setup())
    await world.school.disconnect(pair)
    await lesson.play_on_with_bot(table, Skill.EASY)
    assert names_at(await world.attend(lesson, "Rui", address=pair.address)) == ["Rui"]


async def test_a_class_behind_one_address_gets_back_with_no_teacher(world):
    names = ["Ana", "Rui", "Eva", "Gil", "Ivo", "Lia", "Zé"]
    lesson = await world.lesson(*names)
    people = [(await world.attend(lesson, name, address=LAB)).people[0] for name in names]
    for players in (people[:2], people[2:5]):
        await play_turn(await lesson.start_game(players, world.setup()))
    await lesson.play_against_bot(people[5].client, Skill.EASY)
    before = [table.game for table in lesson.tables[:2]]

    await world.restart()
    (lesson,) = world.school.lessons.values()
    clients = [await world.attend(lesson, name, address=LAB) for name in names]
    assert [names_at(client) for client in clients] == [[]] * 5 + [["Lia"], ["Zé"]]
    for client in clients:
        for claim in world.recovery.questions_for(client):
            await world.recovery.answer(claim, True, judge=client)
    assert [names_at(client) for client in clients] == [[name] for name in names]
    assert [table.game for table in lesson.tables[:2]] == before


async def test_after_a_restart_a_claimant_from_elsewhere_vouches_for_nobody(world):
    await world.game(address=LAB)
    await world.restart()
    ana, rui = await claim_by(world, "Ana"), await claim_by(world, "Rui")
    await world.recovery.answer(rui, True, judge=ana.client)
    assert not rui.client.people


async def test_a_new_ticket_does_not_undo_a_removal(world):
    lesson = await world.lesson("Ana")
    (ana,) = (await world.attend(lesson, "Ana")).people
    async with world.while_committing(lesson.go_home([ana])):
        sharing = asyncio.create_task(world.enter("Gil", ana.ticket.address))
        await until(lambda: ana.ticket.address_shared)
    await sharing
    assert world.disk.look(lessons.attendance, lesson.record.id) == {}
