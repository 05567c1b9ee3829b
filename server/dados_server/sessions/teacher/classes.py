"""A class and its list of pupils: reading it, and changing one thing at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from dados_server.problem import Problem
from dados_server.rules.options import Level
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import classes
from dados_server.store.records import Pupil

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class ListedPupil:
    id: int
    number: int
    name: str
    level: Level | None  # With None, the pupil plays at the level of the table.


@dataclass(frozen=True, slots=True)
class ClassView:
    id: int
    name: str
    pupils: tuple[ListedPupil, ...]
    in_lesson: bool


class ClassesPart(TeacherPart):
    def view(self, class_id: int) -> ClassView | None:
        """Gives None once the class has been erased."""
        try:
            name = self._access.school_class(class_id).name
        except Problem:
            return None
        pupils = tuple(map(_listed, self._access.pupils(class_id)))
        return ClassView(class_id, name, pupils, self._access.lesson_of(class_id) is not None)

    async def former_pupils(self, class_id: int) -> tuple[ListedPupil, ...]:
        """Those who were taken off the list. They are still stored, so they can be erased."""
        await self._access.stored_class(class_id)
        return tuple(map(_listed, await self._access.store.read(classes.unlisted_pupils, class_id)))

    @intent
    async def rename(self, class_id: int, name: str) -> None:
        school_class = await self._access.stored_class(class_id)
        if self._access.lesson_of(class_id):
            raise Problem("rename_during_lesson", school_class=school_class.name)
        await self._access.require_free_name(name, class_id)
        await self._change(classes.rename_class, class_id, name)

    @intent
    async def add_pupil(self, class_id: int, name: str) -> int:
        """Gives the pupil's id. A former pupil of that name comes back with their history."""
        await self._access.stored_class(class_id)
        return (await self._change(classes.add_pupil, class_id, name)).id

    @intent
    async def rename_pupil(self, pupil_id: int, name: str) -> None:
        await self._access.stored_pupil(pupil_id)
        await self._change(classes.rename_pupil, pupil_id, name)

    @intent
    async def unlist_pupil(self, pupil_id: int) -> None:
        """The pupil leaves lessons and reports. Their history is kept."""
        await self._access.stored_pupil(pupil_id)
        await self._change(classes.unlist_pupil, pupil_id)

    @intent
    async def set_level(self, pupil_id: int, level: Level | None) -> None:
        """It applies to later lessons, and to the game that the pupil is playing now."""
        school_class, pupil = await self._access.stored_pupil(pupil_id)
        if lesson := self._access.lesson_of(school_class.id):
            await lesson.set_level(pupil, level)
            await self._access.directory.refresh()
        else:
            await self._change(classes.set_level, pupil_id, level)

    async def _change(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        result = await self._access.store.write(query, *args, **kwargs)
        await self._access.directory.refresh()
        return result


def _listed(pupil: Pupil) -> ListedPupil:
    return ListedPupil(pupil.id, pupil.number, pupil.name, pupil.level)
