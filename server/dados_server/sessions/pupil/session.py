"""The session of one pupils' keyboard. Its intents are in its parts, as in `session.turn.roll`."""

from dados_server.play.lobby_state import WaitingRoom
from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.play.table import IDLE_SECONDS, Table
from dados_server.school import School
from dados_server.sessions.base import Session, intent
from dados_server.sessions.pupil import game_views, lobby_views
from dados_server.sessions.pupil.alongside_part import AlongsidePart
from dados_server.sessions.pupil.entry import EntryPart
from dados_server.sessions.pupil.game import GamePart
from dados_server.sessions.pupil.lobby import LobbyPart
from dados_server.sessions.pupil.own_progress import OwnProgress, invitation_view, progress_view
from dados_server.sessions.pupil.practice import PracticePart
from dados_server.sessions.pupil.practice_round import PracticeRound
from dados_server.sessions.pupil.puzzles import FirstGame
from dados_server.sessions.pupil.state import NameSearch, PupilState
from dados_server.sessions.pupil.turn import TurnPart
from dados_server.sessions.pupil.views import (
    HelpView,
    Pastime,
    Place,
    PupilView,
    SeatQuestion,
    WaitingView,
)
from dados_server.store.records import GameRecord

_QUICKEST_LOBBY_SECONDS = 0.3
_LOBBY_UPDATES_A_SECOND = 15  # For everyone who is looking at one lobby, together.


class PupilSession(Session[PupilView]):
    def __init__(
        self, school: School, client: Client, unfinished: GameRecord | None = None
    ) -> None:
        super().__init__(school, client)
        self._state = state = PupilState(school, client)
        state.unfinished = unfinished
        self.entry = EntryPart(self, state)
        self.lobby = LobbyPart(self, state)
        self.practice = PracticePart(self, state)
        self.turn = TurnPart(self, state)
        self.alongside = AlongsidePart(self, state)
        self.game = GamePart(self, state)

    def view(self) -> PupilView:
        return PupilView(self._place(), self._pastime(), self._state.paused, self._question())

    async def close(self) -> None:
        self._state.waiting_work.close()
        self._state.end_pastime()
        await super().close()

    def help_view(self) -> HelpView:
        """With the prices and the rule that hold where the pupil is."""
        state, people = self._state, self._client.people
        code = people[0].ticket.code if people and not state.local else None
        called = any(person.wants_help for person in people)
        return HelpView((state.place or state.lobby).setup, code, called)

    @intent
    async def ask_for_help(self) -> None:
        """In a lesson, this puts a hand up on the teacher's screen."""
        if lesson := self._state.lesson:
            for person in self._client.people:
                lesson.raise_hand(person)

    def _place(self) -> Place:
        state = self._state
        if claim := state.claim:
            return lobby_views.come_back_view(state, claim)
        if not self._client.people:
            if lesson := state.lesson:
                return lobby_views.name_list_view(state, lesson, state.search)
            return lobby_views.welcome_view(state)
        place = state.place
        if place is None:
            return lobby_views.lobby_view(state)
        if isinstance(place, WaitingRoom):
            return WaitingView(lobby_views.table_row(place), state.local, state.class_name)
        return (game_views.play_view if place.running else game_views.end_view)(state, place)

    def _pastime(self) -> Pastime | None:
        state = self._state
        if activity := state.invitation:
            return invitation_view(state.people, activity)
        match state.current_pastime:
            case FirstGame() | PracticeRound() as exercises:
                return exercises.view()
            case OwnProgress(person):
                return progress_view(person, state.lobby.setup.options.ops, local=state.local)
            case Table() as table:
                return game_views.onlookers_view(state, table)
            case NameSearch() as search if state.lesson:
                return lobby_views.name_list_view(state, state.lesson, search)
        return None

    def _question(self) -> SeatQuestion | None:
        state = self._state
        claims = self._school.recovery.questions_for(self._client)
        if not claims:
            return None
        busy = state.own_turn is not None and not state.paused
        due = [claim for claim in claims if not busy and claim not in state.questions_put_off]
        due = [claim for claim in claims if claim is state.question_asked_for] or due
        claim = (due or claims)[0]
        return SeatQuestion(claim.client.id, claim.person.name, asked_now=bool(due))

    def _catch_up(self) -> None:
        self._state.catch_up()

    def _table_in_view(self) -> Table | None:
        state = self._state
        return next(
            (each for each in (state.pastime, state.place) if isinstance(each, Table)), None
        )

    def _sources(self) -> list[Signal]:
        state = self._state
        if isinstance(state.pastime, FirstGame | PracticeRound | OwnProgress):
            return []
        if table := self._table_in_view():
            return [table.changed]
        if claim := state.claim:
            return [claim.lobby.changed]
        if self._client.people or state.lesson:
            return [state.lobby.changed]
        return [self._school.open_lobby.switched]

    def _seconds_between_updates(self) -> float:
        """Every move at every table changes the lobby, so a crowded one is updated less often."""
        if self._table_in_view():
            return 0
        return max(_QUICKEST_LOBBY_SECONDS, self._state.lobby.onlookers / _LOBBY_UPDATES_A_SECOND)

    def _seconds_until_stale(self) -> float | None:
        table = self._state.game
        if table is None or table.paused or self._state.own_turn:
            return None
        wait = IDLE_SECONDS - table.idle_seconds
        return wait if wait > 0 else None
