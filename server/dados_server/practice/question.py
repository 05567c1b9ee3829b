"""One quick question, from the first answer to the last."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from dados_server.learning.stars import TRIES
from dados_server.learning.topics import MathSkill, fact_of
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.rules.calculations import Expression, Step


class Reply(NamedTuple):
    asked: Step | Expression
    claimed: int | None  # With None, the pupil said "I don't know".

    @property
    def right(self) -> bool:
        return self.claimed == self.asked.value


@dataclass(frozen=True, slots=True)
class Question:
    """A fact is asked again until it is right. A missed expression is asked step by step."""

    task: Step | Expression
    missed_before: bool = False
    replies: tuple[Reply, ...] = ()

    @property
    def asked(self) -> Step | Expression:
        if isinstance(self.task, Step) or not self.replies or self.replies[0].right:
            return self.task
        first, second = self.task.steps
        return second if Reply(first, first.value) in self.replies else first

    @property
    def solved(self) -> bool:
        return Reply(self.asked, self.asked.value) in self.replies

    @property
    def over(self) -> bool:
        did_not_know = self._misses.count(None)
        return self.solved or len(self._misses) >= TRIES or did_not_know > 1

    @property
    def needs_drawing(self) -> bool:
        """After a second miss on the fact, or when the pupil does not know it."""
        misses = self._misses
        return None in misses or len(misses) + self.missed_before > 1

    def after(self, claimed: int | None) -> "Question":
        return replace(self, replies=(*self.replies, Reply(self.asked, claimed)))

    @property
    def work(self) -> Work:
        """Only the first answer to each thing that was asked shows whether it is known."""
        firsts = {each.asked: each for each in reversed(self.replies)}
        steps = [each for each in self.replies if firsts.pop(each.asked, None)]
        seen = [Observation(fact_of(s), r == s.value) for s, r in steps if isinstance(s, Step)]
        did_not_know = any(each.claimed is None for each in self.replies)
        return Work(
            observations=(*self._shown_by_expression(), *seen),
            mistakes=self._mistakes(seen),
            calculations=1,
            right_first_time=self.replies[0].right,
            gave_up=self.over and self.replies[-1].claimed is None,
            hints=int(did_not_know),
            solved=self.solved,
        )

    @property
    def _misses(self) -> list[int | None]:
        asked = self.asked
        return [each.claimed for each in self.replies if each.asked == asked and not each.right]

    def _shown_by_expression(self) -> list[Observation]:
        task, first = self.task, self.replies[0]
        if isinstance(task, Step):
            return []
        if first.right:
            steps = (Observation(fact_of(step), True) for step in task.steps)
            return [*steps, Observation(MathSkill.ORDER, True)]
        knew_only_the_steps = (
            first.claimed is None and self.solved and all(each.right for each in self.replies[1:])
        )
        missed = self._took_the_wrong_order or knew_only_the_steps
        return [Observation(MathSkill.ORDER, False)] if missed else []

    @property
    def _took_the_wrong_order(self) -> bool:
        task = self.task
        return isinstance(task, Expression) and self.replies[0].claimed == regrouped(task).value

    def _mistakes(self, seen: list[Observation]) -> tuple[Mistake, ...]:
        task = self.task
        claims = [r.claimed for r in self.replies if r.asked == task and not r.right]
        missed = [each.subject for each in seen if not each.right]
        fact = next((each for each in missed if isinstance(each, Step)), None)
        if self._took_the_wrong_order:
            cause, fact = Cause.ORDER, None
        else:
            cause = Cause.FACT if fact else Cause.SLIP if self.solved else Cause.UNKNOWN
        return tuple(
            Mistake(str(task), each, task.value, cause, fact) for each in claims if each is not None
        )


def regrouped(expression: Expression) -> Expression:
    """The same numbers and signs, with the other operation done first."""
    first, third = expression.first, expression.third
    if expression.third_leads:
        return Expression(Step(third, expression.operator, first.left), first.operator, first.right)
    step = Step(first.right, expression.operator, third)
    return Expression(step, first.operator, first.left, third_leads=True)
