"""Summarises the games that were stored without a summary, such as those of an older Dados."""

import logging

from dados_server.problem import Problem
from dados_server.store import summaries
from dados_server.store.threaded import Store
from dados_server.workers import Workers

log = logging.getLogger(__name__)

_GAMES_FOR_A_WORKER = 400
_ROWS_FOR_A_WRITE = 100  # A move may have to wait for one such write.


async def summarise_older_games(store: Store, workers: Workers) -> None:
    """A worker does the replaying, so no lesson waits. If it fails, the next start tries again."""
    try:
        game_ids = await store.read(summaries.games_without)
        for start in range(0, len(game_ids), _GAMES_FOR_A_WORKER):
            some = game_ids[start : start + _GAMES_FOR_A_WORKER]
            rows = await workers.read(store, summaries.make, some)
            for first in range(0, len(rows), _ROWS_FOR_A_WRITE):
                await store.write(summaries.save, rows[first : first + _ROWS_FOR_A_WRITE])
    except Problem as problem:
        log.warning("older games were not summarised, so reports replay them: %s", problem.code)
