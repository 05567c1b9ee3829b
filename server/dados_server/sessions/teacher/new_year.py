"""A new school year. She corrects a preview, and nothing changes until she confirms it."""

from dataclasses import dataclass, replace
from datetime import datetime

from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.sessions.base import Session, intent
from dados_server.sessions.notes import Note, problem_note
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.sessions.teacher.transfers import Destination
from dados_server.store import archive, classes, erasing, new_year, transfers
from dados_server.store.new_year import ClassChange, Fate
from dados_server.store.records import SchoolClass
from dados_server.store.transfers import Transfer
from dados_server.tasks import to_its_end

__all__ = ["ClassFate", "Fate", "NewYearPart", "NewYearReview", "NewYearView", "PupilMove"]


@dataclass(frozen=True, slots=True)
class ClassFate:
    id: int
    name: str
    size: int
    fate: Fate
    new_name: str
    archived_name: str
    moved_up_at: datetime | None  # It is set if the class has already had its new year.
    obstacle: Note | None


@dataclass(frozen=True, slots=True)
class PupilMove:
    name: str
    source: str
    target: str  # It is the name that the class will have.


@dataclass(frozen=True, slots=True)
class NewYearView:
    classes: tuple[ClassFate, ...]
    moves: tuple[PupilMove, ...]

    @property
    def done_before(self) -> datetime | None:
        return max((each.moved_up_at for each in self.classes if each.moved_up_at), default=None)


@dataclass(frozen=True, slots=True)
class NewYearReview:
    plan: NewYearView
    phrase: str  # She must type it if anything is erased. It names the classes.
    erased_pupils: int
    erased_games: int
    ends_unfinished_work: bool  # A tournament or set practice is still open.


