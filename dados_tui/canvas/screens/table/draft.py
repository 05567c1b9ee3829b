"""What a player has chosen, typed and picked so far in a turn. It becomes a move on Enter."""

import re
from enum import Enum, auto

from dados_server.rules.calculations import Expression, Step
from dados_server.rules.dice import expressions
from dados_server.rules.moves import Answer, CaptureSum
from dados_server.rules.notation import LONGEST_TEXT, read_addends
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.canvas.widgets.entry import Entry

_SPELLINGS = {"x": "×", "X": "×", "*": "×", "[": "(", "]": ")"}


class Aim(Enum):
    FIGURE = auto()  # a result that is a free figure
    TARGET = auto()  # the result that a sum will make
    ADDENDS = auto()  # the figures of that sum


class Draft:
    """Whatever is typed goes in: dropping a minus would turn 5-3 into 53."""

    def __init__(self, turn: Turn) -> None:
        self.aim = Aim.ADDENDS if turn.target else Aim.FIGURE
        self.entry = Entry(LONGEST_TEXT)
        self.row = 0  # in the capture menu
        self.off_menu = turn.first_step is not None
        self.again: Expression | Step | None = None  # off the menu, what a bare number answers
        self.cursor: int | None = None  # a figure's place on the board
        self.pointing = False  # the cursor has moved since the last pick

    @property
    def text(self) -> str:
        return self.entry.text.strip()

    @property
    def picks(self) -> list[int]:
        return [int(digits) for digits in re.findall("[0-9]+", self.text.partition("=")[0])]

    @property
    def has_words(self) -> bool:
        return any(character.isalpha() for character in self.text)

    def type(self, key: str) -> None:
        self.entry.type(_SPELLINGS.get(key, key))
        self.pointing = False

    def add_equals(self) -> bool:
        """Whether there was a calculation that lacked one."""
        lacks_one = not (self.text.endswith("=") or self.text.isdigit())
        if lacks_one:
            self.entry.text = f"{self.text}="
        return lacks_one

    def choose_row(self, row: int) -> None:
        self.row, self.off_menu, self.again = row, False, None
        if not self.text.isdigit():
            self.entry.text = ""

    def point(self, step: int, figures: int) -> None:
        if self.cursor is None:
            self.cursor = 0
        elif 0 <= self.cursor + step < figures:
            self.cursor += step
        self.pointing = True

    def toggle(self, number: int) -> None:
        picks = self.picks
        picks = [each for each in picks if each != number] if number in picks else [*picks, number]
        self.entry.text = "".join(f"{each}+" for each in picks)

    def aim_at(self, aim: Aim) -> None:
        self.aim, self.entry.text, self.pointing = aim, "", False

    def undo(self) -> None:
        earlier = Aim.TARGET if self.aim is Aim.ADDENDS else Aim.FIGURE
        self.aim_at(self.aim if self.text else earlier)

    def go_on_from_attempt(self, turn: Turn, level: Level) -> None:
        """A corrected result must be judged against the calculation that it corrects."""
        attempt = turn.attempts[-1]
        settled = self.aim is Aim.TARGET and attempt.right and attempt.expression is not None
        self.aim_at(Aim.ADDENDS if settled else self.aim)
        if attempt.right:
            self.again = attempt.expression
        else:
            self.again = attempt.step or attempt.expression
        self.off_menu = True
        if isinstance(self.again, Expression) and turn.dice and level is not Level.FREE:
            self.choose_row(expressions(turn.dice).index(self.again))

    def question(self, turn: Turn, level: Level) -> Expression | Step | None:
        """What a bare number is the result of. None while a calculation is being written."""
        if turn.dice is None or self.aim is Aim.ADDENDS or (self.text and not self.text.isdigit()):
            return None
        if self.off_menu or level is Level.FREE:
            return self.again
        menu = expressions(turn.dice)
        if level is Level.GUIDED and self.text != str(menu[self.row].value):
            # The results are on show, so typing one of them chooses it.
            return next((each for each in menu if str(each.value) == self.text), menu[self.row])
        return menu[self.row]

    def given_result(self, turn: Turn, level: Level) -> int | None:
        """What Enter alone answers: a result on show, or a target already worked out."""
        question = self.question(turn, level)
        if self.text or not isinstance(question, Expression):
            return None
        known = self.aim is Aim.TARGET and question in turn.worked_out
        return question.value if known or level is Level.GUIDED else None

    def move(self, turn: Turn, level: Level) -> Answer | CaptureSum | None:
        if self.aim is Aim.ADDENDS:
            return CaptureSum(read_addends(self.text)) if self.text else None
        if not (typed := self.text or self.given_result(turn, level)):
            return None
        question = self.question(turn, level)
        text = f"{question}={typed}" if question else self.text
        return Answer(text, for_sum=self.aim is Aim.TARGET)
