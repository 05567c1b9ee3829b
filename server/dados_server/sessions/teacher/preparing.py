"""Preparing a class's next lesson: its rules, its pairs, who is absent and who is kept apart."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from random import Random
from sqlite3 import Connection
from typing import Concatenate, ParamSpec

from dados_server.classroom import preparing
from dados_server.classroom.seating import accuracies
from dados_server.rules.setup import Setup
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import classes, preparations

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class PreparedPupil:
    id: int
    number: int
    name: str
    absent: bool
    partners: tuple[int, ...]
    apart_from: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PreparationView:
    class_id: int
    class_name: str
    setup: Setup
    pupils: tuple[PreparedPupil, ...]
    # A lesson is under way with its pairs made, so these pairs are for the one after it.
    for_later: bool

    def pupil(self, pupil_id: int) -> PreparedPupil:
        return next(each for each in self.pupils if each.id == pupil_id)

    @property
    def tables(self) -> list[list[PreparedPupil]]:
        """The tables that there will be if everyone comes who is expected."""
        expected = [each for each in self.pupils if not each.absent]
        tables = [
            [each for each in expected if each is pupil or each.id in pupil.partners]
            for pupil in expected
        ]
        return [t for pupil, t in zip(expected, tables, strict=True) if t[1:] and t[0] is pupil]

    @property
    def unpaired(self) -> list[PreparedPupil]:
        """They are paired by lot when the lesson starts."""
        seated = [each for table in self.tables for each in table]
        return [each for each in self.pupils if not each.absent and each not in seated]


class PreparingPart(TeacherPart):
    """Every change is saved at once, so there is nothing to confirm and nothing to lose."""

    async def view(self, class_id: int) -> PreparationView:
        access = self._access
        school_class = await access.stored_class(class_id)
        pupils = await access.store.read(classes.pupils, class_id)
        prepared = await access.store.read(preparations.load, class_id)
        setup = await access.setup_of(class_id)

        def others(pupil_id: int, groups: Iterable[Collection[int]]) -> tuple[int, ...]:
            beside = {each for group in groups if pupil_id in group for each in group}
            return tuple(each.id for each in pupils if each.id in beside - {pupil_id})

        rows = tuple(
            PreparedPupil(
                each.id,
                each.number,
                each.name,
                absent=each.id in prepared.absent,
                partners=others(each.id, prepared.tables),
                apart_from=others(each.id, prepared.apart),
            )
            for each in pupils
        )
        lesson = access.lesson_of(class_id)
        for_later = lesson is not None and not lesson.gathering
        return PreparationView(class_id, school_class.name, setup, rows, for_later)

    @intent
    async def change_rules(self, class_id: int, setup: Setup) -> None:
        await self._access.change_setup(class_id, setup)

    @intent
    async def pair(self, class_id: int, pupil_id: int, other_id: int) -> None:
        await self._change(preparing.pair, class_id, pupil_id, other_id)

    @intent
    async def join(self, class_id: int, pupil_id: int, other_id: int) -> None:
        """The pupil joins the other's table, which makes a trio of a pair."""
        await self._change(preparing.join, class_id, pupil_id, other_id)

    @intent
    async def unpair(self, class_id: int, pupil_id: int) -> None:
        await self._change(preparing.unpair, class_id, pupil_id)

    @intent
    async def set_absent(self, class_id: int, pupil_id: int, absent: bool) -> None:
        await self._change(preparing.set_absent, class_id, pupil_id, absent)

    @intent
    async def set_apart(self, class_id: int, pupil_id: int, other_id: int, apart: bool) -> None:
        """It lasts until she undoes it. It stops no game."""
        await self._change(preparing.set_apart, class_id, pupil_id, other_id, apart)

    @intent
    async def suggest(
        self, class_id: int, by_accuracy: bool = False, keep_pairs: bool = False
    ) -> None:
        access = self._access
        await access.stored_class(class_id)
        line = [pupil.id for pupil in await access.store.read(classes.pupils, class_id)]
        Random().shuffle(line)  # The school's own lots are left alone, so that a seed replays.
        if by_accuracy:
            accuracy = await access.store.read(accuracies, line)
            line.sort(key=accuracy.__getitem__)
        await self._change(preparing.suggest, class_id, line, keep_pairs=keep_pairs)

    @intent
    async def clear(self, class_id: int) -> None:
        await self._change(preparing.clear, class_id)

    async def _change(
        self,
        query: Callable[Concatenate[Connection, int, P], None],
        class_id: int,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await self._access.stored_class(class_id)
        await self._access.store.write(query, class_id, *args, **kwargs)
        if lesson := self._access.lesson_of(class_id):
            await lesson.reread_class()
