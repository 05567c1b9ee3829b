"""A pupil's mistake, as a teacher reads it."""

from dados_server.i18n.notation import compact, unbroken
from dados_server.i18n.translator import Translator
from dados_server.learning.work import Mistake


def mistake_in_brief(translator: Translator, mistake: Mistake) -> str:
    return compact(f"{mistake.calculation}={mistake.claimed}", translator)


def describe_mistake(translator: Translator, mistake: Mistake) -> str:
    """What was written, and what the pupil's own answers showed about it."""
    written = unbroken(f"{mistake.calculation}={mistake.claimed}", translator)
    if mistake.fact:
        cause = translator("cause_with_fact", fact=unbroken(mistake.fact, translator))
    else:
        cause = translator(f"cause.{mistake.cause}")
    return f"{written} ({cause})"
