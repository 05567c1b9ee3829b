"""Practice, the guided first game, and a pupil's own progress."""

from dados_server.play.players import Person
from dados_server.problem import Problem
from dados_server.rules.turn import Turn
from dados_server.sessions.base import answering_intent, intent
from dados_server.sessions.pupil.own_progress import OwnProgress, SoloActivity
from dados_server.sessions.pupil.practice_round import PracticeRound
from dados_server.sessions.pupil.puzzles import FirstGame
from dados_server.sessions.pupil.state import PupilPart
from dados_server.store import history


class PracticePart(PupilPart):
    """`LobbyPart.end_pastime` leaves any of these."""

    @intent
    async def start_practice(self) -> None:
        """A round of what the teacher has set, or else of what the pupil needs most."""
        await self._start(SoloActivity.PRACTICE)

    @intent
    async def start_first_game(self) -> None:
        state = self._state
        classic = state.school.shelf.load("classico")
        state.pastime = FirstGame(state.school.services, state.require_no_game(), classic)

    @intent
    async def start_puzzles(self) -> None:
        await self._start(SoloActivity.PUZZLES)

    @intent
    async def show_progress(self) -> None:
        """It shows results, so it is refused during a game and during a question."""
        await self._start(SoloActivity.PROGRESS)

    @intent
    async def accept_invitation(self, person_id: int) -> None:
        state = self._state
        person = next((each for each in state.people if each.id == person_id), None)
        if person is None or (activity := state.invitation) is None:
            raise Problem("stale_move")
        await self._start(activity, person)

    @intent
    async def write_answer(self, text: str) -> None:
        """`text` is all that stands in a quick question's field."""
        self._round().write(text)

    @answering_intent
    async def confirm_answer(self) -> None:
        await self._round().confirm()

    @answering_intent
    async def dont_know(self) -> None:
        """The first time brings help, and the second time the result."""
        await self._round().reply(None)

    @intent
    async def next_exercise(self) -> None:
        """Goes on from a question or a puzzle that has been answered."""
        state = self._state
        state.require_active()
        match state.pastime:
            case PracticeRound(may_go_on=True) as practice:
                practice.go_on()
            case FirstGame(answered=Turn() as answered) as steps:
                if not steps.go_on(answered):
                    state.pastime, state.experienced = None, True

    async def _start(self, activity: SoloActivity, person: Person | None = None) -> None:
        """At a shared keyboard it first asks who is meant, or the wrong child gets the work."""
        state = self._state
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

    def _round(self) -> PracticeRound:
        self._state.require_active()
        if not isinstance(round_ := self._state.pastime, PracticeRound):
            raise Problem("stale_move")
        return round_
