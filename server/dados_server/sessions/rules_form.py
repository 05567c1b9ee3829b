"""The form for choosing a game's rules: its lines, their choices, and which of them apply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dados_server.presets import Preset, preset_of
from dados_server.rules.board import Board
from dados_server.rules.dice import rollable
from dados_server.rules.operators import OPS
from dados_server.rules.options import SIDES, Level, Rule
from dados_server.rules.setup import Setup
from dados_server.sessions.boards import BoardChoices

# Each is a field of `Options`, except that `rule` and `any` share one.
_OPTIONS: Mapping[str, Sequence[object]] = {
    "ops": OPS,
    "sides": SIDES,
    "any": (False, True),
    "rule": (Rule.SUM, Rule.PASS),
    "sum_cap": (None, 2, 3, 4, 5),
    "rounds": (3, 5, 8, 10, 12, 15, 20, 30, None),
    "dry_rounds": (3, 5, 10, None),
    "level": tuple(Level),
    "hints": (True, False),
}


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    value: Any
    choices: tuple[Any, ...]
    applies: bool


@dataclass(frozen=True)
class RulesForm:
    """A value: each change gives a new form. The preset None stands for rules of one's own."""

    setup: Setup
    players: int | None
    _boards: BoardChoices
    _table_sizes: tuple[int, ...]
    _first: Setup  # A value from a command line or an older game stays on offer.
    _own: Setup | None = None  # Looking through the presets does not lose them.
    _rule_without_any: Rule = Rule.SUM

    @classmethod
    def open(
        cls, setup: Setup, boards: BoardChoices, table_sizes: Sequence[int] = ()
    ) -> "RulesForm":
        """It asks for the number of players only if it is given `table_sizes`."""
        players = table_sizes[0] if table_sizes else None
        return cls(setup, players, boards, tuple(table_sizes), setup)._with_setup(setup)

    @property
    def lines(self) -> Mapping[str, Line]:
        """Always the same lines in the same order, also those that do not apply."""
        options = self.setup.options
        values, first = self._values(self.setup), self._values(self._first)
        offered = {"board": self._boards.boards, **_OPTIONS}
        applies = {
            "rule": options.rule is not Rule.ANY,
            "sum_cap": options.rule is not Rule.PASS,
            "dry_rounds": options.rounds is None,
        }
        presets = (*Preset, None) if self._own else tuple(Preset)
        lines = [Line("preset", preset_of(self.setup), presets, True)]
        for name, usual in offered.items():
            choices = usual if first[name] in usual else (*usual, first[name])
            lines.append(Line(name, values[name], tuple(choices), applies.get(name, True)))
        if self._table_sizes:
            lines.append(Line("players", self.players, self._table_sizes, True))
        return {line.name: line for line in lines}

    @property
    def broken_boards(self) -> int:
        return self._boards.broken

    @property
    def out_of_reach(self) -> int:
        """How many figures no roll gives, if that is most of the board. Otherwise it is 0."""
        numbers, options = self.setup.board.by_number.keys(), self.setup.options
        count = len(numbers - rollable(options.ops, options.sides))
        return count if 2 * count > len(numbers) else 0

    def choose(self, name: str, value: Any) -> "RulesForm":
        """`value` is one of that line's choices."""
        match name, value:
            case "players", _:
                return replace(self, players=value)
            case "preset", Preset():
                return self._with_setup(value.setup)
            case "preset", _:
                return self._with_setup(self._own or self.setup)
            case "board", Board():
                return self._with_setup(replace(self.setup, board=value))
            case "any", _:
                return self.choose("rule", Rule.ANY if value else self._rule_without_any)
        options = replace(self.setup.options, **{name: value})
        return self._with_setup(replace(self.setup, options=options))

    def step(self, name: str, by: int) -> "RulesForm":
        """Choose that line's next value, or with -1 the one before."""
        line = self.lines[name]
        at = line.choices.index(line.value) + by
        return self.choose(name, line.choices[at % len(line.choices)])

    def _with_setup(self, setup: Setup) -> "RulesForm":
        rule = setup.options.rule
        return replace(
            self,
            setup=setup,
            _own=self._own if preset_of(setup) else setup,
            _rule_without_any=self._rule_without_any if rule is Rule.ANY else rule,
        )

    def _values(self, setup: Setup) -> dict[str, object]:
        on_any_turn = setup.options.rule is Rule.ANY
        return {
            **{name: getattr(setup.options, name) for name in _OPTIONS if name != "any"},
            "board": setup.board,
            "any": on_any_turn,
            "rule": self._rule_without_any if on_any_turn else setup.options.rule,
        }
