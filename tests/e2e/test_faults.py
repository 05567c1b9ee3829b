"""Bots play while connections are cut and the server is killed. `make faults` is the long run."""

import asyncio
import os
import sys
from collections import Counter
from random import Random

import pytest

from dados_server.rules import moves
from dados_server.rules.game import Game, apply
from dados_server.store import games
from dados_server.store.database import Database
from tests.e2e.screen_bots import ScreenBot, Sight
from tests.terminal import DADOS, Server

FAULTS = int(os.getenv("FAULTS", "6"))
SEED = int(os.getenv("SEED", "1"))

# The product with its central promise broken: it shows a move, and commits it a moment later.
SHOWS_FIRST = """
import asyncio
from dados_server.store.threaded import Store
from dados_tui.cli import main

async def write(store, query, *args, write=Store.write, **kwargs):
    if query.__name__ != "record":
        return await write(store, query, *args, **kwargs)
    asyncio.get_running_loop().call_later(0.2, asyncio.create_task, write(store, query, *args))

Store.write = write
main()
"""


async def play_through_faults(folder, faults, program=(DADOS,)):
    """Gives the bots. Faults come at seeded moments; exact timing is the machine's."""
    random = Random(SEED)

    def reseed():  # or a lost roll would be rolled the same again, and go unnoticed
        (folder / "dados.toml").write_text(f"seed = {random.randrange(2**32)}")

    async def some_play():
        start = sum(len(bot.sights) for bot in bots)
        try:
            for goal in range(start + 1, start + random.randint(8, 30) + 1):
                async with asyncio.timeout(30):
                    while sum(len(bot.sights) for bot in bots) < goal:
                        await asyncio.sleep(0.002)
        except TimeoutError:
            pytest.fail("\n".join(["Play has stopped.", *(bot.text for bot in bots), server.log]))

    reseed()
    with Server(folder, "--lang", "en", program=program) as server:
        bots = [ScreenBot(number, server.port, Random(f"{SEED}/{number}")) for number in range(4)]
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(bot.keep_playing()) for bot in bots]
            for fault in faults:
                await some_play()
                if fault == "cut":
                    for bot in random.sample(bots, random.randint(1, len(bots))):
                        bot.cut()
                else:
                    server.kill()
                    assert "crash" not in server.log and "error" not in server.log
                    reseed()
                    await asyncio.to_thread(server.start)
            await some_play()
            for task in playing:
                task.cancel()
    return bots


def check(folder, bots):
    """Every sight is in the stored logs, in order, and they hold nothing that was not sent."""
    place, stored, ended = {}, Counter(), set()
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        records = [games.load(db, id_) for (id_,) in db.execute("SELECT id FROM games").fetchall()]
    for record in records:
        names = tuple(seat.name for seat in record.seats)
        game = Game.start(record.setup.board, len(names), record.setup.options)
        place[sight_of(names, game)] = (record.id, 0)
        for position, (seat, move) in enumerate(record.events, 1):
            stored[names[seat], game.round, keys_for(move)] += 1
            game = apply(game, seat, move)
            place[sight_of(names, game)] = (record.id, position)
        ended.update(names if game.ending else ())

    for bot in bots:
        assert [each for each in bot.sights if each not in place] == [], "shown, then lost"
        order = [place[each] for each in bot.sights]
        assert order == sorted(order), "shown, then lost and made again"
        assert set(bot.finished) <= ended, "shown, then lost with its whole game"
    assert not stored - sum((bot.sent for bot in bots), Counter()), "stored more often than sent"
    return len(records), stored.total()


def sight_of(names, game):
    euros = tuple(map(game.score, game.seats))
    dice = game.turn.dice and tuple(sorted(game.turn.dice))
    return Sight(names, game.turn.round, game.turn.seat, dice, euros)


def keys_for(move):
    if isinstance(move, moves.Answer):
        return move.text
    return {moves.Roll: " ", moves.GiveUp: "n"}[type(move)]


@pytest.mark.timeout(120 + 10 * FAULTS)
async def test_nothing_that_was_shown_is_lost_or_doubled(tmp_path):
    faults = [("cut", "kill")[each % 2] for each in range(FAULTS)]
    Random(SEED).shuffle(faults)
    bots = await play_through_faults(tmp_path, faults)
    game_count, move_count = check(tmp_path, bots)
    sights = sum(len(bot.sights) for bot in bots)
    print(f"\n{dict(Counter(faults))}: {game_count} games, {move_count} moves, {sights} sights")


async def test_the_check_catches_a_server_that_shows_before_it_commits(tmp_path):
    bots = await play_through_faults(tmp_path, ["kill"], [sys.executable, "-c", SHOWS_FIRST])
    with pytest.raises(AssertionError, match="shown, then lost"):
        check(tmp_path, bots)
