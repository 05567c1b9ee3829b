"""A stylesheet that parses each piece of CSS once for all the apps of the process."""

from collections import defaultdict
from functools import lru_cache
from pathlib import PurePath
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from textual.css.model import RuleSet
from textual.css.stylesheet import CssSource, Stylesheet
from textual.css.types import CSSLocation
from textual.dom import DOMNode
from textual.markup import parse_style
from textual.style import Style

from dados_tui.runtime.cycles import weaken_styles

Variables = frozenset[tuple[str, str]]
Source = tuple[CSSLocation, CssSource]


class ParsedRules(NamedTuple):
    in_order: list[RuleSet]
    by_selector: dict[str, list[RuleSet]]


class SharedStylesheet(Stylesheet):
    def __init__(self, variables: dict[str, str]) -> None:
        super().__init__()
        self._parsed: ParsedRules | None = None
        self._parts: WeakKeyDictionary[object, dict[frozenset[str], DOMNode]] = WeakKeyDictionary()
        self.set_variables(variables)

    @property
    def rules(self) -> list[RuleSet]:
        return self._current().in_order

    @property
    def rules_map(self) -> dict[str, list[RuleSet]]:
        return self._current().by_selector

    def apply(self, node: DOMNode, **options: Any) -> None:
        weaken_styles(node)
        if type(node) is DOMNode:
            # It stands for a part of a widget, such as a cursor, and only its cycle kept it alive.
            self._parts.setdefault(node.parent, {})[node.classes] = node
        super().apply(node, **options)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._shared_variables = _shared(frozenset(variables.items()))
        self._parsed = None

    def read(self, filename: str | PurePath) -> None:
        super().read(filename)
        self._parsed = None

    def add_source(self, *args: Any, **options: Any) -> None:
        super().add_source(*args, **options)
        self._parsed = None

    def parse(self) -> None:
        self._current()

    def reparse(self) -> None:
        self._current()

    def parse_style(self, style_text: str | Style) -> Style:
        if isinstance(style_text, Style):
            return style_text
        return _parse_style(style_text, self._shared_variables)

    def _current(self) -> ParsedRules:
        if self._parsed is None:
            self._parsed = _parse_all(tuple(self.source.items()), self._shared_variables)
        return self._parsed


@lru_cache(maxsize=16)
def _shared(variables: Variables) -> Variables:
    """Equal sets become one object, which the caches below can compare at once."""
    return variables


@lru_cache(maxsize=1024)
def _parse_style(text: str, variables: Variables) -> Style:
    return parse_style(text, dict(variables))


@lru_cache(maxsize=256)
def _parse_all(sources: tuple[Source, ...], variables: Variables) -> ParsedRules:
    rules = [rule for source in sources for rule in _parse(source, variables)]
    by_selector = defaultdict(list)
    for rule in rules:
        for name in rule.selector_names:
            by_selector[name].append(rule)
    return ParsedRules(rules, dict(by_selector))


@lru_cache(maxsize=1024)
def _parse(source: Source, variables: Variables) -> list[RuleSet]:
    alone = Stylesheet(variables=dict(variables))
    alone.source.update([source])
    alone.parse()
    return alone.rules
