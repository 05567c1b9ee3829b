"""One person's turn, from the roll to the move that ends it. Games and puzzles share it."""

from enum import Enum, auto

from dados_server.play.players import Person
from dados_server.play.table import PlayerMove, Table
from dados_server.problem import Problem
from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Kind, Position
from dados_server.rules.dice import Dice
from dados_server.rules.errors import Illegal, Unreadable
from dados_server.rules.moves import (
    Answer,
    AskHint,
    CaptureSum,
    GiveUp,
    MissSum,
    Pass,
)
from dados_server.rules.options import Level, Rule
from dados_server.rules.turn import HINT_RUNGS, MOST_WRONG_SUMS, Turn, play
from dados_server.sessions.capture_menu import menu_calculations
from dados_server.sessions.notes import Guidance, Tone, note
from dados_server.sessions.pupil import coaching, letter_keys
from dados_server.sessions.pupil.builder import rebuilt
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.pupil.draft_view import draft_view
from dados_server.sessions.pupil.letter_keys import Key, TurnKeys
from dados_server.sessions.pupil.questioning import Questioning
from dados_server.sessions.pupil.views import Aim, DraftView
from dados_server.sessions.table_view import TableView, table_view


class _GuidanceKind(Enum):
    """What the guidance under the board is about."""

    NEXT_STEP = auto()
    VERDICT = auto()
    HINT = auto()
    WHICH_CALCULATION = auto()


