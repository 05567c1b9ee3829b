"""Builds "A minha tabuada", and the invitation that may come before it or before practice."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.learning.knowledge import Knowledge, MasteryLevel
from dados_server.learning.picking import DIGITS, topics_for
from dados_server.learning.topics import TABLES, Fact, MathSkill, TimesTable, Topic, fact_of
from dados_server.play.players import Person
from dados_server.rules.operators import Operator, operators
from dados_server.sessions.notes import Calculation, Note, note
from dados_server.sessions.pupil.practice_views import (
    GridCell,
    InvitationView,
    Invited,
    ProgressView,
    SkillRow,
)
from dados_server.store.assignments import Assignment

_MOST_NAMED = 4


class SoloActivity(StrEnum):
    """Each is for one person, so a shared keyboard is first asked who is meant."""

    PRACTICE = "practice"
    PUZZLES = "puzzles"
    PROGRESS = "progress"


@dataclass(frozen=True)
class OwnProgress:
    person: Person


def progress_view(person: Person, ops: str, *, local: bool) -> ProgressView:
    knowledge = person.learner.knowledge
    multiplies = Operator.TIMES in operators(ops)
    sign, numbers = (Operator.TIMES, TABLES) if multiplies else (Operator.PLUS, DIGITS)
    grid = tuple(tuple(_cell(knowledge, Fact(a, sign, b)) for b in numbers) for a in numbers)
    skills = (each for each in MathSkill if each in topics_for(ops) or each in knowledge.topics)
    known = sum(cell.mastery is MasteryLevel.KNOWN for row in grid for cell in row)
    remark = "all" if known == len(numbers) ** 2 else "some" if known else "none"
    return ProgressView(
        name=person.name,
        stars=person.learner.stars.total,
        sign=sign,
        numbers=tuple(numbers),
        grid=grid,
        skills=tuple(SkillRow(_name(each), knowledge.of_topic(each).level) for each in skills),
        remark=note(f"my_tables.known.{remark}", known=known, cells=len(numbers) ** 2),
        kept=local or person.pupil_id is not None,
    )


def invitation_view(people: list[Person], activity: SoloActivity) -> InvitationView:
    def invited(person: Person) -> Invited:
        label = note("practice.who.me", name=person.name) if others else note("practice.set.begin")
        about = _set_practice(person, "theirs" if others else "yours")
        return Invited(person.id, label, about if activity is SoloActivity.PRACTICE else None)

    first, *others = people
    question = f"practice.who.{activity}" if others else "practice.set.for_you"
    return InvitationView(note(question, name=first.name), tuple(map(invited, people)))


def _cell(knowledge: Knowledge, fact: Fact) -> GridCell:
    mastery = knowledge.of_fact(fact_of(fact)).level
    return GridCell(mastery, fact.value if mastery is MasteryLevel.KNOWN else None)


def _name(topic: Topic) -> Note:
    if isinstance(topic, TimesTable):
        return note("practice.topic.table", number=topic.number)
    return note(f"practice.topic.{topic}")


def _set_practice(person: Person, whose: str) -> Note | None:
    if not (person.assignments and person.pupil_id):
        return None
    first = person.assignments[0]
    left = first.left_for(person.pupil_id)
    return note(f"practice.set.{whose}", name=person.name, count=left, what=_subjects(first))


def _subjects(assignment: Assignment) -> tuple[object, ...]:
    named = (*map(_name, assignment.topics), *map(Calculation, assignment.facts))
    if len(named) > _MOST_NAMED:
        return *named[: _MOST_NAMED - 1], note("practice.topic.more")
    return named or (note("practice.topic.own"),)
