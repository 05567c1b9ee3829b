"""A school with its web port open, in a thread of this process, so that a test can set it up."""

import asyncio
import inspect
import threading
from dataclasses import replace

from dados_server.connections.admission import Admission
from dados_server.rules.setup import Setup
from dados_server.settings import Settings
from dados_server.web.listener import WebListener
from tests.terminal import TIMEOUT
from tests.world import World, play_turn


class Stage:
    """Playwright has this thread's event loop, so everything in the school goes through `do`."""

    def __init__(self, folder):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.world = world = self.do(World, folder)
        settings = Settings(host="127.0.0.1", web_port=0)
        self._listener = WebListener(settings, folder, world.school, Admission(settings))
        self.do(self._listener.start)
        self.url = f"http://127.0.0.1:{self._listener.port}/"

    def do(self, function, *args, **kwargs):
        async def call():
            result = function(*args, **kwargs)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result(TIMEOUT)

    def person(self, name, lobby=None):
        return next(each for each in (lobby or self.world.lobby).people if each.name == name)

    def game(self, *names, rolls=(), board="classico", setup=None, **options):
        """Seats them in this order. Whoever is not at a tablet is connected for the purpose."""
        world = self.world

        async def start():
            for name in set(names) - {each.name for each in world.lobby.people}:
                await world.enter(name)
            players = [self.person(name) for name in names]
            await world.lobby.leave(players)
            rules = setup or Setup(world.school.shelf.load(board))
            rules = replace(rules, options=replace(rules.options, **options))
            table = await world.lobby.start_game(players, rules)
            self.load_dice(table, rolls)
            return table

        return self.do(start)

    def load_dice(self, table, rolls):
        coming, usual = list(rolls), table._roll_dice
        table._roll_dice = lambda game: coming.pop(0) if coming else usual(game)

    def play_turns(self, table, count=1):
        for _ in range(count):
            self.do(play_turn, table)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.do(self._listener.stop)
        self.do(self.world.__exit__)
        self.do(_end_other_tasks)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(TIMEOUT)
        self._loop.close()


async def _end_other_tasks():
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
