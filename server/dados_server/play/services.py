"""What every table and lobby of one process shares."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from dados_server.play.randomness import RandomSource
from dados_server.store.threaded import Store
from dados_server.workers import Workers


@dataclass(frozen=True)
class Services:
    store: Store
    randomness: RandomSource = field(default_factory=RandomSource)
    clock: Callable[[], float] = time.monotonic
    local: bool = False
    tables_per_player: int = 3
    bot_pause_seconds: float = 1.2  # A bot waits this long between the lines that it writes.
    workers: Workers = field(default_factory=Workers)