class NewYearPart(TeacherPart):
    """It covers the classes that she owns. The school's login owns them all."""

    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session, access)
        self._changes: dict[int, ClassChange] = {}
        self._moves: dict[int, Transfer] = {}  # The keys are pupils' ids.

    @intent
    async def begin(self) -> NewYearView:
        access = self._access
        await access.directory.refresh()
        own = [each.id for each in access.classes() if access.owns(each.id)]
        suggested = await access.store.read(new_year.suggest, own)
        self._changes, self._moves = {each.school_class.id: each for each in suggested}, {}
        if not suggested:
            raise Problem("new_year_no_classes")
        return await self._preview()

    @intent
    async def set_fate(self, class_id: int, fate: Fate, name: str | None = None) -> NewYearView:
        """A clash of names is only shown, since her next correction may end it."""
        change = await self._change_of(class_id)
        new_name = change.new_name if name is None else classes.checked_class_name(name)
        self._changes[class_id] = replace(change, fate=fate, new_name=new_name)
        return await self._preview()

    async def destinations(self, pupil_id: int) -> tuple[Destination, ...]:
        """The other classes that will be there in the new year."""
        own_class, pupil = await self._access.stored_pupil(pupil_id)
        found = []
        for class_id, change in self._changes.items():
            if class_id != own_class.id and (name := change.name_after):
                namesake = transfers.namesake_among(self._access.pupils(class_id), pupil.name)
                found.append(Destination(class_id, name, bool(namesake), change.school_class.name))
        if not found and pupil_id not in self._moves:
            raise Problem("new_year_no_destination", name=pupil.name)
        return tuple(found)

    @intent
    async def move_pupil(
        self, pupil_id: int, class_id: int | None, joins_namesake: bool = False
    ) -> NewYearView:
        """With None, the pupil goes on with their own class after all."""
        await self._change_of((await self._access.stored_pupil(pupil_id))[0].id)
        if class_id is None:
            self._moves.pop(pupil_id, None)
        else:
            await self._change_of(class_id)
            self._moves[pupil_id] = Transfer(pupil_id, class_id, joins_namesake)
        return await self._preview()

    @intent
    async def review(self) -> NewYearReview:
        """Refuses whatever `confirm` would refuse, and counts what it would erase."""
        changes, moves = await self._checked_plan()
        erased = await self._access.store.write(new_year.rehearse, changes, moves)
        pupils, games = sum(len(e.pupils) for e in erased), sum(len(e.games) for e in erased)
        unfinished = await self._access.store.read(new_year.ends_unfinished_work, changes)
        return NewYearReview(await self._preview(), _phrase(changes), pupils, games, unfinished)

    @intent
    async def confirm(self, typed: str = "") -> None:
        changes, moves = await self._checked_plan()
        phrase = _phrase(changes)
        if _words(typed) != _words(phrase):
            raise Problem("erase_not_confirmed", phrase=phrase)
        await to_its_end(self._carry_out(changes, moves))

    async def _carry_out(self, changes: list[ClassChange], moves: list[Transfer]) -> None:
        access = self._access
        erased = await access.store.write(new_year.carry_out, changes, moves)
        self._changes, self._moves = {}, {}
        for change in changes:
            if change.fate is not Fate.STAY:
                access.log_action(change.fate, class_id=change.school_class.id)
        for move in moves:
            access.log_action("move-pupil", pupil_id=move.pupil_id, to=move.to_class_id)
        await access.directory.try_to_refresh()
        if erased:
            await erasing.finish_while_serving(access.store)

    async def _change_of(self, class_id: int) -> ClassChange:
        await self._access.owned_class(class_id)
        if class_id not in self._changes:
            raise Problem("new_year_changed")
        return self._changes[class_id]

    async def _checked_plan(self) -> tuple[list[ClassChange], list[Transfer]]:
        changes, moves = list(self._changes.values()), list(self._moves.values())
        if not moves and all(each.fate is Fate.STAY for each in changes):
            raise Problem("new_year_nothing")
        known = await self._current_classes()
        for change in changes:
            if obstacle := self._obstacle(change, known):
                raise obstacle
        for move in moves:
            _, pupil = await self._access.stored_pupil(move.pupil_id)
            if (target := self._changes[move.to_class_id]).name_after is None:
                name = target.school_class.name
                raise Problem("new_year_class_leaves", name=pupil.name, school_class=name)
        return changes, moves

    async def _current_classes(self) -> list[SchoolClass]:
        """Gives the whole school's, once it is sure that hers are still as she saw them."""
        known = await self._access.store.read(classes.all_classes)
        for class_id, change in self._changes.items():
            if change.school_class not in known or not self._access.owns(class_id):
                raise Problem("new_year_changed")
        return known

    def _obstacle(self, change: ClassChange, known: list[SchoolClass]) -> Problem | None:
        school_class = change.school_class
        if change.fate is not Fate.STAY and self._access.lesson_of(school_class.id):
            return Problem("class_in_lesson", name=school_class.name)
        if change.fate is not Fate.MOVE_UP:
            return None
        after = [
            SchoolClass(class_id, each.name_after)
            for class_id, each in self._changes.items()
            if each.name_after and each is not change
        ]
        if classes.find_among(after, change.new_name):
            return Problem("new_year_name_twice", name=change.new_name)
        outside = [each for each in known if each.id not in self._changes]
        if holder := classes.find_among(outside, change.new_name):
            if holder.archived:
                return Problem("class_name_taken", name=holder.name)
            user = self._access.whom_to_ask(holder)
            return Problem("new_year_name_taken", name=holder.name, user=user)
        return None

    async def _preview(self) -> NewYearView:
        known, rows, moves = await self._current_classes(), [], []
        for class_id, change in self._changes.items():
            name, obstacle = change.school_class.name, self._obstacle(change, known)
            rows.append(
                ClassFate(
                    class_id,
                    name,
                    len(self._access.pupils(class_id)),
                    change.fate,
                    change.new_name,
                    archive.name_for(name, known),
                    change.moved_up_at,
                    problem_note(obstacle) if obstacle else None,
                )
            )
        for move in self._moves.values():
            source, pupil = await self._access.stored_pupil(move.pupil_id)
            target = self._changes[move.to_class_id]
            name = target.name_after or target.school_class.name
            moves.append(PupilMove(pupil.name, source.name, name))
        return NewYearView(tuple(rows), tuple(moves))


def _phrase(changes: list[ClassChange]) -> str:
    return " ".join(each.school_class.name for each in changes if each.fate is Fate.ERASE)


def _words(text: str) -> list[str]:
    return folded(plain(text)).replace(",", " ").split()
