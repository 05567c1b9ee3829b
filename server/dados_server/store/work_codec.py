"""A piece of work as the JSON that the database holds. The words here are part of its format."""

import json
import re
from functools import lru_cache

from dados_server.learning.topics import Fact, MathSkill, TimesTable, Topic
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.rules.operators import Operator


def write_work(work: Work) -> str:
    values = {
        "seen": [(str(each.subject), each.right) for each in work.observations],
        "mistakes": [
            (each.calculation, each.claimed, each.right, each.cause, each.fact and str(each.fact))
            for each in work.mistakes
        ],
        "calculations": work.calculations,
        "right_first_time": work.right_first_time,
        "gave_up": work.gave_up,
        "hints": work.hints,
        "took_first": work.took_first,
        "solved": work.solved,
    }
    return json.dumps(values, ensure_ascii=False, separators=(",", ":"))


def read_work(text: str) -> Work:
    values = json.loads(text)
    observations = tuple(_observation(*each) for each in values.pop("seen"))
    mistakes = tuple(
        Mistake(calculation, claimed, right, Cause(cause), fact and read_fact(fact))
        for calculation, claimed, right, cause, fact in values.pop("mistakes")
    )
    return Work(observations, mistakes, **values)


def read_fact(text: str) -> Fact:
    left, sign, right = re.split(r"(\D)", text)
    return Fact(int(left), Operator(sign), int(right))


def write_topic(topic: Topic) -> int | str:
    return topic.number if isinstance(topic, TimesTable) else topic


def read_topic(value: int | str) -> Topic:
    return TimesTable(value) if isinstance(value, int) else MathSkill(value)


@lru_cache(maxsize=4096)
def _observation(subject: str, right: bool) -> Observation:
    return Observation(read_fact(subject) if subject[0].isdigit() else MathSkill(subject), right)
