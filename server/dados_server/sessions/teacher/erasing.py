"""Erasing for good. The teacher is told what will go, and confirms it by typing its name."""

from dataclasses import asdict, dataclass
from datetime import date

from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.reports.periods import read_day
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import erasing, privacy
from dados_server.store.privacy import Before, OnePupil, Scope, WholeClass
from dados_server.tasks import to_its_end


@dataclass(frozen=True, slots=True)
class ErasureView:
    """It is about a pupil of a class, a whole class, or everything before a day."""

    pupil_name: str | None
    class_name: str | None
    before: date | None
    classes: int
    pupils: int
    games: int
    practice: int = 0  # It counts questions.

    @property
    def phrase(self) -> str:
        """What the teacher must type."""
        return self.pupil_name or self.class_name or f"{self.before:%d/%m/%Y}"


class ErasingPart(TeacherPart):
    """A `propose` method erases nothing. It sets what `confirm` will erase."""

    _proposed: Scope | None = None

    @intent
    async def propose_pupil(self, pupil_id: int) -> ErasureView:
        return await self._propose(OnePupil(pupil_id))

    @intent
    async def propose_class(self, class_id: int) -> ErasureView:
        return await self._propose(WholeClass(class_id))

    @intent
    async def propose_before(self, day: str) -> ErasureView:
        """`day` is as the teacher typed it."""
        self._proposed = None
        return await self._propose(Before(read_day(day)))

    @intent
    async def confirm(self, typed: str) -> None:
        if (scope := self._proposed) is None:
            raise Problem("changed_elsewhere")
        # The name is looked up again, because it may have changed in another window.
        phrase = (await self._describe(scope)).phrase
        if folded(plain(typed)) != folded(phrase):
            raise Problem("erase_not_confirmed", phrase=phrase)
        await to_its_end(self._erase(scope))

    async def _erase(self, scope: Scope) -> None:
        self._access.log_action("erase", **asdict(scope))
        await erasing.erase_while_serving(self._access.store, scope)
        self._proposed = None
        await self._access.directory.refresh()

    async def _propose(self, scope: Scope) -> ErasureView:
        self._proposed = None
        view = await self._describe(scope)
        self._proposed = scope
        return view

    async def _describe(self, scope: Scope) -> ErasureView:
        pupil_name = class_name = None
        match scope:
            case OnePupil(pupil_id):
                school_class, pupil = await self._access.stored_pupil(pupil_id)
                await self._access.owned_class(school_class.id)
                pupil_name, class_name = pupil.name, school_class.name
            case WholeClass(class_id):
                class_name = (await self._access.owned_class(class_id)).name
            case Before():
                self._access.require_whole_school()
        found = await self._access.store.read(privacy.checked_extent, scope)
        counts = len(found.classes), len(found.pupils), len(found.games), len(found.practice)
        before = scope.day if isinstance(scope, Before) else None
        return ErasureView(pupil_name, class_name, before, *counts)
