"""Practice, and a pupil's own progress."""

from dados_server.play.players import Person
from dados_server.problem import Problem
from dados_server.sessions.base import answering_intent, intent
from dados_server.sessions.pupil.own_progress import OwnProgress, SoloActivity
from dados_server.sessions.pupil.practice_round import PracticeRound
from dados_server.sessions.pupil.state import PupilPart, PupilState
from dados_server.store import history

_MOST_DIGITS = 4


class PracticePart(PupilPart):
    """`LobbyPart` starts a round, goes on to its next question, and leaves it."""

    @intent
    async def start_puzzles(self) -> None:
        await start_activity(self._state, SoloActivity.PUZZLES)

    @intent
    async def show_progress(self) -> None:
        """It shows results, so it is refused during a game and during a question."""
        await start_activity(self._state, SoloActivity.PROGRESS)

    @intent
    async def accept_invitation(self, person_id: int) -> None:
        state = self._state
        person = next((each for each in state.people if each.id == person_id), None)
        if person is None or (activity := state.invitation) is None:
            raise Problem("stale_move")
        await start_activity(state, activity, person)

    @answering_intent
    async def answer_question(self, text: str) -> None:
        """An empty answer is no answer, so a held Enter costs nothing and earns nothing."""
        round_ = self._round()
        if not (digits := text.strip().removeprefix("=").strip()):
            return
        if not (digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS):
            raise Problem("only_the_result")
        await round_.reply(int(digits))

    @answering_intent
    async def dont_know(self) -> None:
        """The first time brings help, and the second time the result."""
        await self._round().reply(None)

    def _round(self) -> PracticeRound:
        self._state.require_active()
        if not isinstance(round_ := self._state.pastime, PracticeRound):
            raise Problem("stale_move")
        return round_


async def start_activity(
    state: PupilState, activity: SoloActivity, person: Person | None = None
) -> None:
    """At a shared keyboard it first asks who is meant, so that no work goes to the wrong child."""
    first, before = state.require_no_game(), state.pastime
    if isinstance(before, PracticeRound) and before.current and not before.may_go_on:
        raise Problem("finish_the_question")
    if person is None and len(state.people) > 1:
        state.pastime = activity
        return
    person, lobby, past = person or first, state.lobby, []
    await lobby.learners.wait_for(person)
    if isinstance(before, PracticeRound) and before.person is person:
        past = before.past  # Replaying their last games once is enough.
    elif person.pupil_id and activity is not SoloActivity.PROGRESS:
        past = await lobby.services.store.read(history.recent_turns, person.pupil_id)
    state.catch_up()
    if person.client is not state.client or state.game or state.pastime is not before:
        return  # The teacher has seated the pupil in the meantime.
    state.put_off_set_practice()
    if activity is SoloActivity.PROGRESS:
        state.pastime = OwnProgress(person)
    else:
        past = list(dict.fromkeys([*past, *person.recent_turns]))
        state.pastime = PracticeRound(
            lobby, person, past, only_puzzles=activity is SoloActivity.PUZZLES
        )
