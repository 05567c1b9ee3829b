"""A report's page on one pupil, or on the whole class, as headings, measures and sentences."""

from collections.abc import Mapping
from typing import NamedTuple

from dados_server.coach import Tally
from dados_server.i18n.advice import describe_advice, describe_group, subject_name
from dados_server.i18n.formats import capitalised, short_date
from dados_server.i18n.notation import compact, unbroken
from dados_server.i18n.translator import Translator
from dados_server.learning.work import Cause
from dados_server.progress import Progress
from dados_server.reports import ClassReport, Order, PupilReport, Results
from dados_server.reports.figures import HeldLesson
from dados_server.reports.heat_map import Heat, heat

LESSONS_SHOWN = 8
_MISTAKES_SHOWN = 5
_GROUPS_IN_SHORT = 3


class Measure(NamedTuple):
    label: str
    tally: Tally


class Section(NamedTuple):
    heading: str
    measures: list[Measure]
    sentences: list[str]


def figure_name(translator: Translator, figure: str) -> str:
    """Screens, spreadsheets and paper all take a figure's name from here."""
    return translator(f"report.column.{figure}")


def order_name(translator: Translator, order: Order) -> str:
    return figure_name(translator, order.name.lower())


def shares(results: Results) -> Mapping[str, Tally]:
    counts = results.counts
    return {"right": counts.right_first_time, "singles": counts.singles, "sums": counts.sums}


def pupil_page(translator: Translator, pupil: PupilReport) -> list[Section]:
    causes = Section(
        translator("report.heading.own_slips"), [], cause_lines(translator, pupil.results)
    )
    return _page(translator, pupil.results, advice_lines(translator, pupil), [causes])


def class_page(translator: Translator, report: ClassReport) -> list[Section]:
    groups = [describe_group(translator, group) for group in report.groups]
    return _page(translator, report.results, groups, shared_mistakes(translator, report))


def in_short(translator: Translator, report: ClassReport, pupil: PupilReport | None) -> list[str]:
    """The trend, and the advice with its evidence, of a pupil or else of the class."""
    results = (pupil or report).results
    groups = [describe_group(translator, group, most_names=0) for group in report.groups]
    groups[_GROUPS_IN_SHORT:] = ["..."] if groups[_GROUPS_IN_SHORT:] else []
    advice = "; ".join(advice_lines(translator, pupil) if pupil else groups)
    trend = ", ".join(
        f"{each.counts.right_first_time.percent}%" for each in results.trend[-LESSONS_SHOWN:]
    )
    return [
        trend and f"{figure_name(translator, 'trend')}: {trend}",
        f"{figure_name(translator, 'advice')}: {advice}"
        if advice
        else no_advice(translator, results),
    ]


def advice_lines(translator: Translator, pupil: PupilReport) -> list[str]:
    return [describe_advice(translator, advice) for advice in pupil.advice]


def no_advice(translator: Translator, results: Results) -> str:
    """Having nothing to go over is not the same as not having been seen."""
    if results.is_empty:
        return translator("report.not_played")
    return translator("report.no_advice" if results.is_enough else "report.too_few")


def cause_lines(translator: Translator, results: Results) -> list[str]:
    return [f"{cause_name(translator, cause)} ({times})" for cause, times in results.causes.items()]


def cause_name(translator: Translator, cause: Cause) -> str:
    return translator(f"cause.{cause}")


def shared_mistakes(translator: Translator, report: ClassReport) -> list[Section]:
    """The causes, the facts and the wrong answers that several pupils have in common."""

    def line(what: str, pupils: int, times: int) -> str:
        return translator("report.shared", what=what, pupils=pupils, times=times)

    def answer(calculation: str, claimed: int, right: int) -> str:
        written = unbroken(f"{calculation}={claimed}", translator)
        return translator("report.answer", written=written, right=right)

    lists = {
        "slips": [line(cause_name(translator, c.cause), c.pupils, c.times) for c in report.causes],
        "facts": [
            line(unbroken(f.fact, translator), f.pupils, f.times) for f in report.missed_facts
        ],
        "wrong_answers": [
            line(answer(w.calculation, w.claimed, w.right), w.pupils, w.times)
            for w in report.wrong_answers
        ],
    }
    return [
        Section(translator(f"report.heading.{name}"), [], lines[:_MISTAKES_SHOWN])
        for name, lines in lists.items()
    ]


def skill_measures(translator: Translator, results: Results) -> list[Measure]:
    forms = [Measure(compact(form, translator), tally) for form, tally in results.forms.items()]
    topics = [Measure(subject_name(translator, t), tally) for t, tally in results.topics.items()]
    return [*forms, *topics]


def describe_period(translator: Translator, report: ClassReport) -> str:
    period = report.period
    if period.lesson:
        return describe_lesson(translator, report.all_lessons[period.lesson - 1])
    days = {"first": period.first_day, "last": period.last_day}
    given = {name: short_date(day) for name, day in days.items() if day}
    return translator(f"report.period.{'_'.join(given) or 'always'}", **given)


def describe_lesson(translator: Translator, lesson: HeldLesson) -> str:
    day = short_date(lesson.started_at)
    return translator("report.period.lesson", number=lesson.number, day=day)


def describe_amount(translator: Translator, results: Results) -> str:
    """As in "2 aulas, 5 jogos"."""
    lessons = translator("report.lessons", count=len(results.lessons))
    return f"{lessons}, {translator('report.games', count=results.games)}"


def describe_progress(translator: Translator, progress: Progress) -> str:
    if progress.place_in_queue:
        return translator("report.progress.queued", place=progress.place_in_queue)
    if not progress.total:
        return translator("report.progress.starting")
    if progress.done == progress.total:
        return translator("report.progress.adding_up")
    return translator("report.progress.reading", done=progress.done, total=progress.total)


def _page(
    translator: Translator, results: Results, advice: list[str], mistakes: list[Section]
) -> list[Section]:
    if results.is_empty:
        return [Section("", [], [no_advice(translator, results)])]
    counts = results.counts
    numbers = {"turns": counts.turns, "gave_up": counts.gave_up, "hints": counts.hints}
    sentences = [
        f"{describe_amount(translator, results)}.",
        " ".join(f"{figure_name(translator, name)}: {n}." for name, n in numbers.items()),
    ]
    tallies = {**shares(results), "practice_right": results.practice}
    totals = [Measure(figure_name(translator, name), tally) for name, tally in tallies.items()]
    trend = [
        Measure(short_date(each.lesson.started_at), each.counts.right_first_time)
        for each in results.trend[-LESSONS_SHOWN:]
    ]
    skills = [m for m in skill_measures(translator, results) if heat(m.tally) is not Heat.TOO_FEW]
    advice = [*map(capitalised, advice)] or [no_advice(translator, results)]
    sections = [
        Section("", totals, sentences),
        Section(figure_name(translator, "advice"), [], advice),
        Section(figure_name(translator, "trend"), trend, []),
        *mistakes,
        Section(translator("report.sheet.skills"), skills, []),
    ]
    return [each for each in sections if each.measures or each.sentences]
