"""What a player has chosen, typed and picked so far in a turn. It becomes a move on Enter."""

import re
from enum import Enum, auto

from dados_server.rules.dice import Expression, expressions
from dados_server.rules.moves import Answer, CaptureSum
from dados_server.rules.notation import LONGEST_TEXT, read_addends
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.widgets.entry import Entry

_SYMBOLS = {**dict.fromkeys("xX*×", "×"), **{key: key for key in "0123456789+()=,; "}}


class Aim(Enum):
    FIGURE = auto()  # a result that is a free figure
    TARGET = auto()  # the result that a sum will make
    ADDENDS = auto()  # the figures of that sum


class Draft:
    def __init__(self, turn: Turn) -> None:
        self.aim = Aim.ADDENDS if turn.target else Aim.FIGURE
        self.entry = Entry(LONGEST_TEXT)
        self.row = 0  # in the capture menu
        self.in_steps = turn.first_step is not None  # so a bare number is not the menu's result
        self.cursor: int | None = None  # a figure's place on the board
        self.pointing = False  # the cursor has moved since the last pick

    @property
    def picks(self) -> list[int]:
        return [int(digits) for digits in re.findall(r"\d+", self.entry.text.partition("=")[0])]

    def type(self, key: str) -> None:
        self.entry.type(_SYMBOLS.get(key, key if len(key) > 1 else ""))
        self.pointing = False

    def aim_at(self, aim: Aim) -> None:
        self.aim, self.entry.text, self.pointing = aim, "", False

    def choose_row(self, row: int) -> None:
        self.row, self.in_steps = row, False
        if not self.entry.text.strip().isdigit():
            self.entry.text = ""

    def toggle(self, number: int) -> None:
        picks = self.picks
        picks = [each for each in picks if each != number] if number in picks else [*picks, number]
        self.entry.text, self.pointing = "".join(f"{each}+" for each in picks), False

    def chosen(self, turn: Turn, level: Level) -> Expression | None:
        """The menu's expression, unless the player is writing a calculation of their own."""
        text = self.entry.text.strip()
        if turn.dice is None or level is Level.FREE or self.in_steps or self.aim is Aim.ADDENDS:
            return None
        if text and not text.isdigit():
            return None
        menu = expressions(turn.dice)
        if level is Level.GUIDED and text != str(menu[self.row].value):
            # The results are on show, so typing one of them chooses it.
            return next((each for each in menu if str(each.value) == text), menu[self.row])
        return menu[self.row]

    def move(self, turn: Turn, level: Level) -> Answer | CaptureSum | None:
        text = self.entry.text.strip()
        if self.aim is Aim.ADDENDS:
            return CaptureSum(read_addends(text)) if text else None
        if (expression := self.chosen(turn, level)) and (text or level is Level.GUIDED):
            text = f"{expression}={text or expression.value}"
        return Answer(text, for_sum=self.aim is Aim.TARGET) if text else None
