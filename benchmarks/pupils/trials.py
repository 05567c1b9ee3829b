"""One class for each trial. What the product says is held against what really happened."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from benchmarks.client import Failure
from benchmarks.pupils import kinds
from benchmarks.pupils.arithmetic import read_step
from benchmarks.pupils.classroom import classroom
from benchmarks.pupils.mind import Cause, Kind
from benchmarks.pupils.pupil import Pupil, WrongAnswer
from dados_server.learning import work
from dados_server.learning.advice import Subject
from dados_server.rules.setup import Setup
from dados_server.sessions.teacher.people import Need

GAMES_IN_A_LESSON = 2
STRUGGLERS, CLASS_SIZE = 3, 24
Verdict = Literal["right", "wrong", "unsettled", "unasked"]

_CAUSES = {
    work.Cause.FACT: Cause.STEP,
    work.Cause.ORDER: Cause.ORDER,
    work.Cause.UNFINISHED: Cause.DIE_LEFT_OUT,
    work.Cause.SLIP: Cause.WRITING,
    work.Cause.SUM_OF_FIGURES: Cause.FIGURES,
}


class Sighting(NamedTuple):
    """One pupil on the live list, after their last turn."""

    under_half: bool
    ordinary: bool
    flagged: bool
    on_top: bool
    was_on_top: bool  # after any of their turns


class Effort(NamedTuple):
    calculations: float  # These are means, for one pupil in one game.
    cut_short: float
    minutes: float  # until the last table finishes


async def causes(pupils: Sequence[Kind], setup: Setup, seed: int) -> Counter[tuple[str, Verdict]]:
    """One game. It counts the wrong answers of each kind of pupil, by verdict."""
    verdicts: Counter[tuple[str, Verdict]] = Counter()
    async with classroom(pupils, seed) as room:
        await room.hold_lesson(setup, 1)
        stored = await room.mistakes()
    for pupil in room.pupils:
        named, made = stored[pupil.name], pupil.diary.wrong_answers
        if len(named) != len(made):
            raise Failure(f"{len(made)} wrong answers were given, and {len(named)} were stored.")
        for answer in made:
            mistake = next(each for each in named if _is_about(each, answer))
            named.remove(mistake)
            verdicts[pupil.mind.kind.name, _verdict(mistake, answer)] += 1
    return verdicts


async def advice(pupils: Sequence[Kind], setup: Setup, seed: int) -> list[tuple[str, set[Subject]]]:
    """Each pupil's kind, and what the teacher's report advises after two lessons."""
    async with classroom(pupils, seed) as room:
        for _ in range(2):
            await room.hold_lesson(setup, GAMES_IN_A_LESSON)
        report = await room.teacher.reports.make(room.class_id)
    advised = {row.pupil.name: {each.subject for each in row.advice} for row in report.pupils}
    return [(pupil.mind.kind.name, advised[pupil.name]) for pupil in room.pupils]


async def live_list(setup: Setup, seed: int) -> list[Sighting]:
    """One game. The top has a row for each struggler, and only a flagged pupil is on it."""
    pupils = [kinds.STRUGGLING] * STRUGGLERS + [kinds.ORDINARY] * (CLASS_SIZE - STRUGGLERS)
    seen: dict[str, Sighting] = {}

    def look_at(pupil: Pupil) -> None:
        rows, diary = room.teacher.people.everyone(), pupil.diary
        place, row = next(each for each in enumerate(rows) if each[1].name == pupil.name)
        flagged = not {Need.MISTAKES, Need.GIVES_UP}.isdisjoint(row.needs)
        on_top = flagged and place < STRUGGLERS
        seen[pupil.name] = Sighting(
            under_half=diary.right_first_time < diary.calculations / 2,
            ordinary=pupil.mind.kind is kinds.ORDINARY,
            flagged=flagged,
            on_top=on_top,
            was_on_top=on_top or (pupil.name in seen and seen[pupil.name].was_on_top),
        )

    async with classroom(pupils, seed) as room:
        room.after_turn = look_at
        await room.hold_lesson(setup, 1)
    return list(seen.values())


async def effort(size: int, setup: Setup, seed: int, alongside: bool) -> Effort:
    async with classroom([kinds.ORDINARY] * size, seed) as room:
        await room.hold_lesson(setup, 1, alongside=alongside)
    diaries = [pupil.diary for pupil in room.pupils]
    return Effort(
        sum(each.calculations for each in diaries) / size,
        sum(each.cut_short for each in diaries) / size,
        room.now / 60,
    )


def _is_about(mistake: work.Mistake, answer: WrongAnswer) -> bool:
    numbers = tuple(map(int, re.findall("[0-9]+", mistake.calculation)))
    return (numbers, mistake.claimed) == (answer.numbers, answer.claimed)


def _verdict(mistake: work.Mistake, answer: WrongAnswer) -> Verdict:
    if mistake.cause is work.Cause.UNKNOWN:
        return "unasked" if answer.unasked else "unsettled"
    named = [each for each in answer.errors if each.cause is _CAUSES.get(mistake.cause)]
    if mistake.fact:
        fact = read_step(str(mistake.fact))
        named = [each for each in named if each.step and each.step.is_same(fact)]
    return "right" if named else "wrong"
