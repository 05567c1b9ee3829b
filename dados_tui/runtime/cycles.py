"""Breaks Textual's reference cycles, so that a closed screen or an ended app is freed at once.

Otherwise they would wait for a sweep of the whole process, which stops every game. The cycles are
found by looking, not by name. One that is missed only costs memory, until the server is quiet.
"""

import weakref
from types import MethodType

from textual.cache import FIFOCache, LRUCache
from textual.dom import DOMNode


def weaken_styles(node: DOMNode) -> None:
    """A node owns its styles, and they refer back to it."""
    node.styles.base.node = node.styles.inline.node = weakref.proxy(node)


def use_plain_caches(node: DOMNode) -> None:
    """An `LRUCache` is a ring, which keeps all that it held even after it is cleared."""
    for name, value in list(vars(node).items()):
        if isinstance(value, LRUCache):
            vars(node)[name] = FIFOCache(value.maxsize)


def detach_helpers(node: DOMNode) -> None:
    """The timers, the compositor and the other helpers of a node that has closed forget it."""
    for helper in list(vars(node).values()):
        if isinstance(helper, DOMNode | type) or not hasattr(helper, "__dict__"):
            continue
        for name, value in list(vars(helper).items()):
            if value is node or (isinstance(value, MethodType) and value.__self__ is node):
                vars(helper)[name] = None


def drop_unfinished_work(node: DOMNode) -> None:
    """A closed screen still lists the callbacks and layouts that it never got to."""
    for name, value in list(vars(node).items()):
        if type(value) in (list, dict) and value:
            vars(node)[name] = type(value)()  # It is not cleared, since it may be shared.
