"""Who may move, and what a table does about those who don't."""

import asyncio
import gc

import pytest

from dados_server.bots import Skill
from dados_server.play.players import Bot
from dados_server.rules import moves
from dados_server.rules.game import Ending
from dados_server.rules.turn import Outcome
from tests.world import World, a_while, play_out, play_turn, refused, until


async def test_a_move_shows_only_once_it_is_committed(world):
    table, *_ = await world.game()
    on_disk_when_shown = []
    table.changed.watch(lambda: on_disk_when_shown.append(world.stored(table) == table.game))
    async with world.while_committing(table.roll(table.on_turn, 0)):
        assert table.game.turn.dice is None
    await play_turn(table)
    assert on_disk_when_shown == [True, True]


async def test_a_spectator_can_do_nothing(world):
    table, _, rui = await world.game()
    _, eva, _ = await world.game("Eva", "Gil")
    await world.school.disconnect(rui)
    world.now += 1000
    namesake = type(table.on_turn)(table.on_turn.name, table.on_turn.ticket)
    for outsider in (eva.people[0], namesake, Bot(Skill.HARD)):
        for attempt in (table.roll, table.skip_stalled, table.stop_without_absentees):
            with refused("not_playing"):
                await attempt(outsider, 0)
        with refused("not_playing"):
            await table.submit(outsider, 0, moves.GiveUp())
    await world.lobby.rematch(eva, table)
    assert (table.version, table.wants_rematch) == (0, set())


@pytest.mark.parametrize(
    "move", [moves.Roll((6, 6, 6)), moves.Skip(), moves.Stop(), moves.LastRound(), moves.Leave()]
)
async def test_a_player_cannot_submit_the_referees_moves(world, move):
    table, *_ = await world.game()
    with refused("not_allowed"):
        await table.submit(table.on_turn, 0, move)


async def test_out_of_turn_stale_and_paused_moves_are_refused(world):
    table, ana, rui = await world.game()
    with refused("not_your_turn"):
        await table.roll(rui.people[0], 0)
    await table.roll(ana.people[0], 0)
    with refused("stale_move"):
        await table.submit(ana.people[0], 0, moves.GiveUp())
    with refused("already_rolled"):
        await table.roll(ana.people[0], 1)
    table.set_paused(True)
    with refused("paused"):
        await table.submit(ana.people[0], 1, moves.GiveUp())
    assert table.version == 1


async def test_a_move_sent_twice_counts_once(world):
    table, *_ = await world.game()
    await table.roll(table.on_turn, 0)
    twice = [table.submit(table.on_turn, 1, moves.AskHint()) for _ in range(2)]
    first, second = await asyncio.gather(*twice, return_exceptions=True)
    assert (first, second.code, world.stored(table).turn.hints) == (None, "stale_move", 1)


@pytest.mark.slow
@pytest.mark.parametrize("full", [False, True])
async def test_a_cancelled_caller_leaves_memory_and_disk_agreed(world, full, caplog):
    table, *_ = await world.game()
    async with world.while_committing(table.roll(table.on_turn, 0)) as caller:
        caller.cancel()
        world.disk.full = full
    gc.collect()
    assert table.version == (0 if full else 1)
    assert world.stored(table) == table.game
    assert "never retrieved" not in caplog.text


async def test_a_full_disk_refuses_a_move_and_changes_nothing(world):
    table, *_ = await world.game()
    before, world.disk.full = table.game, True
    with refused("cannot_save"):
        await table.roll(table.on_turn, 0)
    assert (table.game, table.version) == (before, 0)
    world.disk.full = False
    await play_turn(table)
    assert world.stored(table) == table.game != before


async def test_a_silent_player_can_be_skipped_after_two_minutes(world):
    table, _, rui = await world.game()
    world.now += 119
    with refused("too_soon_to_skip"):
        await table.skip_stalled(rui.people[0], 0)
    world.now += 1
    await table.skip_stalled(rui.people[0], 0)
    assert table.game.history[0].outcome is Outcome.SKIPPED
    assert not table.stalled


async def test_a_pause_does_not_count_as_silence(world):
    table, *_ = await world.game()
    table.set_paused(True)
    world.now += 600
    table.set_paused(False)
    assert not table.stalled


async def test_an_absent_player_can_be_skipped_or_the_game_ended(world):
    table, ana, rui = await world.game()
    with refused("nobody_away"):
        await table.stop_without_absentees(rui.people[0], 0)
    await world.school.disconnect(ana)
    await table.skip_stalled(rui.people[0], 0)
    await table.stop_without_absentees(rui.people[0], 1)
    assert world.stored(table).ending is Ending.STOPPED
    assert world.lobby.named("Ana") is None


@pytest.mark.parametrize("skill", Skill)
async def test_a_bot_plays_a_game_to_its_end(world, skill):
    ana = await world.enter("Ana")
    await world.lobby.play_against_bot(ana, skill)
    (table,) = world.lobby.tables
    while table.running:
        await until(lambda: table.on_turn in ana.people or not table.running)
        if table.running:
            await play_turn(table)
    assert world.stored(table) == table.game
    assert len(table.game.history) == 30


async def test_a_bot_finishes_the_turn_of_whoever_it_replaces(world):
    table, ana, rui = await world.game()
    await table.roll(table.on_turn, 0)
    dice = table.game.turn.dice
    await world.school.disconnect(ana)
    await world.lobby.play_on_with_bot(table, Skill.HARD)
    await until(lambda: table.on_turn in rui.people)
    assert (table.game.history[0].dice, table.game.history[0].by_substitute) == (dice, True)
    await world.restart()
    assert isinstance(world.lobby.tables[0].players[0], Bot)
    assert world.lobby.named("Ana") is None


async def test_a_bot_waits_out_a_pause_an_absence_and_a_full_disk(world):
    ana = await world.enter("Ana")
    table = await world.lobby.start_game([*ana.people, Bot(Skill.EASY)], world.setup())
    table.changed.watch(lambda: setattr(table, "paused", bool(table.game.history)))
    await table.impose(moves.Skip())
    await a_while()
    assert table.version == 1

    await world.restart()
    (table,) = world.lobby.tables
    await a_while()
    assert table.version == 1

    world.disk.full = True
    back = await world.enter("Ana", ana.address)
    await until(lambda: world.disk.refusals > 3)
    assert table.version == 1
    world.disk.full = False
    await until(lambda: table.on_turn in back.people)
    assert world.stored(table) == table.game


async def test_a_seed_fixes_a_games_rolls_whatever_other_tables_do(tmp_path):
    async def rolls(name, seed, neighbours_play):
        (tmp_path / name).mkdir()
        with World(tmp_path / name, seed) as world:
            table, *_ = await world.game(rounds=3)
            other, *_ = await world.game("Eva", "Gil")
            if neighbours_play:
                await play_turn(other)
            await play_out(table)
            return [turn.dice for turn in table.game.history]

    first = await rolls("a", 7, False)
    assert first == await rolls("b", 7, True)
    assert first != await rolls("c", 8, False)
    assert await rolls("d", None, False) != await rolls("e", None, False)
