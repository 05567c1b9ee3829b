"""Simulated time. An activity yields the seconds that pass before it acts again."""

from collections.abc import AsyncGenerator
from heapq import heappop, heappush

Activity = AsyncGenerator[float, None]


async def together(*activities: Activity, until_first_is_done: bool = False) -> Activity:
    """With `until_first_is_done`, the end of the first activity cuts the others short."""
    now, due = 0.0, [(0.0, index) for index in range(len(activities))]
    while due:
        when, index = heappop(due)
        yield when - now
        now = when
        if (seconds := await anext(activities[index], None)) is not None:
            heappush(due, (now + seconds, index))
        elif until_first_is_done and index == 0:
            break
    for each in activities:
        await each.aclose()
