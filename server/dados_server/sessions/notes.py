"""Things to tell a person, as codes and values. `i18n` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from dados_server.problem import Problem
from dados_server.rules.operators import operators


class Calculation(str):
    """A text such as `(2+5)×3`. It has its own type so that it can be kept on one line."""


def signs_of(ops: str) -> tuple[Calculation, ...]:
    return tuple(map(Calculation, operators(ops)))


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    values: Mapping[str, object]


def note(code: str, /, **values: object) -> Note:
    return Note(code, MappingProxyType(values))


def problem_note(problem: Problem) -> Note:
    return note(f"problem.{problem.code}", **problem.values)


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    GOOD = "good"
    TIP = "tip"
    TROUBLE = "trouble"


@dataclass(frozen=True, slots=True)
class Guidance:
    notes: tuple[Note, ...] = ()
    tone: Tone = Tone.PLAIN
