"""The intents of a turn, in a game or in a puzzle."""

from dados_server.problem import Problem
from dados_server.sessions.base import answering_intent, intent
from dados_server.sessions.pupil.own_turn import OwnTurn
from dados_server.sessions.pupil.state import PupilPart


class TurnPart(PupilPart):
    @intent
    async def roll(self, by_enter: bool = False) -> None:
        turn, late = self._turn(), self._state.waiting_work.late
        if not (late and (late.takes_enter() if by_enter else late.takes_space())):
            await turn.roll()

    @intent
    async def write(self, text: str) -> None:
        """`text` is all that stands in the answer field.

        With no dice to work on, a digit is refused with the reason, and a letter is ignored.
        """
        state, has_digits = self._state, any(map(str.isdigit, text))
        if state.puzzle and state.puzzle.answered:
            return
        if not (state.puzzle or state.own_turn or has_digits):
            return
        turn = self._turn()
        if late := state.waiting_work.late:
            late.take_text(text)
        elif turn.table.game.turn.dice or has_digits:
            turn.write(text)

    @intent
    async def choose_row(self, row: int) -> None:
        self._turn().choose_row(row)

    @intent
    async def build(self, part: int, option: int) -> None:
        """Change one part of the calculation in the builder."""
        self._turn().build(part, option)

    @intent
    async def start_sum(self) -> None:
        self._turn().start_sum()

    @intent
    async def pick(self, number: int) -> None:
        """Add a figure to the sum, or take it out again."""
        self._turn().pick(number)

    @intent
    async def undo(self) -> None:
        self._turn().undo()

    @answering_intent
    async def confirm(self) -> None:
        turn, late = self._turn(), self._state.waiting_work.late
        if not (late and late.takes_enter()):
            await turn.confirm()

    @answering_intent
    async def choose_option(self, option: int) -> None:
        """Say which of the coach's options comes first, as typing its letter would."""
        await self._turn().choose_option(option)

    @answering_intent
    async def ask_hint(self) -> None:
        await self._turn().ask_hint()

    @intent
    async def keep_thinking(self) -> None:
        """The player did something that changes nothing, and so is not idle."""
        self._turn()

    @intent
    async def offer_pass(self) -> bool:
        """Pass at once if nothing else could be done. True means that it has to be confirmed."""
        turn = self._turn()
        if turn.pass_may_cost():
            return True
        await turn.pass_turn()
        return False

    @intent
    async def pass_turn(self, turn_number: int) -> None:
        await self._turn(turn_number).pass_turn()

    @intent
    async def give_up(self, turn_number: int) -> None:
        await self._turn(turn_number).give_up()

    def _turn(self, number: int | None = None) -> OwnTurn:
        """With `number`, a question that stayed open too long cannot cost a later turn."""
        state = self._state
        state.require_active()
        turn = state.puzzle.turn if state.puzzle else state.own_turn
        if turn is None or not turn.goes_on:
            raise Problem("not_your_turn")
        if number not in (None, turn.number):
            raise Problem("stale_move")
        turn.table.note_key()
        return turn
