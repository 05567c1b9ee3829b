"""Reads what a pupil types into equations. It knows nothing of dice, and judges nothing."""

import re
from dataclasses import dataclass

from dados_server.rules.calculations import Fault
from dados_server.rules.errors import Illegal, Unreadable
from dados_server.rules.operators import PAPER_OPS, SIGNS, Operator, operators

LONGEST_TEXT = 120
_LONGEST_NUMBER = 4
_TOKEN = re.compile(r"[0-9]+|\S")
_SPELLINGS = str.maketrans({**SIGNS, ";": ","})


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Term"
    operator: Operator
    right: "Term"


Term = int | Operation


@dataclass(frozen=True, slots=True)
class Equation:
    written: str  # It is the calculation as typed, without spaces and with the signs of `Operator`.
    term: Operation
    claimed: int


def numbers_in(term: Term) -> tuple[int, ...]:
    if isinstance(term, int):
        return (term,)
    return numbers_in(term.left) + numbers_in(term.right)


def read_equations(text: str, ops: str = PAPER_OPS) -> list[Equation]:
    """One equation, or steps as children string them: `2+5=7 7x3=21` and `2+5=7x3=21`."""
    reader = _Reader(_tokens(text, ops))
    equations = [reader.equation()]
    while reader.peek():
        if reader.peek() == ")":
            raise Unreadable("unmatched_bracket")
        if reader.peek() in SIGNS:
            reader.step_back()  # The last result opens the next step.
        reader.accept(",")
        equations.append(reader.equation())
    return equations


def read_addends(text: str) -> tuple[int, ...]:
    """The figures of a sum: `90+89+1` or `90 89 1`, with or without `=180` after it."""
    _require_short(text)
    if not re.fullmatch(r"[0-9+,;\s]*(=[0-9+\s]*)?", text):
        raise Unreadable("sum_takes_plus")
    figures, _, total = (_tokens(part, PAPER_OPS) for part in text.partition("="))
    addends = tuple(int(token) for token in figures if token.isdigit())
    if total not in ([], [str(sum(addends))]):
        raise Unreadable("sum_misses_target", total=sum(addends), target="".join(total))
    return addends


def _require_short(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Unreadable("calculation_too_long")


def _tokens(text: str, ops: str) -> list[str]:
    _require_short(text)
    known = "0123456789()=," + "".join(operators(ops))
    tokens = []
    for typed in _TOKEN.findall(text):
        token = typed.translate(_SPELLINGS)
        if token[0] not in known:
            symbol = typed if typed.isprintable() else "?"
            if ops == PAPER_OPS:
                raise Unreadable("unknown_symbol", symbol=symbol)
            raise Unreadable("sign_not_used", symbol=symbol, signs=" ".join(ops))
        if len(token) > _LONGEST_NUMBER:
            raise Unreadable("number_too_long")
        tokens.append(token)
    return tokens


class _Reader:
    """Recursive descent from left to right, in which × and ÷ bind tighter than + and -."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._index = 0

    def peek(self) -> str:
        return self._tokens[self._index] if self._index < len(self._tokens) else ""

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self._index += found
        return found

    def step_back(self) -> None:
        self._index -= 1

    def equation(self) -> Equation:
        written, term = self._side()
        if self.peek() == ")":
            raise Unreadable("unmatched_bracket")
        if not self.accept("="):
            raise Unreadable("missing_operator" if self.peek() else "missing_result")
        if not self.peek():
            raise Unreadable("missing_result")
        if isinstance(term, Operation):
            if len(numbers_in(term)) > 2:
                self._skip_working()
            return Equation(written, term, self._number())
        written, turned_round = self._side()  # 21=(2+5)×3
        if isinstance(turned_round, int):
            raise Unreadable("missing_operator")
        return Equation(written, turned_round, term)

    def _skip_working(self) -> None:
        """Pass over the middle of `(2+5)×3=7×3=21`, as it is taught at school."""
        start = self._index
        if not (isinstance(self._sum(), Operation) and self.accept("=")):
            self._index = start
        elif not self.peek():
            raise Unreadable("missing_result")

    def _side(self) -> tuple[str, Term]:
        start = self._index
        term = self._sum()
        return "".join(self._tokens[start : self._index]), term

    def _sum(self) -> Term:
        term = self._product()
        while operator := self._sign(Operator.PLUS, Operator.MINUS):
            term = Operation(term, operator, self._product())
        return term

    def _product(self) -> Term:
        term = self._factor()
        while operator := self._sign(Operator.TIMES, Operator.DIVIDE):
            term = Operation(term, operator, self._factor())
        return term

    def _sign(self, *wanted: Operator) -> Operator | None:
        return next((operator for operator in wanted if self.accept(operator)), None)

    def _factor(self) -> Term:
        if not self.accept("("):
            return self._number()
        term = self._sum()
        if not self.accept(")"):
            raise Unreadable("unmatched_bracket")
        return term

    def _number(self) -> int:
        if self.accept(Operator.MINUS) and self.peek().isdigit():
            raise Illegal(Fault.NEGATIVE)
        token = self.peek()
        if not token.isdigit():
            raise Unreadable("missing_number")
        self._index += 1
        return int(token)
