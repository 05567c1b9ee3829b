"""Advice and its evidence, as a teacher reads them."""

from collections.abc import Sequence

from dados_server.i18n.notation import unbroken
from dados_server.i18n.translator import Translator
from dados_server.learning.advice import Advice, Habit, Subject
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.reports.figures import Group


def subject_name(translator: Translator, subject: Subject) -> str:
    if isinstance(subject, TimesTable):
        return translator("report.table", table=subject.number)
    return translator(f"report.subject.{subject}")


def describe_advice(translator: Translator, advice: Advice) -> str:
    """As in "tabuada do 7: errou 4 das últimas 9 (3 × 7, 7 × 8)"."""
    subject = advice.subject
    if isinstance(subject, Habit):
        evidence = "turns"
    elif subject in (MathSkill.BEST_FIGURE, MathSkill.MAKING_A_SUM):
        evidence = "chances"
    else:
        evidence = "answers"
    text = translator(
        f"report.evidence.{evidence}",
        what=subject_name(translator, subject),
        count=advice.times,
        tried=advice.out_of,
    )
    facts = ", ".join(unbroken(fact, translator) for fact in advice.facts)
    return f"{text} ({facts})" if facts else text


def subjects_in_brief(translator: Translator, subjects: Sequence[Subject]) -> str:
    """The first, and how many more there are."""
    if not subjects:
        return ""
    first = subjects[0]
    is_table = isinstance(first, TimesTable)
    name = subject_name(translator, first) if is_table else translator(f"report.brief.{first}")
    return f"{name} +{len(subjects) - 1}" if subjects[1:] else name


def describe_group(translator: Translator, group: Group, most_names: int | None = None) -> str:
    names = [pupil.name for pupil in group.pupils]
    too_many = most_names is not None and len(names) > most_names
    who = translator("report.pupils", count=len(names)) if too_many else translator.listing(names)
    return f"{subject_name(translator, group.subject)}: {who}"
