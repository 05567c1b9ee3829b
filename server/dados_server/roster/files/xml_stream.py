"""Reads XML piece by piece, so that a huge document is refused before it fills the memory."""

import re
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from dados_server.problem import Problem
from dados_server.roster.grid import WIDEST_ROW

_CHUNK = 64 * 1024
_MOST_HELD = 4 * WIDEST_ROW  # elements in memory at one time
_MOST_ELEMENTS = 600_000
_DEEPEST = 100
_ENDLESS_TAG = re.compile(rb"<[^<>]{100000}")


def elements(xml: bytes | str, *whole: str, opening: Collection[str] = ()) -> Iterator[Element]:
    """The outermost elements named in `whole`, and those in `opening` without their children.

    Tags and attributes lose their namespaces, which are all that sets Strict XLSX apart.
    """
    raw = xml if isinstance(xml, bytes) else xml.encode()
    if raw.count(b"<") - raw.count(b"</") > _MOST_ELEMENTS or _ENDLESS_TAG.search(raw):
        raise Problem("roster_too_many_cells")
    collector = _Collector(whole, opening)
    parser = XMLParser(target=collector)
    for start in range(0, len(xml), _CHUNK):
        parser.feed(xml[start : start + _CHUNK])
        yield from collector.take()
    if xml:
        parser.close()
        yield from collector.take()


def is_on(value: str | None) -> bool:
    return value in ("1", "true", "on")


def has_flag(element: Element, path: str) -> bool:
    """Office writes a flag as an element, which is on unless its `val` says otherwise."""
    flag = element.find(path)
    return flag is not None and is_on(flag.get("val", "1"))


class _Collector:
    """The parser's target. It builds a tree only inside a wanted element."""

    def __init__(self, whole: Collection[str], opening: Collection[str]) -> None:
        self._whole, self._opening = whole, opening
        self._ready: list[Element] = []
        self._tree: TreeBuilder | None = None
        self._depth = self._tree_depth = self._held = 0

    def take(self) -> list[Element]:
        ready, self._ready = self._ready, []
        return ready

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST or self._held > _MOST_HELD:
            raise Problem("roster_too_many_cells")
        tag = _local(tag)
        if self._tree is None and tag in self._whole:
            self._tree, self._tree_depth = TreeBuilder(), self._depth
        if self._tree is not None:
            self._held += 1
            self._tree.start(tag, _local_keys(attributes))
        elif tag in self._opening:
            self._ready.append(Element(tag, _local_keys(attributes)))

    def data(self, text: str) -> None:
        if self._tree is not None:
            self._tree.data(text)

    def end(self, tag: str) -> None:
        if self._tree is not None:
            element = self._tree.end(_local(tag))
            if self._depth == self._tree_depth:
                self._ready.append(element)
                self._tree, self._held = None, 0
        self._depth -= 1

    def doctype(self, *_: object) -> None:
        """No office file has one, and its entities could grow without bound."""
        raise Problem("roster_other_format")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _local_keys(attributes: dict[str, str]) -> dict[str, str]:
    return {_local(key): value for key, value in attributes.items()}
