"""Starting, running and ending a lesson."""

from dataclasses import dataclass

from dados_server.classroom.lesson import Lesson
from dados_server.problem import Problem
from dados_server.rules.setup import Setup
from dados_server.sessions.base import intent
from dados_server.sessions.boards import BoardChoices, board_choices
from dados_server.sessions.notes import Note
from dados_server.sessions.teacher.part import PlacedPart
from dados_server.sessions.teacher.tournament import reminder


@dataclass(frozen=True, slots=True)
class Attendance:
    name: str
    here: bool
    wants_help: bool
    marked_absent: bool = False  # The teacher said so beforehand. The pupil may still turn up.


@dataclass(frozen=True, slots=True)
class LessonView:
    id: int
    class_id: int
    class_name: str
    code: str
    setup: Setup
    roll_call: tuple[Attendance, ...]
    gathering: bool  # She has not made the first pairs yet.
    closing: bool  # She has called the last round.
    paused: bool
    locked: bool
    playing: int  # Pupils who are connected and in the middle of a game.
    games: int  # Running games, including those whose players are all away.
    awaited: int  # Pupils who must connect again before their games can go on.
    waiting_for_play: int  # Pupils who came during the pause, and get a seat when it ends.
    tournament: Note | None  # What the class's unfinished tournament is waiting for.
    between_rounds: bool  # A round was played in this lesson, and the tournament waits for her.
    prepared: bool = False  # She chose pairs for it.
    alongside: bool = True  # Pupils may work their opponents' rolls.

    @property
    def missing(self) -> list[str]:
        return [pupil.name for pupil in self.roll_call if not pupil.here]

    @property
    def expected(self) -> list[str]:
        """The missing who were not marked absent."""
        return [pupil.name for pupil in self.roll_call if not (pupil.here or pupil.marked_absent)]

    @property
    def here(self) -> int:
        return len(self.roll_call) - len(self.missing)


@dataclass(frozen=True, slots=True)
class ClassRow:
    id: int
    name: str
    size: int
    lesson: LessonView | None


def lesson_view(lesson: Lesson) -> LessonView:
    record, today = lesson.record, lesson.tournament.today
    here = {person.pupil_id: person for person in lesson.people if not person.away}
    seats_latecomers = not lesson.gathering and not lesson.closing
    latecomers = [each for each in lesson.waiting_for_play if not lesson.tournament.awaits(each)]
    return LessonView(
        id=record.id,
        class_id=record.school_class.id,
        class_name=record.school_class.name,
        code=record.code,
        setup=lesson.setup,
        roll_call=tuple(
            Attendance(
                pupil.name,
                pupil.id in here,
                pupil.id in here and here[pupil.id].wants_help,
                pupil.id in lesson.preparation.absent,
            )
            for pupil in lesson.roll_call
        ),
        gathering=lesson.gathering,
        closing=lesson.closing,
        paused=lesson.paused,
        locked=record.locked,
        alongside=record.alongside,
        playing=sum(bool(lesson.game_of(person)) for person in here.values()),
        games=sum(table.running for table in lesson.tables),
        awaited=_awaited(lesson),
        waiting_for_play=len(latecomers) if seats_latecomers else 0,
        tournament=reminder(lesson),
        between_rounds=today is not None and not (today.finished or today.in_play),
        prepared=bool(lesson.preparation.tables),
    )


def _awaited(lesson: Lesson) -> int:
    """Counts the absent players, after a restart or when every game has lost its players."""
    games = [table for table in lesson.tables if table.running]
    away = [person for table in games for person in table.people if person.away]
    stranded = all(table.abandoned for table in games)
    restarted = any(person.unseen_since_restart for person in away)
    return len(away) if (stranded or restarted) and not lesson.gathering else 0


class LessonPart(PlacedPart):
    """A lesson belongs to the school. It goes on when she leaves it or her connection drops."""

    def classes(self) -> tuple[ClassRow, ...]:
        """Classes that are having a lesson come first, starting with the newest lesson."""
        access = self._access
        running = [
            ClassRow(view.class_id, view.class_name, len(view.roll_call), view)
            for view in map(lesson_view, reversed(access.lessons()))
        ]
        others = [
            ClassRow(each.id, each.name, len(access.pupils(each.id)), None)
            for each in access.classes()
            if not each.archived and not access.lesson_of(each.id)
        ]
        return (*running, *others)

    async def boards(self) -> BoardChoices:
        return await board_choices(self._access.shelf)

    @intent
    async def start(self, class_id: int) -> None:
        """Go into the class's lesson, starting one if it has none."""
        self._place.enter(await self._access.start_lesson(class_id))

    @intent
    async def enter(self, lesson_id: int) -> None:
        self._place.enter(self._access.lesson(lesson_id))

    @intent
    async def leave(self) -> None:
        self._place.enter(None)

    @intent
    async def seat_those_not_playing(self, lesson_id: int, by_accuracy: bool = False) -> None:
        """It never stops a game. Making the first pairs would, so it refuses during warm-ups.

        The first pairs are the prepared ones, unless she asks for them by accuracy.
        """
        lesson = self._access.lesson(lesson_id)
        if lesson.gathering and any(table.running for table in lesson.tables):
            raise Problem("warming_up")
        as_prepared = lesson.gathering and not by_accuracy
        await lesson.seat_everyone(by_accuracy=by_accuracy, as_prepared=as_prepared)

    @intent
    async def make_new_pairs(
        self, lesson_id: int, by_accuracy: bool = False, as_prepared: bool = False
    ) -> None:
        """Stop every game, and seat everyone afresh."""
        lesson = self._access.lesson(lesson_id)
        await lesson.seat_everyone(by_accuracy=by_accuracy, afresh=True, as_prepared=as_prepared)

    @intent
    async def change_rules(self, lesson_id: int, setup: Setup) -> None:
        """It applies to the games that start from now on, and to the class's next lesson."""
        await self._access.lesson(lesson_id).change_setup(setup)

    @intent
    async def set_paused(self, lesson_id: int, paused: bool) -> None:
        await self._access.lesson(lesson_id).set_paused(paused)

    @intent
    async def set_locked(self, lesson_id: int, locked: bool) -> None:
        await self._access.lesson(lesson_id).set_locked(locked)

    @intent
    async def allow_alongside(self, lesson_id: int, allowed: bool) -> None:
        await self._access.lesson(lesson_id).allow_alongside(allowed)

    @intent
    async def call_last_round(self, lesson_id: int) -> None:
        await self._access.lesson(lesson_id).call_last_round()

    @intent
    async def end(self, lesson_id: int) -> None:
        await self._access.end_lesson(lesson_id)
