"""Which facts suit a class, how likely a pupil is to know each, and which need practice most."""

from collections.abc import Sequence
from functools import cache

from dados_server.learning.knowledge import Knowledge, Mastery, MasteryLevel
from dados_server.learning.topics import (
    TABLES,
    Fact,
    MathSkill,
    TimesTable,
    Topic,
    fact_of,
    topics_of,
)
from dados_server.rules.operators import Operator, operators

DIGITS = range(2, 10)
_EASY_TABLES = {2: 0.93, 5: 0.85, 10: 0.93}  # The usual chance of a right answer in each.
_TOPIC_PRIOR = 8  # The guess from a fact's size weighs as much as so many answers in its topic.
_FACT_PRIOR = 0.5  # The guess from its topic weighs as much as so many answers to the fact itself.
_URGENCY = {
    MasteryLevel.WEAK: 8,
    MasteryLevel.LEARNING: 3,
    MasteryLevel.TOO_FEW: 3,
    MasteryLevel.UNSEEN: 2,
    MasteryLevel.KNOWN: 0.3,
}
# Without these, the 81 divisions would crowd out the 45 products.
_WEIGHT = {Operator.TIMES: 1, Operator.PLUS: 0.7, Operator.MINUS: 0.35, Operator.DIVIDE: 0.2}


@cache
def facts_of(topic: Topic) -> tuple[Fact, ...]:
    """A skill that is not made of facts, such as choosing the best figure, has none."""
    match topic:
        case TimesTable(number):
            return tuple(fact_of(Fact(number, Operator.TIMES, other)) for other in TABLES)
        case MathSkill.DIVISION:
            return tuple(Fact(a * b, Operator.DIVIDE, a) for a in TABLES for b in TABLES)
    facts = (*_sums_and_differences(), *_past_twenty())
    return tuple(each for each in facts if topic in topics_of(each))


def topics_for(ops: str) -> tuple[Topic, ...]:
    """What a class that plays with these operations has been taught.

    One that multiplies has learnt to subtract, and is learning to divide.
    """
    signs = operators(ops)
    puzzles = MathSkill.BEST_FIGURE, MathSkill.MAKING_A_SUM
    if Operator.TIMES in signs:
        return (*map(TimesTable, TABLES), *MathSkill)
    if Operator.MINUS in signs:
        return MathSkill.CARRYING, MathSkill.BORROWING, *puzzles
    return MathSkill.CARRYING, *puzzles


def facts_for(knowledge: Knowledge, ops: str) -> list[Fact]:
    """All that may be asked unless a teacher says otherwise, with sums up to ten for a rest.

    Where the dice do not divide, a division waits until its product is known.
    """
    facts = facts_in(topics_for(ops))
    if Operator.DIVIDE not in operators(ops):
        facts = [each for each in facts if _may_ask_without_dividing(knowledge, each)]
    signs = {each.operator for each in facts}
    easy = (each for each in _sums_and_differences() if not topics_of(each))
    return [*facts, *(each for each in easy if each.operator in signs)]


def facts_in(topics: Sequence[Topic]) -> list[Fact]:
    return list(dict.fromkeys(fact for topic in topics for fact in facts_of(topic)))


def chance_of_right(knowledge: Knowledge, fact: Fact) -> float:
    """A guess from the fact's size, corrected by its topics, and then by the fact's own answers."""
    guess = _usual_chance(fact)
    if topics := [knowledge.of_topic(each) for each in topics_of(fact)]:
        guess = min(_corrected(guess, _TOPIC_PRIOR, each) for each in topics)
    return _corrected(guess, _FACT_PRIOR, knowledge.of_fact(fact))


def need(knowledge: Knowledge, fact: Fact) -> float:
    """Weak facts come first, and then those that were seen too little or not at all."""
    urgency = _URGENCY[knowledge.of_fact(fact).level]
    return urgency * _WEIGHT[fact.operator] * (1 - chance_of_right(knowledge, fact))


def weakest_facts(
    knowledge: Knowledge, ops: str, count: int, topics: Sequence[Topic] = ()
) -> list[Fact]:
    """At most `count` different facts, with those that were seen to go wrong first.

    With `topics` they come from these alone, whatever the class's operations are.
    """
    wanted = set(topics if facts_in(topics) else topics_for(ops))
    met = (each for each in knowledge.facts if wanted.intersection(topics_of(each)))
    facts = [*(facts_in(topics) or facts_for(knowledge, ops)), *met]

    def rank(fact: Fact) -> tuple[bool, bool, float]:
        own = knowledge.of_fact(fact)
        went_wrong = own.wrong > 0 and own.level is not MasteryLevel.KNOWN
        return own.level is MasteryLevel.WEAK, went_wrong, need(knowledge, fact)

    return sorted(dict.fromkeys(facts), key=rank, reverse=True)[:count]


def _corrected(guess: float, weight: float, seen: Mastery) -> float:
    return (seen.weight_right + guess * weight) / (seen.weight + weight)


@cache
def _sums_and_differences() -> tuple[Fact, ...]:
    sums = (Fact(a, Operator.PLUS, b) for a in DIGITS for b in DIGITS if a <= b)
    return (*sums, *(Fact(a + b, Operator.MINUS, a) for a in DIGITS for b in DIGITS))


def _past_twenty() -> list[Fact]:
    """A pupil who knows 8+5 may still lose the ten in 28+5, and the dice seldom ask for that."""
    pairs = [(a, b) for a in DIGITS for b in DIGITS if a < b and a + b > 10]
    larger = [(a, b + 10 * (1 + index % 4)) for index, (a, b) in enumerate(pairs)]
    sums = (Fact(a, Operator.PLUS, b) for a, b in larger)
    return [*sums, *(Fact(a + b, Operator.MINUS, a) for a, b in larger)]


def _may_ask_without_dividing(knowledge: Knowledge, fact: Fact) -> bool:
    if fact.operator is not Operator.DIVIDE:
        return True
    product = fact_of(Fact(fact.right, Operator.TIMES, fact.value))
    return knowledge.of_fact(product).level is MasteryLevel.KNOWN


@cache
def _usual_chance(fact: Fact) -> float:
    """Bigger numbers are harder, except in the tables of 2, 5 and 10."""
    if not topics_of(fact):
        return 0.95 if fact.value <= 10 else 0.8
    match fact.operator:
        case Operator.PLUS:
            return 0.8
        case Operator.MINUS:
            return 0.7
    divides = fact.operator is Operator.DIVIDE
    a, b = fact.value if divides else fact.left, fact.right
    by_size = max(0.45, 0.9 - a * b / 150)
    return max(by_size, *(_EASY_TABLES.get(each, 0) for each in (a, b))) - 0.1 * divides
