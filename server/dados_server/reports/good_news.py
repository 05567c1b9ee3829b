"""What a family may be told is going well. It takes more evidence than a teacher's screen does."""

from math import sqrt

from dados_server.coach import Tally
from dados_server.learning.advice import Habit
from dados_server.learning.summary import Counts
from dados_server.learning.topics import MathSkill, TimesTable, Topic, topics_of
from dados_server.reports.figures import PupilReport, Results

_STANDARD_ERRORS = 2  # Luck alone gives such a rise about once in 40.
_FEWEST_ANSWERS = 10
_FEWEST_FACTS_OF_A_TABLE = 5
_SKILLS_WITHOUT_FACTS = (MathSkill.ORDER, MathSkill.BEST_FIGURE, MathSkill.MAKING_A_SUM)


def rise(pupil: PupilReport) -> tuple[Tally, Tally] | None:
    """Right first time in the earlier half of the lessons and in the later, if it clearly rose."""
    counts = [each.counts for each in pupil.results.trend]
    # Giving up on the hard ones also raises the share that is right.
    if len(counts) < 2 or any(each.subject is Habit.GIVING_UP for each in pupil.advice):
        return None
    half = len(counts) // 2
    early, late = (Counts.total(part).right_first_time for part in (counts[:half], counts[half:]))
    if min(early.out_of, late.out_of) < _FEWEST_ANSWERS:
        return None
    pooled = (early.got + late.got) / (early.out_of + late.out_of)
    error = sqrt(pooled * (1 - pooled) * (1 / early.out_of + 1 / late.out_of))
    gain = late.got / late.out_of - early.got / early.out_of
    return (early, late) if gain > _STANDARD_ERRORS * error else None


def well_known(pupil: PupilReport) -> list[Topic]:
    return [topic for topic in pupil.known if _is_well_shown(topic, pupil.results)]


def _is_well_shown(topic: Topic, results: Results) -> bool:
    if results.topics.get(topic, Tally()).out_of < _FEWEST_ANSWERS:
        return False
    if topic in _SKILLS_WITHOUT_FACTS:
        return True
    # Many wrong results are never traced to a fact, which flatters a pupil who has many.
    if 2 * results.counts.right < results.counts.calculated:
        return False
    seen = sum(topic in topics_of(fact) for fact, tally in results.facts.items() if tally.got)
    return not isinstance(topic, TimesTable) or seen >= _FEWEST_FACTS_OF_A_TABLE
