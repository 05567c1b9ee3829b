"""The pace at which passwords may be guessed."""

import asyncio
import logging
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from dados_server.accounts import passwords
from dados_server.problem import Problem

log = logging.getLogger(__name__)

DELAYS = (0.0, 0.5, 1.0, 2.0, 4.0)
"""The seconds to wait before a check, for each count of recent wrong passwords from an address."""
FORGET_SECONDS = 300


class PasswordChecker:
    """Slows guessing down without ever locking an address out: the teacher may share it."""

    def __init__(self) -> None:
        # For each address: its wrong passwords for each account, and when it sent the last.
        self._failures: dict[str, tuple[Counter[int], float]] = {}
        # One thread, so that a flood of guesses takes one core and 16 MB, and no more.
        self._hasher = ThreadPoolExecutor(1, thread_name_prefix="scrypt")

    async def check(self, address: str, attempt: str, account_id: int, password_hash: str) -> bool:
        # It counts as wrong until found right, and the wait comes first, so hanging up does not
        # get round it. Many connections wait side by side, and then queue for the one hasher.
        failures = self._recent_failures(address)
        delay = DELAYS[min(failures.total(), len(DELAYS) - 1)]
        failures[account_id] += 1
        await asyncio.sleep(delay)
        run = asyncio.get_running_loop().run_in_executor
        try:
            right = await run(self._hasher, passwords.matches, attempt, password_hash)
        except Problem:
            log.error("password-unusable account=%s (run: dados teacher set-password)", account_id)
            return False
        if right:  # Knowing one account's password must not speed up guessing another's.
            del failures[account_id]
        return right

    def _recent_failures(self, address: str) -> Counter[int]:
        now = time.monotonic()
        self._failures = {
            each: (counts, last)
            for each, (counts, last) in self._failures.items()
            if now - last < FORGET_SECONDS
        }
        counts, _ = self._failures.get(address, (Counter(), now))
        self._failures[address] = (counts, now)
        return counts

    def close(self) -> None:
        self._hasher.shutdown(wait=False, cancel_futures=True)
