"""How many keys, or messages from a browser, a client may send. The rest are dropped."""

KEY_BURST = 2000
"""Keys accepted at once: a class list, pasted by a terminal that does not mark pastes."""


class Allowance:
    def __init__(self, per_second: int, now: float) -> None:
        self._per_second = per_second
        self._left = float(KEY_BURST)
        self._refilled_at = now

    def refill(self, now: float, still_waiting: int = 0) -> None:
        earned = (now - self._refilled_at) * self._per_second
        self._left = min(self._left + earned, KEY_BURST - still_waiting)
        self._refilled_at = now

    def spend(self, characters: int = 0) -> bool:
        """Says whether there was room for one more input. A long text costs as much as several."""
        if self._left < 1:
            return False
        self._left -= 1 + characters // 64
        return True
