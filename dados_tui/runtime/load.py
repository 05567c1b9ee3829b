"""Whether the event loop is too busy for decoration."""

from time import monotonic, thread_time

BUSY_SHARE = 0.35
"""From about this share of the processor on, keys start to wait for one another."""
SECONDS_TO_JUDGE = 1.0


class LoadMonitor:
    def __init__(self) -> None:
        self._high = False
        self._since, self._worked = monotonic(), thread_time()

    def is_high(self) -> bool:
        if (passed := monotonic() - self._since) >= SECONDS_TO_JUDGE:
            worked = thread_time()
            self._high = worked - self._worked > BUSY_SHARE * passed
            self._since, self._worked = self._since + passed, worked
        return self._high
