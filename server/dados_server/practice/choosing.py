"""What to ask next, so that about three answers in four are right."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from dados_server.learning.knowledge import MasteryLevel
from dados_server.learning.learner import Learner
from dados_server.learning.picking import chance_of_right, facts_for, facts_in, need, topics_for
from dados_server.learning.topics import Fact, MathSkill, Topic
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.operators import Operator

ROUND_LENGTH = 8
_AIM = 0.8  # Missed facts come back below it too, which brings the share down to three in four.
_MOST_BEHIND = 1.3  # With more right answers than this lacking, even a missed fact has to wait.
_EASIEST = 6  # An easy question is one of so many likeliest facts.
_ORDER_AT, _ORDER_AGAIN_AT = 3, 5  # Places in a round, counted from 0.
_SMALL = range(2, 6)  # A question on order should not also be one on the hard tables.


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A turn on the board."""

    wants_sum: bool | None = None  # With None, the pupil's last turns decide.


Task = Step | Expression | Puzzle


def next_task(learner: Learner, ops: str, place: int, rng: Random) -> Task:
    """A round is mostly facts. It has a question on order in the middle, and ends on the board."""
    if place == ROUND_LENGTH - 1:
        return Puzzle()
    weak = learner.knowledge.of_topic(MathSkill.ORDER).level is MasteryLevel.WEAK
    order_is_due = place == _ORDER_AT or (weak and place == _ORDER_AGAIN_AT)
    if order_is_due and MathSkill.ORDER in topics_for(ops) and not _needs_a_rest(learner):
        return order_question(rng)
    return any_fact(learner, ops, rng)


def set_task(
    learner: Learner, ops: str, topics: Sequence[Topic], facts: Sequence[Fact], rng: Random
) -> Task:
    """Keeps to what a teacher has set. If she named nothing, it is the pupil's own weak facts."""
    pool = list(dict.fromkeys([*facts, *facts_in(topics)]))
    if not (pool or topics):
        return any_fact(learner, ops, rng)
    topic = rng.choice([*topics, *([None] if facts else [])])
    if topic is MathSkill.ORDER:
        return order_question(rng)
    if topic in (MathSkill.BEST_FIGURE, MathSkill.MAKING_A_SUM):
        return Puzzle(wants_sum=topic is MathSkill.MAKING_A_SUM)
    return _pick(learner, pool, [each for each in learner.due if each in pool], rng)


def any_fact(learner: Learner, ops: str, rng: Random) -> Step:
    """A fact that was missed in a game comes back too, even if it is in no table."""
    pool = facts_for(learner.knowledge, ops)
    signs = {each.operator for each in pool}
    return _pick(learner, pool, [each for each in learner.due if each.operator in signs], rng)


def order_question(rng: Random) -> Expression:
    """One of 2+3×4, (2+3)×4 and 2×(3+4). The wrong order always gives another result."""
    a, b, c = rng.sample(_SMALL, 3)
    if rng.random() < 0.5:
        return Expression(Step(a, Operator.TIMES, b), Operator.PLUS, c, third_leads=True)
    return Expression(Step(a, Operator.PLUS, b), Operator.TIMES, c, rng.random() < 0.5)


def _pick(learner: Learner, pool: list[Fact], due: list[Fact], rng: Random) -> Step:
    knowledge, asked = learner.knowledge, list(learner.recent_facts)
    # In a short list, only as many are held back as leave a choice.
    held_back = asked[-min(len(asked), len(pool) * 2 // 3) :] if len(pool) > 1 else []
    fresh = [each for each in pool if each not in held_back]
    due = [each for each in due if asked.count(each) < 2]
    if due and not _needs_a_rest(learner):
        fact = due[0]
    elif _needs_a_rest(learner) or _ahead(learner) < 0 or not learner.recent:
        rng.shuffle(fresh)
        fresh.sort(key=lambda each: chance_of_right(knowledge, each), reverse=True)
        fact = _most_needed(learner, _easy_ones(learner, fresh), rng)
    else:
        fact = _most_needed(learner, fresh, rng)
    turned = fact.operator.commutes and rng.random() < 0.5
    return Step(fact.right, fact.operator, fact.left) if turned else fact


def _easy_ones(learner: Learner, likeliest_first: list[Fact]) -> list[Fact]:
    likely = [each for each in likeliest_first if chance_of_right(learner.knowledge, each) > 0.85]
    return max(likely, likeliest_first[:_EASIEST], key=len)


def _most_needed(learner: Learner, facts: list[Fact], rng: Random) -> Fact:
    """A missed fact waits for its own time."""
    facts = [each for each in facts if each not in learner.missed] or facts
    return rng.choices(facts, [need(learner.knowledge, each) ** 2 + 1e-9 for each in facts])[0]


def _ahead(learner: Learner) -> float:
    """How many more of the recent answers were right than the aim asks for."""
    return sum(learner.recent) - _AIM * len(learner.recent)


def _needs_a_rest(learner: Learner) -> bool:
    two_misses = list(learner.recent)[-2:] == [False, False]
    return two_misses or _ahead(learner) < -_MOST_BEHIND
