"""A table at which the people at this keyboard take their turns."""

from abc import abstractmethod
from enum import Enum, auto
from functools import partial

from dados_server.i18n.coaching import hint
from dados_server.play.players import Person
from dados_server.play.table import PlayerMove, Table
from dados_server.problem import Problem
from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Kind
from dados_server.rules.dice import expressions
from dados_server.rules.errors import Unreadable
from dados_server.rules.moves import AskHint, GiveUp, Pass
from dados_server.rules.options import Level, Rule
from dados_server.rules.turn import HINT_RUNGS
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, seat_ink
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.table import advice
from dados_tui.canvas.screens.table.draft import Aim, Draft
from dados_tui.canvas.screens.table.watch import Note, WatchScreen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.capture_menu import paint_capture_menu
from dados_tui.canvas.widgets.figure import Marks
from dados_tui.canvas.widgets.key_bar import Command


class Saying(Enum):
    NEXT_STEP = auto()
    VERDICT = auto()
    HINT = auto()


class TurnScreen(WatchScreen[Visit]):
    """It turns keys into moves. Whether they are legal, and what they pay, is the table's word."""

    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table)
        self.saying = Saying.NEXT_STEP
        self._draft: tuple[object, Draft] | None = None

    @property
    @abstractmethod
    def mover(self) -> Person | None:
        """Whoever at this keyboard is on turn."""

    @property
    def calculating(self) -> bool:
        return self.mover is not None and self.turn.dice is not None

    @property
    def draft(self) -> Draft:
        """Each turn starts with a clean one."""
        turn = (self.turn.round, self.turn.seat)
        if self._draft is None or self._draft[0] != turn:
            self._draft, self.saying = (turn, Draft(self.turn)), Saying.NEXT_STEP
        return self._draft[1]

    def commands(self) -> list[Command]:
        if self.mover is None:
            return super().commands()
        if not self.calculating:
            return [Command(" ", self.translator("key.roll"), self.roll), *super().commands()]
        translator, options, draft = self.translator, self.table.game.options, self.draft
        may_sum = options.rule is Rule.SUM and draft.aim is Aim.FIGURE
        letters = [
            Command("s", translator("key.sum") if may_sum else "", self.start_sum),
            Command("p", translator("key.pass"), partial(self.submit, Pass())),
            Command("n", translator("key.give_up"), partial(self.submit, GiveUp())),
            Command("d", translator("key.hint") if options.hints else "", self.ask_hint),
            *super().commands(),
        ]
        # The n in a typed "vinte" must not give the turn up.
        return [
            Command("enter", "", self.confirm),
            *self._arrows(),
            *([] if draft.has_words else letters),
        ]

    def back(self) -> Command:
        """Esc undoes one step of the draft at a time before it leaves."""
        if self.calculating and (self.draft.text or self.draft.aim is not Aim.FIGURE):
            return Command("escape", self.translator("key.back"), self._undo)
        return self.leave()

    def leave(self) -> Command:
        return super().back()

    def type(self, key: str) -> None:
        if not self.calculating:
            if key.isdigit():
                raise Problem("roll_first" if self.mover else "not_your_turn")
        elif key == "+" and self.draft.pointing:
            self._pick_at_cursor()
        else:
            self.draft.type(key)

    async def roll(self) -> None:
        if self.mover:
            await self.table.roll(self.mover, self.table.version)

    async def submit(self, move: PlayerMove) -> None:
        if self.mover:
            await self.table.submit(self.mover, self.table.version, move)

    def start_sum(self) -> None:
        assert self.turn.dice
        self.table.game.position.require_sum_allowed(self.turn.dice)
        if self.draft.aim is Aim.FIGURE:
            self.draft.aim_at(Aim.TARGET)
        self.saying = Saying.NEXT_STEP

    async def ask_hint(self) -> None:
        if self.turn.hints < HINT_RUNGS:
            await self.submit(AskHint())
        self.saying = Saying.HINT

    async def confirm(self) -> None:
        draft = self.draft
        if draft.pointing:
            self._pick_at_cursor()
            return
        if (
            self.level is Level.GUIDED
            and self.turn.best.kind is Kind.SUM
            and draft.aim is Aim.FIGURE
        ):
            draft.aim = Aim.TARGET  # the screen has just said that a sum is due
        if (move := draft.move(self.turn, self.level)) is None:
            return
        try:
            await self.submit(move)
        except Unreadable as problem:
            if problem.code != "missing_result" or not draft.add_equals():
                raise
        else:
            if self.calculating and self.draft is draft:
                draft.go_on_from_attempt(self.turn, self.level)
                self.saying = Saying.NEXT_STEP if self._picking else Saying.VERDICT

    def note(self) -> Note:
        if not self.calculating:
            return super().note()
        draft, position = self.draft, self.table.game.position
        if self.saying is Saying.HINT and self.turn.hints:
            return Note(hint(self.translator, position, self.turn), ACCENT)
        if self.saying is Saying.VERDICT:
            return advice.verdict(self.translator, position, self.turn, self.level)
        return advice.next_step(self.translator, position, self.turn, self.level, draft)

    def marks(self) -> dict[int, Marks]:
        marks = super().marks()
        if self._picking:
            game, draft = self.table.game, self.draft
            for number in filter(game.position.is_free, draft.picks):
                marks[number] = Marks(self.turn.seat, "+")
            if draft.cursor is not None:
                number = game.board.figures[draft.cursor].number
                marks[number] = marks.get(number, Marks())._replace(cursor=True)
        return marks

    def paint_board(self, area: Canvas) -> None:
        self.board_view.paint(area, self.marks(), self._pick if self._picking else None)

    def paint_menu(self, area: Canvas) -> None:
        if not self.calculating:
            super().paint_menu(area)
            return
        assert self.turn.dice
        shown = self.turn.target if self._picking else self.draft.question(self.turn, self.level)
        row = expressions(self.turn.dice).index(shown) if isinstance(shown, Expression) else None
        click = None if self._picking else self._choose_row
        paint_capture_menu(area, self.table.game.position, self.turn, self.level, row, click)

    def paint_prompt(self, row: Canvas) -> None:
        if self.mover is None:
            super().paint_prompt(row)
            return
        turn, draft = self.turn, self.draft
        call = f" {self.translator('play.your_turn', name=self.mover.name)} "
        field = row.area(row.write(0, 0, call, seat_ink(turn.seat)) + 1, 0)
        if turn.dice is None:
            field.write(0, 0, self.translator("play.press_to_roll"), ACCENT)
            row.on_click(self.roll)
            return
        prefix = ""
        if self._picking and turn.target:
            prefix = f"{turn.target.value} = "
        elif question := draft.question(turn, self.level):
            prefix = f"{spaced(question)} = {draft.given_result(turn, self.level) or ''}"
        enter = " Enter "
        draft.entry.paint(field.area(0, 0, min(field.width - len(enter), 70)), prefix)
        button = field.area(min(field.width - len(enter), 70), 0, len(enter))
        button.write(0, 0, enter, ACCENT)
        button.on_click(self._confirm_by_mouse)

    @property
    def _picking(self) -> bool:
        return self.calculating and self.draft.aim is Aim.ADDENDS

    def _arrows(self) -> list[Command]:
        if self._picking:
            across = self.board_view.grid.columns
            steps = {"left": -1, "right": 1, "up": -across, "down": across}
            point = partial(self.draft.point, figures=len(self.table.game.board.figures))
            return [Command(key, "", partial(point, step)) for key, step in steps.items()]
        if self.level is Level.FREE:
            return []
        rows = {"up": self.draft.row - 1, "down": self.draft.row + 1}
        return [Command(key, "", partial(self._choose_row, row)) for key, row in rows.items()]

    def _choose_row(self, row: int) -> None:
        assert self.turn.dice
        self.draft.choose_row(row % len(expressions(self.turn.dice)))

    def _pick_at_cursor(self) -> None:
        self._pick(self.table.game.board.figures[self.draft.cursor or 0].number)

    def _pick(self, number: int) -> None:
        self.draft.pointing = False
        if number not in self.draft.picks:
            self.table.game.position.require_free(number)
        self.draft.toggle(number)

    async def _confirm_by_mouse(self) -> None:
        self.draft.pointing = False
        await self.confirm()

    def _undo(self) -> None:
        self.draft.undo()
        self.saying = Saying.NEXT_STEP
