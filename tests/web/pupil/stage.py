"""A school in a thread, with short ways to set up the games that a tablet is to show."""

import inspect
from dataclasses import replace

from dados_server.rules.setup import Setup
from tests.web.threaded_school import ThreadedSchool
from tests.world import play_turn


class Stage(ThreadedSchool):
    """Playwright has this thread's event loop, so everything in the school goes through `do`."""

    def do(self, function, *args, **kwargs):
        async def call():
            result = function(*args, **kwargs)
            return await result if inspect.isawaitable(result) else result

        return self.run(call())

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
