"""Made-up pupils at practice. They know each fact or not, and sometimes slip."""

from random import Random

from dados_server.learning.learner import Learner
from dados_server.learning.topics import fact_of
from dados_server.practice.choosing import ROUND_LENGTH, Puzzle, next_task
from dados_server.practice.question import Question
from dados_server.rules.calculations import Expression
from dados_server.rules.operators import Operator

WEAK, AVERAGE, STRONG = 0.35, 0.7, 0.93


class SimulatedPupil:
    """`ability` is the chance of knowing a middling fact. One miss in five teaches the fact."""

    def __init__(self, ability, seed, ops="+x"):
        self.ability, self.ops, self.rng = ability, ops, Random(seed)
        self.learner, self.knows, self.asked = Learner(), {}, []

    def practise(self, rounds):
        """Gives whether each question was right first time."""
        results = []
        for place in [*range(ROUND_LENGTH)] * rounds:
            task = next_task(self.learner, self.ops, place, self.rng)
            if not isinstance(task, Puzzle):
                results.append(self.answer(task))
        return results

    def answer(self, task):
        question = Question(task)
        first = question.after(task.value + (not self._gets_right(task)))
        while not first.over:
            first = first.after(first.asked.value)
        self.learner.add_practice(first.work)
        self.asked.append(task)
        return first.work.right_first_time

    def _gets_right(self, task):
        key = task.form if isinstance(task, Expression) else fact_of(task)
        if key not in self.knows:
            self.knows[key] = self.rng.random() < self.ability ** self._hardness(task)
        if self.knows[key]:
            return self.rng.random() > 0.05
        self.knows[key] = self.rng.random() < 0.2
        return self.rng.random() < 0.15

    def _hardness(self, task):
        if isinstance(task, Expression):
            return 1
        if task.operator in (Operator.PLUS, Operator.MINUS):
            return 0.1 if max(task.left, task.value) <= 10 else 0.7
        factors = task.right, task.left if task.operator is Operator.TIMES else task.value
        return 0.35 if {2, 5, 10} & {*factors} else factors[0] * factors[1] / 35
