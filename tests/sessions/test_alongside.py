"""Working an opponent's roll in private."""

import asyncio

import pytest

from dados_server.bots import Skill
from dados_server.learning.work import Cause
from dados_server.play.bot_runner import BotRunner
from dados_server.play.players import Bot
from dados_server.rules.options import Level
from dados_server.store.practice import Source
from tests.sessions.pupils import answer, arrive, connect, doing, game, guidance
from tests.sessions.teaching import Classroom
from tests.world import a_while, refused, until


async def rolled(world, *names, **options):
    """Ana has rolled 2, 3 and 5. The next roll is 1, 4 and 6."""
    keyboards = names or ("Ana", "Rui")
    table, *pupils = await game(world, (2, 3, 5), (1, 4, 6), keyboards=keyboards, **options)
    await pupils[0].turn.roll()
    await a_while()
    return table, *pupils


async def work(pupil, *lines):
    for line in lines:
        roll = doing(pupil).alongside.roll
        await pupil.alongside.write(roll, line)
        await pupil.alongside.confirm(roll)
    return guidance(pupil)


def recorded(table, seat=1):
    pieces = table.players[seat].lesson_work
    return [each.work for each in pieces if each.source is Source.ALONGSIDE]


async def test_each_result_earns_a_star_and_the_mover_sees_nothing(world):
    table, ana, rui = await rolled(world)
    before = ana.view(), table.version, table.idle_seconds
    assert await work(rui, "10") == "Right: 2 + 3 + 5 = 10. One more star! You have 1."
    assert doing(rui).alongside.draft.question == "2×3+5"
    await work(rui, "11")
    assert [row.result for row in doing(rui).alongside.menu[:3]] == [10, 11, None]
    assert (ana.view(), table.version, table.idle_seconds) == before
    assert [each.calculations for each in recorded(table)] == [1, 1]
    assert "had done" in await work(rui, "5+3+2=10")
    assert len(recorded(table)) == 2


async def test_connecting_again_does_not_earn_the_same_star_twice(world):
    table, _, rui = await rolled(world)
    await work(rui, "10")
    await rui.close()
    rui = await arrive(world, "Rui", table.players[1].ticket.address)
    assert doing(rui).alongside.menu[0].result == 10
    assert "had done" in await work(rui, "2+3+5=10")
    assert len(recorded(table)) == 1


async def test_a_word_begins_nothing_and_the_pupil_is_asked_for_digits(world):
    table, _, rui = await rolled(world)
    assert "digits" in await work(rui, "ten")
    assert (doing(rui).alongside.draft.text, recorded(table)) == ("", [])
    assert "One more star" in await work(rui, "10")


@pytest.mark.parametrize(
    ("options", "lines"),
    [({"level": Level.FREE}, ["2+5=7", "7x3=21"]), ({"ops": "+-x:", "rule": "any"}, ["10"])],
)
async def test_it_works_in_writing_and_with_the_builder(world, options, lines):
    table, _, rui = await rolled(world, **options)
    assert "One more star" in await work(rui, *lines)
    assert [each.right_first_time for each in recorded(table)] == [True]


async def test_the_coach_asks_here_too_and_a_mistake_that_is_cut_short_is_kept(world):
    table, ana, rui = await rolled(world)
    assert "What is 2 + 5?" in await work(rui, "(2+5)x3=24")
    await work(rui, "7", "24")
    await answer(ana, "10")
    await a_while()
    (kept,) = recorded(table)
    assert ([each.cause for each in kept.mistakes], kept.solved) == ([Cause.FACT], False)
    assert not table.game.turn.attempts and doing(rui).alongside is None


@pytest.mark.parametrize("through", ["turn", "alongside"])
async def test_the_rest_of_a_half_typed_answer_does_not_reach_ones_own_turn(world, through):
    table, ana, rui = await rolled(world)
    await rui.alongside.write(0, "1")
    await answer(ana, "10")
    if through == "turn":
        await rui.turn.write("0")
        await rui.turn.roll(by_enter=True)
    else:
        await rui.alongside.write(0, "10")
        await rui.alongside.confirm(0)
    assert (table.game.turn.dice, doing(rui).draft.text) == (None, "")
    assert "It is your turn" in guidance(rui)
    await rui.turn.roll(by_enter=True)
    await rui.alongside.write(0, "11")
    await rui.alongside.confirm(0)
    assert (table.game.turn.dice, table.game.turn.attempts) == ((1, 4, 6), ())
    assert (doing(rui).draft.text, recorded(table)) == ("", [])


@pytest.mark.parametrize(("typed", "rolls_at_once"), [("1", True), ("2 +", False)])
async def test_space_rolls_at_once_unless_it_may_belong_to_the_answer(world, typed, rolls_at_once):
    table, ana, rui = await rolled(world)
    await rui.alongside.write(0, typed)
    await answer(ana, "10")
    await rui.turn.roll()
    assert bool(table.game.turn.dice) is rolls_at_once
    if not rolls_at_once:
        await rui.turn.roll()
    await answer(rui, "11")
    assert table.game.history[1].capture.numbers == (11,)


