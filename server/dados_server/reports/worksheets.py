"""Chooses the exercises on a pupil's worksheet."""

from dataclasses import dataclass
from random import Random
from sqlite3 import Connection

from dados_server.learning.advice import assess
from dados_server.learning.knowledge import Knowledge, Standing
from dados_server.learning.picking import facts_in, weakest_facts
from dados_server.learning.topics import Fact, MathSkill, Topic
from dados_server.reports.set_practice import topics_to_practise
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.operators import PAPER_OPS, Operator
from dados_server.store import lessons, work
from dados_server.store.records import Pupil

# How many results, missing numbers and two-step expressions fill a page.
_USUAL, _ON_ORDER = (18, 9, 6), (12, 6, 10)


@dataclass(frozen=True, slots=True)
class Worksheet:
    pupil: Pupil
    topics: tuple[Topic, ...]  # These are what the report advises for the pupil.
    has_missed_facts: bool
    results: tuple[Step, ...]
    missing_numbers: tuple[Step, ...]  # Each is shown with its result, and no second number.
    expressions: tuple[Expression, ...]


def worksheet(db: Connection, class_id: int, pupil: Pupil) -> Worksheet:
    """It stays the same until the pupil does more work, so a lost sheet can be printed again."""
    done = work.of_pupil(db, pupil.id)
    knowledge = Knowledge(each.work for each in done)
    topics = topics_to_practise(assess([each.summary for each in done]).advice)
    setup = lessons.remembered_setup(db, class_id)
    results, missing, expressions = _ON_ORDER if MathSkill.ORDER in topics else _USUAL
    chance = Random(f"{pupil.id}:{len(done)}")

    ops, wanted = setup.options.ops if setup else PAPER_OPS, results + missing
    weakest = weakest_facts(knowledge, ops, 2 * wanted)
    missed = [fact for fact in weakest if _was_missed(knowledge, fact)]
    advised = weakest_facts(knowledge, ops, results, topics) if facts_in(topics) else []
    others = chance.sample(weakest, len(weakest))  # Neighbours get different sheets.
    facts = list(dict.fromkeys([*missed, *advised, *others]))[:wanted]

    def mixed(some: list[Fact]) -> tuple[Step, ...]:
        return tuple(_either_way_round(each, chance) for each in chance.sample(some, len(some)))

    # Only a product or a quotient makes the order of two steps matter.
    in_two_steps = sorted(facts, key=lambda fact: -fact.operator.precedence)[:expressions]
    return Worksheet(
        pupil=pupil,
        topics=topics,
        has_missed_facts=bool(missed),
        results=mixed(facts[:results]),
        missing_numbers=mixed(facts[results:]),
        expressions=tuple(
            _around(fact, chance, in_brackets=index % 3 != 1)
            for index, fact in enumerate(mixed(in_two_steps))
        ),
    )


def _was_missed(knowledge: Knowledge, fact: Fact) -> bool:
    mastery = knowledge.of_fact(fact)
    return mastery.wrong > 0 and mastery.standing is not Standing.KNOWN


def _either_way_round(fact: Fact, chance: Random) -> Step:
    swapped = fact.operator.commutes and chance.random() < 0.5
    return Step(fact.right, fact.operator, fact.left) if swapped else fact


def _around(fact: Step, chance: Random, in_brackets: bool) -> Expression:
    """An expression that has this fact as one of its steps."""
    if in_brackets and fact.operator is Operator.TIMES:
        part = chance.randrange(1, fact.left)
        return Expression(Step(part, Operator.PLUS, fact.left - part), Operator.TIMES, fact.right)
    goes_first = fact.operator.precedence > Operator.PLUS.precedence
    return Expression(fact, Operator.PLUS, chance.randint(2, 9), third_leads=goes_first)
