"""The coach's drawings and its look back at a mistake, put into words."""

import re

from dados_server.coach.drawings import DotRows, Drawing, NumberLine, SharedDots
from dados_server.i18n.notation import unbroken
from dados_server.i18n.translator import Translator
from dados_server.learning.work import Mistake


def describe_drawing(translator: Translator, drawing: Drawing) -> str:
    match drawing:
        case DotRows(rows, in_each):
            return translator("coach.drawing.rows", count=rows, in_each=in_each)
        case SharedDots(dots, rows):
            return translator("coach.drawing.shared", count=rows, dots=dots)
        case NumberLine(start):
            return translator("coach.drawing.line", start=start)


def describe_own_mistake(translator: Translator, mistake: Mistake) -> str:
    """For the pupil, once the game is over: the right result, and what to remember."""
    fact = mistake.fact
    is_the_fact = fact is not None and len(re.findall("[0-9]+", mistake.calculation)) == 2
    return translator(
        f"coach.review.{'unknown' if is_the_fact else mistake.cause}",
        calculation=unbroken(mistake.calculation, translator),
        right=mistake.right,
        claimed=mistake.claimed,
        fact=fact and unbroken(f"{fact}={fact.value}", translator),
    )
