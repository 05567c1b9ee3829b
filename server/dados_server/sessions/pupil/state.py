"""Where the people at one keyboard are, and what they have under way."""

from dataclasses import dataclass

from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.lobby_state import Place
from dados_server.play.players import Client, Person
from dados_server.play.seat_recovery import Claim
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.school import School
from dados_server.sessions.base import Part, Session
from dados_server.sessions.pupil.own_progress import OwnProgress, SoloActivity
from dados_server.sessions.pupil.own_turn import OwnTurn
from dados_server.sessions.pupil.practice_round import PracticeRound
from dados_server.sessions.pupil.puzzles import FirstGame, Puzzles
from dados_server.sessions.pupil.waiting_work import WaitingWork
from dados_server.store.records import GameRecord, Pupil


@dataclass
class NameSearch:
    text: str = ""
    first_of_two: Pupil | None = None


Pastime = NameSearch | FirstGame | PracticeRound | OwnProgress | SoloActivity | Table


class PupilState:
    """The school decides the place, so a teacher can move anyone without telling a session."""

    def __init__(self, school: School, client: Client) -> None:
        self.school = school
        self.client = client
        self.unfinished: GameRecord | None = None  # Local play offers to go on with it.
        self.experienced = False
        self._pastime: Pastime | None = None
        self.search = NameSearch()
        self.question_asked_for: Claim | None = None
        self.questions_put_off: set[Claim] = set()
        self.waiting_work = WaitingWork()
        self._set_practice_put_off: set[tuple[Person, int]] = set()
        self._own_turn: OwnTurn | None = None
        self._last_location = self._location()

    @property
    def people(self) -> list[Person]:
        return list(self.client.people)

    @property
    def lobby(self) -> Lobby:
        return self.school.lobby_of(self.client)

    @property
    def lesson(self) -> Lesson | None:
        return self.school.lesson_of(self.client)

    @property
    def class_name(self) -> str | None:
        return lesson.record.school_class.name if (lesson := self.lesson) else None

    @property
    def local(self) -> bool:
        return self.school.services.local

    @property
    def claim(self) -> Claim | None:
        return self.school.recovery.claim_of(self.client)

    @property
    def place(self) -> Place | None:
        return self.lobby.place_of(self.client.people[0]) if self.client.people else None

    @property
    def game(self) -> Table | None:
        return self.lobby.game_of(self.client.people[0]) if self.client.people else None

    @property
    def paused(self) -> bool:
        return bool(self.client.people) and self.lobby.paused

    @property
    def own_turn(self) -> OwnTurn | None:
        """The game's turn, if it belongs to someone at this keyboard."""
        table = self.game
        person = table.on_turn if table else None
        if not (table and isinstance(person, Person) and person.client is self.client):
            return None
        kept = self._own_turn
        return kept if kept and kept.table is table and kept.goes_on else OwnTurn(table, person)

    @property
    def pastime(self) -> Pastime | None:
        return self._pastime

    @pastime.setter
    def pastime(self, pastime: Pastime | None) -> None:
        """However practice ends, a miss in its open question counts."""
        before, self._pastime = self._pastime, pastime
        if isinstance(before, PracticeRound):
            before.leave()

    @property
    def current_pastime(self) -> Pastime | None:
        """It is over as soon as the place has changed."""
        return self.pastime if self._location() == self._last_location else None

    @property
    def puzzle(self) -> Puzzles | None:
        """The private turn that is on the screen."""
        pastime = self.pastime
        shown = pastime.current if isinstance(pastime, PracticeRound) else pastime
        return shown if isinstance(shown, Puzzles) else None

    @property
    def invitation(self) -> SoloActivity | None:
        """Set practice meets whoever has nothing else to do, until they put it off."""
        if pastime := self.current_pastime:
            return pastime if isinstance(pastime, SoloActivity) else None
        waiting = _set_practice_of(self.people) - self._set_practice_put_off
        return SoloActivity.PRACTICE if waiting and not isinstance(self.place, Table) else None

    def put_off_set_practice(self) -> None:
        """It is offered again after their next game."""
        self._set_practice_put_off |= _set_practice_of(self.people)

    def end_pastime(self) -> None:
        self.pastime = None

    def catch_up(self) -> None:
        self._own_turn = self.own_turn
        self._follow_the_table()
        if people := self.client.people:
            self.experienced |= any(person.recent_turns for person in people)
        elif not self.claim:
            self.experienced = False  # The next person at this keyboard may be new.
        if (location := self._location()) != self._last_location:
            self._last_location = location
            self.end_pastime()
            self.search, self.question_asked_for = NameSearch(), None
            if self.game:
                self._set_practice_put_off.clear()
            self.questions_put_off.clear()

    def require_active(self) -> list[Person]:
        """Gives the people at the keyboard, if there are any and the teacher lets them play."""
        if not self.client.people:
            raise Problem("not_playing")
        if self.paused:
            raise Problem("paused")
        return self.people

    def require_game(self) -> Table:
        self.require_active()
        if (table := self.game) is None:
            raise Problem("not_playing")
        return table

    def require_no_game(self) -> Person:
        first, *_ = self.require_active()
        if self.game:
            raise Problem("already_seated")
        return first

    def _follow_the_table(self) -> None:
        """At a shared keyboard nothing is private, and nobody can tell who is typing."""
        table, people, lesson = self.game, self.client.people, self.lesson
        if table and len(people) == 1 and (lesson is None or lesson.record.alongside):
            self.waiting_work.follow(self.lobby, table, people[0])
        else:
            self.waiting_work.close()

    def _location(self) -> tuple[object, ...]:
        return self.claim, self.lesson, self.people, self.place, self.game


def _set_practice_of(people: list[Person]) -> set[tuple[Person, int]]:
    return {(person, each.id) for person in people for each in person.assignments}


class PupilPart(Part):
    def __init__(self, session: Session[object], state: PupilState) -> None:
        super().__init__(session)
        self._state = state
