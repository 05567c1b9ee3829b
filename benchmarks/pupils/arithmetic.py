"""Calculations as a pupil writes them. Nothing here comes from the code that is measured."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations, product

_STRONG = "×÷"


@dataclass(frozen=True)
class Step:
    left: int
    sign: str  # one of + - × ÷
    right: int

    @property
    def value(self) -> int | None:
        """None if it is not a whole number, or is below zero."""
        a, b = self.left, self.right
        if self.sign == "÷":
            return a // b if b and a % b == 0 else None
        if self.sign == "-":
            return a - b if a >= b else None
        return a + b if self.sign == "+" else a * b

    def is_same(self, other: "Step") -> bool:
        turned = Step(other.right, other.sign, other.left)
        return self == other or (self.sign in "+×" and self == turned)


@dataclass(frozen=True)
class Calculation:
    """Three numbers and two signs, in the order that they are written."""

    numbers: tuple[int, int, int]
    signs: tuple[str, str]
    first: int  # which of the signs is to be worked first

    @property
    def first_without_brackets(self) -> int:
        return int(self.signs[1] in _STRONG and self.signs[0] not in _STRONG)

    @property
    def has_brackets(self) -> bool:
        return self.first != self.first_without_brackets

    def opening(self, at: int) -> Step:
        """The first step of someone who starts at that sign."""
        return Step(self.numbers[at], self.signs[at], self.numbers[at + 1])

    def closing(self, at: int, so_far: int) -> Step:
        if at == 0:
            return Step(so_far, self.signs[1], self.numbers[2])
        return Step(self.numbers[0], self.signs[0], so_far)

    def value_from(self, at: int) -> int | None:
        so_far = self.opening(at).value
        return None if so_far is None else self.closing(at, so_far).value

    @property
    def value(self) -> int | None:
        return self.value_from(self.first)

    def __str__(self) -> str:
        (a, b, c), (one, two) = self.numbers, self.signs
        if not self.has_brackets:
            return f"{a}{one}{b}{two}{c}"
        return f"({a}{one}{b}){two}{c}" if self.first == 0 else f"{a}{one}({b}{two}{c})"


@cache
def read(text: str) -> Calculation:
    a, b, c = map(int, re.findall("[0-9]+", text))
    one, two = re.findall("[-+×÷]", text)
    bare = Calculation((a, b, c), (one, two), 0)
    first = int(text[0] != "(") if "(" in text else bare.first_without_brackets
    return replace(bare, first=first)


def read_step(text: str) -> Step:
    left, sign, right = re.split("([-+×÷])", text)
    return Step(int(left), sign, int(right))


@cache
def calculations(dice: tuple[int, ...], signs: str) -> list[Calculation]:
    """Every way to write a calculation with these dice, without needless brackets."""
    written = (
        Calculation((a, b, c), (one, two), first)
        for a, b, c in sorted(set(permutations(dice)))
        for one, two, first in product(signs, signs, (0, 1))
    )
    return [
        each
        for each in written
        if each.value is not None
        and not (each.has_brackets and each.value == each.value_from(1 - each.first))
    ]
