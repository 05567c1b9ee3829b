"""Slows down guessing."""

import math
from dataclasses import dataclass

from dados_server.problem import Problem

_FREE_MISSES = 2
_FIRST_WAIT_SECONDS = 5
_LONGEST_WAIT_SECONDS = 60


@dataclass
class Throttle:
    misses: int = 0
    open_at: float = 0

    def check(self, now: float) -> None:
        if now < self.open_at:
            raise Problem("wait_to_guess", seconds=math.ceil(self.open_at - now))

    def miss(self, now: float) -> None:
        self.misses += 1
        if self.misses > _FREE_MISSES:
            wait = _FIRST_WAIT_SECONDS * (self.misses - _FREE_MISSES)
            self.open_at = now + min(wait, _LONGEST_WAIT_SECONDS)
