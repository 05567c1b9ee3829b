"""The intents of a turn, in a game or in practice."""

from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.pupil.own_turn import OwnTurn
from dados_server.sessions.pupil.state import PupilPart


class TurnPart(PupilPart):
    @intent
    async def roll(self, by_enter: bool = False) -> None:
        turn = self._turn()
        if not self._is_late_key(is_enter=by_enter, is_space=not by_enter):
            await turn.roll()

    @intent
    async def write(self, text: str) -> None:
        """`text` is all that stands in the answer field."""
        turn = self._turn()
        if not self._is_late_key():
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

    @intent
    async def confirm(self) -> None:
        turn = self._turn()
        if not self._is_late_key(is_enter=True):
            await turn.confirm()

    @intent
    async def choose_option(self, option: int) -> None:
        """Say which of the coach's options comes first, as typing its letter would."""
        await self._turn().choose_option(option)

    @intent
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

    def _is_late_key(self, *, is_enter: bool = False, is_space: bool = False) -> bool:
        """It was meant for the opponent's roll, which has just given way to this turn."""
        now = self._state.school.services.clock()
        return self._state.waiting_work.drops_late_key(now, is_enter=is_enter, is_space=is_space)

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