class OwnTurn:
    """It makes moves out of a draft. Whether they are legal is for the table to say."""

    def __init__(self, table: Table, person: Person, *, alongside: bool = False) -> None:
        self.table = table
        self.person = person
        self._alongside = alongside  # An opponent's roll has no sums, hints or passes.
        self.number = len(table.game.history)
        self.draft = Draft(table.game.turn, table.game.options.ops)
        # A hint that was given before a drop or a restart is shown again.
        self._guidance_kind = (
            _GuidanceKind.HINT if table.game.turn.hints else _GuidanceKind.NEXT_STEP
        )
        self._asked_about = ""
        self.coach = Questioning(table, person)
        if self.coach.question:  # So is the coach's question.
            self.draft.go_on_from_attempt(self._turn, self._level)

    @property
    def goes_on(self) -> bool:
        table = self.table
        same_turn = table.running and len(table.game.history) == self.number
        return same_turn and table.on_turn is self.person

    @property
    def has_news(self) -> bool:
        """Whether the guidance is about something that the player did, and so must not give way."""
        return bool(self.draft.request) or self._guidance_kind is not _GuidanceKind.NEXT_STEP

    def table_view(self) -> TableView:
        return table_view(self.table, self._level, worked_out=self._turn.worked_out)

    def draft_view(self) -> DraftView:
        view = draft_view(self.draft, self.table.game, self._keys)
        return self.coach.shown_in(view, self.draft)

    def guidance(self) -> Guidance:
        position, turn = self._position, self._turn
        if turn.dice is None:
            return Guidance()
        if self.draft.request is Key.HINT and not position.options.hints:
            return Guidance((note("problem.no_hints_here"),))
        if request := self.draft.request:
            return letter_keys.ask_to_confirm(request)
        if asking := self.coach.guidance():
            return asking
        match self._guidance_kind:
            case _GuidanceKind.HINT:
                return coaching.hint(position, turn)
            case _GuidanceKind.VERDICT:
                return coaching.verdict(position, turn, self._level)
            case _GuidanceKind.WHICH_CALCULATION:
                return Guidance((note("play.which", number=self._asked_about),), Tone.TIP)
        return coaching.next_step(position, turn, self._level, self.draft)

    async def roll(self) -> None:
        await self.table.roll(self.person, self.table.version)

    def write(self, text: str) -> None:
        self._dice()
        self.draft.write(text, self._keys.requests)
        if self._guidance_kind is _GuidanceKind.WHICH_CALCULATION:
            self._guidance_kind = _GuidanceKind.NEXT_STEP

    def choose_row(self, row: int) -> None:
        self._dice()
        menu = menu_calculations(self._position, self._turn, self._level)
        if menu and self.draft.aim is not Aim.ADDENDS:
            self._choose(menu[row % len(menu)])

    def build(self, part: int, option: int) -> None:
        dice, ops = self._dice(), self._position.options.ops
        if built := self.draft.built(self._position, self._turn, self._level):
            self._choose(rebuilt(dice, ops, built, part, option))

    def start_sum(self) -> None:
        self._position.require_sum_allowed(self._dice())
        self._skip_question()
        self.draft.begin_sum()
        self._guidance_kind = _GuidanceKind.NEXT_STEP

    def pick(self, number: int) -> None:
        if self.draft.aim is not Aim.ADDENDS:
            raise Problem("target_first")
        if number not in self.draft.picks:
            self._position.require_free(number)
        self.draft.toggle(number)

    def undo(self) -> None:
        if self.coach.question or self.coach.drawing(self.draft):
            self.coach.skip()
            self._leave_question()
        elif self.draft.request:
            self.draft.request = None
        else:
            self.draft.undo()
            self._guidance_kind = _GuidanceKind.NEXT_STEP

    async def ask_hint(self) -> None:
        self.draft.request = None
        if self._turn.hints < HINT_RUNGS:
            await self._submit(AskHint())
        self._skip_question()
        self._guidance_kind = _GuidanceKind.HINT

    def pass_may_cost(self) -> bool:
        """Whether a sum might pay instead, as far as the player knows. It raises for no pass."""
        play(self._turn, self._position, Pass())
        told_to_pass = self._level is Level.GUIDED and self._turn.best.kind is Kind.PASS
        return self._position.options.rule is not Rule.PASS and not told_to_pass

    async def pass_turn(self) -> None:
        await self._submit(Pass())

    async def give_up(self) -> None:
        await self._submit(GiveUp())

    async def confirm(self) -> None:
        self._dice()
        draft, turn, level = self.draft, self._turn, self._level
        if draft.request is Key.HINT:
            await self.ask_hint()
            return
        if draft.request is Key.DONT_KNOW:
            self.undo()  # To the coach's question, "I don't know" costs only the question.
            return
        if await self.coach.take(draft.text):
            self._leave_question()
            return
        if (question := draft.question(turn, level)) and question.fault:
            # It has no result to wait for, and a guess must not answer the next calculation.
            draft.write("")
            raise Illegal(question.fault)
        if (move := self._move()) is None:
            return
        if draft.fits_another_row(turn, level) and self._asked_about != draft.text:
            # The pupil may have calculated well, and only forgotten to choose the row.
            self._asked_about, self._guidance_kind = draft.text, _GuidanceKind.WHICH_CALCULATION
            return
        try:
            await self._submit(move)
        except Unreadable as problem:
            if problem.code != "missing_result":
                raise
            draft.add_equals(turn, self._position)
            return
        except Illegal as refusal:
            if refusal.code == "sum_misses_target" and isinstance(move, CaptureSum):
                await self._record_wrong_sum(move.numbers)
                raise Problem(refusal.code, target=refusal.values["target"]) from None
            if refusal.code == "figure_taken" and isinstance(move, Answer) and draft.is_number:
                draft.write("")  # Or the next calculation's result would be typed on to it.
            raise
        if self.goes_on:
            draft.go_on_from_attempt(self._turn, level)
            is_picking = draft.aim is Aim.ADDENDS
            self._guidance_kind = _GuidanceKind.NEXT_STEP if is_picking else _GuidanceKind.VERDICT

    async def choose_option(self, option: int) -> None:
        await self.coach.choose(option)
        self._leave_question()

    def _skip_question(self) -> None:
        if self.coach.question:
            self.draft.write("")  # It was meant for the coach, and must not answer the turn.
        self.coach.skip()

    def _leave_question(self) -> None:
        self.draft.write("")
        self._guidance_kind = _GuidanceKind.VERDICT

    async def _record_wrong_sum(self, numbers: tuple[int, ...]) -> None:
        """The same sum again, as from a held Enter, is not a new mistake."""
        recorded = [set(each.numbers) for each in self._turn.wrong_sums]
        if set(numbers) not in recorded and len(recorded) < MOST_WRONG_SUMS:
            await self._submit(MissSum(numbers))

    @property
    def _turn(self) -> Turn:
        return self.table.game.turn

    @property
    def _level(self) -> Level:
        return self.table.game.levels[self._turn.seat]

    @property
    def _position(self) -> Position:
        return self.table.game.position

    @property
    def _keys(self) -> TurnKeys:
        return letter_keys.turn_keys(
            self._position.options,
            asked=self.coach.question is not None,
            alongside=self._alongside,
            in_a_sum=self.draft.aim is not Aim.FIGURE,
        )

    def _dice(self) -> Dice:
        if self._turn.dice is None:
            raise Problem("roll_first")
        return self._turn.dice

    def _choose(self, calculation: Expression) -> None:
        self._skip_question()
        self.draft.choose(calculation)
        if self._guidance_kind is _GuidanceKind.VERDICT and not self._turn.attempts[-1].right:
            # "It is not 35" may be untrue of this calculation.
            self._guidance_kind = _GuidanceKind.NEXT_STEP

    def _move(self) -> PlayerMove | None:
        sum_is_due = self._turn.best.kind is Kind.SUM and not self._position.has_single(
            self._dice()
        )
        if sum_is_due and self._level is Level.GUIDED and self.draft.aim is Aim.FIGURE:
            self.draft.aim = Aim.TARGET  # The guidance has just said so, and S is not needed.
        return self.draft.move(self._turn, self._level)

    async def _submit(self, move: PlayerMove) -> None:
        await self.table.submit(self.person, self.table.version, move)
