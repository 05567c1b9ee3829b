"""Every way of starting a tournament's round asks before it ends a game."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from dados_server.problem import Problem
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.menus import ask_first


async def start_round(screen: DadosScreen[Any], start: Callable[[bool], Awaitable[None]]) -> None:
    """`start` is told whether to spare the games in play."""
    try:
        await start(True)
    except Problem as problem:
        if problem.code != "games_in_the_way":
            raise
        ask_first(screen, "tournament.start", partial(start, False), **problem.values)
