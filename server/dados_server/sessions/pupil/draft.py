"""What a player has chosen, typed and picked so far in a turn. Confirming makes it a move."""

import re
from collections.abc import Collection

from dados_server.problem import Problem
from dados_server.rules.attempts import require_allowed
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.captures import Position
from dados_server.rules.dice import expressions, results
from dados_server.rules.errors import Illegal, Unreadable
from dados_server.rules.moves import Answer, CaptureSum
from dados_server.rules.notation import LONGEST_TEXT, read_addends
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_server.sessions.capture_menu import is_built
from dados_server.sessions.pupil.letter_keys import Key, split_request
from dados_server.sessions.pupil.views import Aim

_SPELLINGS = str.maketrans("xX*[]\\", "×××():")


class Draft:
    """Whatever is typed goes in, since dropping a minus would turn 5-3 into 53."""

    def __init__(self, turn: Turn, ops: str) -> None:
        self._ops = ops
        self.aim = Aim.ADDENDS if turn.target else Aim.FIGURE
        self.typed = ""
        self.request: Key | None = None  # A letter after the text, which waits to be confirmed.
        self.chosen: Expression | None = None  # In the menu or the builder.
        self._chosen_now = False  # The pupil has chosen it since the last attempt.
        self._sum_just_begun = False
        self._off_menu = turn.first_step is not None
        self.retry: Expression | Step | None = None  # What a bare number answers, off the menu.

    @property
    def text(self) -> str:
        return self.typed.strip()

    @property
    def is_number(self) -> bool:
        return self.text.isascii() and self.text.isdigit()

    @property
    def is_bare(self) -> bool:
        """Whether the field holds at most a result, and no calculation of its own."""
        return not self.text or self.is_number

    @property
    def has_words(self) -> bool:
        return any(character.isalpha() for character in self.text)

    @property
    def picks(self) -> list[int]:
        if self.aim is not Aim.ADDENDS:
            return []
        return [int(digits) for digits in re.findall("[0-9]+", self.text.partition("=")[0])]

    def write(self, text: str, requests: Collection[Key] = ()) -> None:
        text = text[:LONGEST_TEXT].translate(_SPELLINGS).lstrip()
        self.typed, self.request = split_request(text, requests)
        if self._sum_just_begun and self.has_words:
            self.aim = Aim.FIGURE  # The S was the start of a word, such as "seis".
        self._sum_just_begun = False

    def choose(self, calculation: Expression) -> None:
        self.chosen, self._off_menu, self.retry = calculation, False, None
        self._chosen_now = True
        self.write(self.typed if self.is_number else "")

    def toggle(self, number: int) -> None:
        picks = self.picks
        picks = [each for each in picks if each != number] if number in picks else [*picks, number]
        self.typed, self.request = "".join(f"{each}+" for each in picks), None

    def aim_at(self, aim: Aim) -> None:
        self.aim, self.typed, self.request = aim, "", None

    def begin_sum(self) -> None:
        if self.aim is Aim.FIGURE:
            self.aim_at(Aim.TARGET)
            self._sum_just_begun = True

    def undo(self) -> None:
        earlier = Aim.TARGET if self.aim is Aim.ADDENDS else Aim.FIGURE
        self.aim_at(self.aim if self.text else earlier)

    def go_on_from_attempt(self, turn: Turn, level: Level) -> None:
        """A corrected result must be judged against the calculation that it corrects."""
        attempt = turn.attempts[-1]
        settled = self.aim is Aim.TARGET and attempt.right and attempt.expression is not None
        self.aim_at(Aim.ADDENDS if settled else self.aim)
        self.retry = attempt.expression if attempt.right else attempt.step or attempt.expression
        self._off_menu = True
        if isinstance(self.retry, Expression) and level is not Level.FREE:
            as_built = self.chosen if self.chosen and self.chosen.standard() == self.retry else None
            self.choose(as_built or self.retry)
        self._chosen_now = False

    def question(self, turn: Turn, level: Level) -> Expression | Step | None:
        """What a bare number is the result of. None while a calculation is being written."""
        if turn.dice is None or self.aim is Aim.ADDENDS or not self.is_bare:
            return None
        if self._off_menu or level is Level.FREE:
            return self.retry
        menu = expressions(turn.dice, self._ops)
        if level is not Level.GUIDED:
            return self.chosen or menu[0]
        # Nothing is chosen at first, or Enter alone would play the turn. Typing a result chooses.
        chosen = [self.chosen] if self.chosen else []
        typed = [each for each in (*chosen, *menu) if str(each.value) == self.text]
        return next(iter(typed or chosen), None)

    def built(self, position: Position, turn: Turn, level: Level) -> Expression | None:
        """What the builder shows. None at a table with no builder, and while figures are picked."""
        if turn.dice is None or self.aim is Aim.ADDENDS or not is_built(self._ops, level):
            return None
        return self.chosen or position.expressions(turn.dice)[0]

    def given_result(self, turn: Turn, level: Level) -> int | None:
        """What confirming alone answers: a result on show, or a target already worked out."""
        question = self.question(turn, level)
        if self.text or not isinstance(question, Expression) or question.fault:
            return None
        known = self.aim is Aim.TARGET and question.standard() in turn.worked_out
        return question.value if known or level is Level.GUIDED else None

    def fits_another_row(self, turn: Turn, level: Level) -> bool:
        """Whether the number typed is wrong for the chosen calculation, and right for another."""
        question = self.question(turn, level)
        if not (turn.dice and self.is_number and question and not self._off_menu):
            return False
        if self._chosen_now or (self.chosen and is_built(self._ops, level)):
            return False  # It was chosen on purpose, and ignoring brackets gives another row too.
        return int(self.text) in results(turn.dice, self._ops) - {question.value}

    def move(self, turn: Turn, level: Level) -> Answer | CaptureSum | None:
        """None if there is nothing to play yet. It raises if the text cannot be a move."""
        self._require_readable()
        if self.aim is Aim.ADDENDS:
            return self._sum(turn) if self.text else None
        if (typed := self.text or self.given_result(turn, level)) is None:
            return None
        question = self.question(turn, level)
        if question is None and self.is_number:
            in_menu = level is Level.GUIDED and not self._off_menu
            raise Problem("not_a_result" if in_menu else "result_alone", number=self.text)
        text = f"{question}={typed}" if question else self.text
        return Answer(text, for_sum=self.aim is Aim.TARGET)

    def add_equals(self, turn: Turn, position: Position) -> None:
        """The calculation lacks its result. One with the wrong dice is not worth working out."""
        if self.text.endswith("="):
            raise Unreadable("missing_result")
        assert turn.dice
        try:
            require_allowed(self.text, turn.dice, turn.first_step, self._ops)
        except Illegal as refusal:
            adds_figures = position.allows_sum(turn.dice) and re.fullmatch("[0-9+ ]+", self.text)
            if refusal.code == "wrong_dice" and adds_figures:
                raise Problem("target_first") from None
            raise
        self.typed = f"{self.text}="

    def _sum(self, turn: Turn) -> CaptureSum:
        """A total after the figures must be the target, so that it cannot be used to try totals."""
        figures, _, total = self.text.partition("=")
        numbers = read_addends(figures)
        assert turn.target
        if total.strip() not in ("", str(turn.target.value)):
            raise Problem("total_is_not_target", target=turn.target.value)
        return CaptureSum(numbers)

    def _require_readable(self) -> None:
        """The notation's own messages would miss the point of these."""
        if self.has_words:
            if not any(map(str.isdigit, self.text)):
                self.typed = ""  # Or the digits would be typed on to the word.
            raise Problem("number_in_words")
        if self.aim is Aim.ADDENDS:
            return  # Figures may be separated by spaces or commas.
        if re.fullmatch(r"[0-9]+( +[0-9]+)+", self.text):
            raise Problem("numbers_apart")
        if re.fullmatch(r"[^=]*[0-9][.,][0-9].*|[^=]*= *[0-9]+[.,][0-9]+", self.text):
            raise Problem("no_decimals")
