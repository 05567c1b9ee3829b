"""Chooses the exercises on a pupil's worksheet."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from sqlite3 import Connection

from dados_server.learning.advice import assess
from dados_server.learning.knowledge import Knowledge, MasteryLevel
from dados_server.learning.picking import facts_in, facts_of, weakest_facts
from dados_server.learning.topics import Fact, MathSkill, Topic
from dados_server.reports.set_practice import topics_to_practise
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.operators import PAPER_OPS, Operator
from dados_server.store import lessons, work
from dados_server.store.records import Pupil

# How many results, missing numbers and two-step expressions fill a page.
_USUAL, _ON_ORDER = (18, 9, 6), (12, 6, 10)
_ALL_FACTS = 500
_SHARES = {Operator.TIMES: 3, Operator.PLUS: 1, Operator.MINUS: 1, Operator.DIVIDE: 1}
_SHUFFLE = 5  # A fact may move so many places, so that neighbours get different sheets.


@dataclass(frozen=True, slots=True)
class Worksheet:
    pupil: Pupil
    topics: tuple[Topic, ...]  # The report advises these, and paper can ask about them.
    has_missed_facts: bool
    results: tuple[Step, ...]
    missing_numbers: tuple[Step, ...]  # Each is shown with its result, and no second number.
    expressions: tuple[Expression, ...]


def worksheet(db: Connection, class_id: int, pupil: Pupil) -> Worksheet:
    """It stays the same until the pupil does more work, so a lost sheet can be printed again."""
    done = work.of_pupil(db, pupil.id)
    knowledge = Knowledge(each.work for each in done)
    to_practise = topics_to_practise(assess([each.summary for each in done]).advice)
    topics = tuple(each for each in to_practise if facts_of(each) or each is MathSkill.ORDER)
    setup = lessons.remembered_setup(db, class_id)
    results, missing, expressions = _ON_ORDER if MathSkill.ORDER in topics else _USUAL
    chance = Random(f"{pupil.id}:{len(done)}")

    ops = setup.options.ops if setup else PAPER_OPS
    ranked = weakest_facts(knowledge, ops, _ALL_FACTS)
    missed = [fact for fact in ranked if _was_missed(knowledge, fact)]
    advised = weakest_facts(knowledge, ops, results, topics) if facts_in(topics) else []
    own = list(dict.fromkeys([*missed, *advised]))
    others = _in_balance([fact for fact in ranked if fact not in own], chance)
    facts = [*own, *others]

    def mixed(some: list[Fact]) -> tuple[Step, ...]:
        return tuple(_either_way_round(each, chance) for each in chance.sample(some, len(some)))

    # Only a product makes both brackets and the order of two steps matter.
    in_two_steps = sorted(facts, key=lambda fact: fact.operator is not Operator.TIMES)
    to_complete = [*own, *facts[max(results, len(own)) :]]
    return Worksheet(
        pupil=pupil,
        topics=topics,
        has_missed_facts=bool(missed),
        results=mixed(facts[:results]),
        missing_numbers=_commonest_shown(mixed(to_complete[:missing])),
        expressions=tuple(
            _around(fact, chance, in_brackets=index % 3 != 1)
            for index, fact in enumerate(mixed(in_two_steps[:expressions]))
        ),
    )


def _in_balance(ranked: list[Fact], chance: Random) -> list[Fact]:
    """Mixes the operations. By need alone, one that the dice never ask would fill the sheet."""
    places = {}
    for operator, share in _SHARES.items():
        for rank, fact in enumerate(each for each in ranked if each.operator is operator):
            places[fact] = (rank + chance.uniform(0, _SHUFFLE)) / share
    return sorted(places, key=places.__getitem__)


def _was_missed(knowledge: Knowledge, fact: Fact) -> bool:
    mastery = knowledge.of_fact(fact)
    return mastery.wrong > 0 and mastery.level is not MasteryLevel.KNOWN


def _either_way_round(fact: Fact, chance: Random) -> Step:
    swapped = fact.operator.commutes and chance.random() < 0.5
    return Step(fact.right, fact.operator, fact.left) if swapped else fact


def _commonest_shown(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Otherwise, on a sheet about the table of 7, most of the missing numbers would be 7."""
    uses = Counter(number for step in steps for number in {step.left, step.right})
    return tuple(
        Step(step.right, step.operator, step.left)
        if step.operator.commutes and uses[step.right] > uses[step.left]
        else step
        for step in steps
    )


def _around(fact: Step, chance: Random, in_brackets: bool) -> Expression:
    """An expression that has this fact as one of its steps."""
    if in_brackets and fact.operator is Operator.TIMES:
        part = chance.randrange(1, fact.left)
        return Expression(Step(part, Operator.PLUS, fact.left - part), Operator.TIMES, fact.right)
    goes_first = fact.operator.precedence > Operator.PLUS.precedence
    return Expression(fact, Operator.PLUS, chance.randint(2, 9), third_leads=goes_first)
