"""The intents of working an opponent's roll. Each names the roll, and is dropped if it is late."""

from functools import partial

from dados_server.sessions.base import answering_intent, intent
from dados_server.sessions.pupil.alongside import Alongside
from dados_server.sessions.pupil.state import PupilPart
from dados_server.store.practice import Source


class AlongsidePart(PupilPart):
    @intent
    async def write(self, roll: int, text: str) -> None:
        if work := self._work(roll):
            work.write(text)
        elif late := self._state.waiting_work.late:
            late.take_text(text)

    @intent
    async def choose_row(self, roll: int, row: int) -> None:
        if work := self._work(roll):
            work.turn.choose_row(row)

    @intent
    async def build(self, roll: int, part: int, option: int) -> None:
        if work := self._work(roll):
            work.turn.build(part, option)

    @answering_intent
    async def choose_option(self, roll: int, option: int) -> None:
        if work := self._work(roll):
            await work.turn.choose_option(option)

    @intent
    async def undo(self, roll: int) -> None:
        if work := self._work(roll):
            asked = work.turn.coach.question
            work.turn.undo()
            if not asked:
                self._state.waiting_work.move_on()

    @answering_intent
    async def confirm(self, roll: int) -> None:
        if (work := self._work(roll)) is None:
            if late := self._state.waiting_work.late:
                late.takes_enter()
            return
        await work.turn.confirm()
        if not work.solved or work is not self._state.waiting_work.current:
            return  # Work that has been closed meanwhile has been recorded too.
        await work.finish(partial(self._state.lobby.learners.record, work.person, Source.ALONGSIDE))
        self._state.waiting_work.move_on()

    @intent
    async def hurry(self, roll: int) -> None:
        """Lets a robot that is waiting for this pupil play."""
        if (work := self._work(roll)) and work.may_hurry:
            work.is_hurried = True

    def _work(self, roll: int) -> Alongside | None:
        state = self._state
        state.require_active()
        now, work = state.school.services.clock(), state.waiting_work.current
        if work is None or work.roll != roll:
            return None
        work.touched_at = now
        return work