@pytest.mark.parametrize("typed_in_time", range(5))
@pytest.mark.parametrize(
    ("level", "keys"), [(Level.CALCULATE, "7\r21\r10\r"), (Level.FREE, "2 + 5\r7\r7 x 3 = 21\r")]
)
async def test_no_key_of_a_slow_answer_rolls(world, level, keys, typed_in_time):
    table, ana, rui = await rolled(world, level=level)
    await rui.alongside.write(0, keys[:typed_in_time].rpartition("\r")[2])
    await answer(ana, "2+3+5=10")
    for key in keys[typed_in_time:]:
        world.now += 20
        await (rui.turn.roll(by_enter=key == "\r") if key.isspace() else rui.turn.write(key))
    assert table.game.turn.dice is None and "It is your turn" in guidance(rui)
    await rui.turn.roll()
    assert table.game.turn.dice and not doing(rui).draft.text


async def test_at_a_table_of_three_a_calculation_can_be_finished_after_the_next_roll(world):
    table, ana, rui, eva = await rolled(world, "Ana", "Rui", "Eva")
    await eva.alongside.write(0, "1")
    await answer(ana, "10")
    await rui.turn.roll()
    assert doing(eva).alongside.dice == (2, 3, 5)
    assert "already on show" not in await work(eva, "10")
    assert (doing(eva).alongside.dice, len(recorded(table, 2))) == ((1, 4, 6), 1)


async def test_a_result_that_a_robot_has_written_earns_nothing(world):
    table, _, rui = await rolled(world)
    table.working = ("2+3=5", "5+5=10")
    await work(rui, "10")
    assert recorded(table) == []
    assert "already on show" in guidance(rui)


async def test_a_robot_is_asked_to_wait_only_for_a_pupil_who_is_at_work(world):
    table, _, rui = await rolled(world)
    assert not table.calculating_along
    await rui.alongside.choose_row(0, 1)
    assert table.calculating_along == {table.players[1]}
    await work(rui, "11")
    assert not table.calculating_along


async def test_no_star_is_shown_that_was_not_saved(world):
    room = await Classroom.open(world, ["Ana Lopes", "Rui Reis"])
    table, waiting = await roll_in(world, room)
    result = str(sum(table.game.turn.dice))
    world.disk.full = True
    with refused("cannot_save"):
        await work(waiting, result)
    world.disk.full = False
    assert "You have 1." in await work(waiting, result)


@pytest.mark.parametrize(
    ("names", "options"), [(("Ana", "Rui+Eva"), {}), ((), {"level": Level.GUIDED})]
)
async def test_it_is_off_at_a_shared_keyboard_and_where_results_show(world, names, options):
    table, _, rui = await rolled(world, *names, **options)
    await rui.alongside.write(0, "10")
    await rui.alongside.confirm(0)
    assert (doing(rui).alongside, recorded(table)) == (None, [])


async def roll_in(world, room):
    (table,) = room.lesson.tables
    await table.roll(table.on_turn, table.version)
    return table, await connect(world, table.players[1].client)


async def test_the_teacher_switches_it_off_at_once_and_for_the_whole_lesson(world):
    room = await Classroom.open(world, ["Ana Lopes", "Rui Reis"])
    _, waiting = await roll_in(world, room)
    assert doing(waiting).alongside
    await room.teacher.lesson.allow_alongside(room.id, False)
    await a_while()
    assert doing(waiting).alongside is None
    await world.restart()
    assert not world.school.lessons[room.id].record.alongside


@pytest.mark.parametrize(("others", "waited"), [((), 25), (("Eva",), 10)])
async def test_a_robot_waits_for_a_pupil_at_work_but_not_for_ever(
    world, monkeypatch, others, waited
):
    beats = []

    async def pause(runner, count):
        beats.append(count)
        await a_while()

    monkeypatch.setattr(BotRunner, "_pause", pause)
    table, rui = await against_a_robot(world, *others)
    await rui.alongside.write(0, "1")
    await until(lambda: table.game.history)
    assert sum(beats) == 2 + 2 + waited + 2  # To roll, to think, waiting, and writing two lines.


async def test_a_robot_says_that_it_waits_and_can_be_hurried(world, monkeypatch):
    beats = asyncio.Semaphore(1)  # This is enough to roll.
    monkeypatch.setattr(BotRunner, "_pause", lambda *_: beats.acquire())
    table, rui = await against_a_robot(world)
    assert not doing(rui).alongside.may_hurry
    await rui.alongside.write(0, "1")
    assert "robot is waiting" in guidance(rui) and not doing(rui).alongside.may_hurry
    await rui.alongside.write(0, "")
    assert doing(rui).alongside.may_hurry
    await rui.alongside.hurry(0)
    beats.release()
    await until(lambda: table.working)
    assert "robot is waiting" not in guidance(rui)


async def against_a_robot(world, *others):
    world.school.services.randomness.first_rolls = [(2, 3, 5)]
    clients = [await world.enter(name) for name in ("Rui", *others)]
    people = [each.people[0] for each in clients]
    table = await world.lobby.start_game([Bot(Skill.HARD), *people], world.setup())
    rui = await connect(world, clients[0])
    await until(lambda: doing(rui).alongside)
    return table, rui
