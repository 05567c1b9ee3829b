"""Coming in: by a name, by a lesson's code and its class list, or back to a seat."""

from dados_server.classroom.lesson import Lesson
from dados_server.play.local_games import resume_game
from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.pupil.coming_back import come_back
from dados_server.sessions.pupil.state import NameSearch, PupilPart
from dados_server.store import games, history
from dados_server.store.records import Pupil

_LONGEST_SEARCH = 60


class EntryPart(PupilPart):
    @intent
    async def enter(self, name_or_code: str) -> None:
        await self._state.school.enter(self._state.client, name_or_code)

    @intent
    async def come_back(self, away_seconds: int | None) -> None:
        """A browser has connected. Those who were at it may get their seats back unasked."""
        await come_back(self._state.school, self._state.client, away_seconds)

    @intent
    async def search_names(self, text: str) -> None:
        self._search().text = text[:_LONGEST_SEARCH]

    @intent
    async def pick_first_of_two(self, pupil_id: int) -> None:
        if self._state.client.people:
            raise Problem("already_seated")
        self._state.search = NameSearch(first_of_two=self._pupil(pupil_id))

    @intent
    async def pick_name(self, pupil_id: int) -> None:
        """A name that is in use leads to a claim on its seat."""
        state, pupil = self._state, self._pupil(pupil_id)
        pupils = [each for each in dict.fromkeys((self._search().first_of_two, pupil)) if each]
        if state.client.people:
            state.require_no_game()
        has_played = await state.school.services.store.read(history.has_played, pupil.id)
        await state.school.pick_names(state.client, self._lesson(), pupils)
        state.experienced, state.pastime = state.experienced or has_played, None

    @intent
    async def leave_name_list(self) -> None:
        """One step back: the search, then the first of two names, then the list itself."""
        state, search = self._state, self._search()
        if search.text:
            search.text = ""
        elif search.first_of_two:
            search.first_of_two = None
        elif state.client.people:
            state.pastime = None
        else:
            state.client.lesson_id = None

    @intent
    async def open_name_list(self) -> None:
        """To add a classmate at this keyboard."""
        self._lesson()
        self._state.require_no_game()
        self._state.pastime = NameSearch()

    @intent
    async def add_guest(self, name: str) -> None:
        state = self._state
        state.require_no_game()
        if state.lesson:
            raise Problem("not_allowed")
        await state.lobby.admit(state.client, name)

    @intent
    async def give_seat_code(self, code: str) -> None:
        if claim := self._state.claim:
            await self._state.school.recovery.give_code(claim, code)

    @intent
    async def withdraw_claim(self) -> None:
        self._state.school.recovery.withdraw(self._state.client)

    @intent
    async def answer_seat_question(self, claimant: int, yes: bool) -> None:
        client, recovery = self._state.client, self._state.school.recovery
        for claim in recovery.questions_for(client):
            if claim.client.id == claimant:
                await recovery.answer(claim, yes, judge=client)

    @intent
    async def put_off_seat_question(self) -> None:
        state = self._state
        state.questions_put_off.update(state.school.recovery.questions_for(state.client))
        state.question_asked_for = None

    @intent
    async def open_seat_question(self) -> None:
        state = self._state
        questions = state.school.recovery.questions_for(state.client)
        state.question_asked_for = next(iter(questions), None)

    @intent
    async def settle_unfinished_game(self, go_on: bool | None) -> None:
        """True goes on with it, False ends it, and None leaves it for another day."""
        state = self._state
        if record := state.unfinished:
            if go_on:
                resume_game(state.school.open_lobby, state.client, record)
            elif go_on is False:
                await state.school.services.store.write(games.stop, record)
            state.unfinished = None

    def _search(self) -> NameSearch:
        pastime = self._state.pastime
        return pastime if isinstance(pastime, NameSearch) else self._state.search

    def _lesson(self) -> Lesson:
        if (lesson := self._state.lesson) is None:
            raise Problem("no_such_lesson")
        return lesson

    def _pupil(self, pupil_id: int) -> Pupil:
        for pupil in self._lesson().names_to_pick:
            if pupil.id == pupil_id:
                return pupil
        raise Problem("pick_a_name")
