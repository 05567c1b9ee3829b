"""Whether the event loop is too busy for decoration."""

from time import monotonic, thread_time

_BUSY_SHARE = 0.35  # of its time; from about here on, keys start to wait for one another
_SECONDS_TO_JUDGE = 1.0


class Strain:
    def __init__(self) -> None:
        self._high = False
        self._since, self._worked = monotonic(), thread_time()

    def is_high(self) -> bool:
        if (passed := monotonic() - self._since) >= _SECONDS_TO_JUDGE:
            worked = thread_time()
            self._high = worked - self._worked > _BUSY_SHARE * passed
            self._since, self._worked = self._since + passed, worked
        return self._high
