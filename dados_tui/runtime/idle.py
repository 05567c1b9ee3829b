"""Tells when an app has wholly dealt with all that it was given."""

import asyncio
from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.dom import DOMNode

QUICK_CHECKS = 30
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.001, 0.05


def is_idle(app: App[Any]) -> bool:
    """Workers and timers do not count. A handler that is awaiting something does."""
    return _is_waiting(app) and all(map(_is_tree_waiting, reversed(app.screen_stack)))


def _is_tree_waiting(node: DOMNode) -> bool:
    return _is_waiting(node) and all(map(_is_tree_waiting, node.children))


def _is_waiting(node: DOMNode) -> bool:
    # Private: nothing public tells a node that waits for a message from one that is in the middle
    # of a handler. Sending a callback through every node would, but costs 1 to 2 ms a key.
    has_messages: asyncio.Event = node._message_queue.ready_event
    return not has_messages.is_set() and bool(has_messages._waiters)


async def until(condition: Callable[[], object]) -> None:
    """Checks at each turn of the loop, which is enough for most keys, and then less often."""
    checks, pause = 0, FIRST_PAUSE_SECONDS
    while not condition():
        checks += 1
        if checks <= QUICK_CHECKS:
            await asyncio.sleep(0)
        else:
            await asyncio.sleep(pause)
            pause = min(pause * 1.2, LONGEST_PAUSE_SECONDS)
