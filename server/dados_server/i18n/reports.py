"""A report's page on one pupil, or on the whole class, as headings, measures and sentences."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from dados_server.coach import Tally
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.notation import compact, unbroken
from dados_server.i18n.translator import Translator
from dados_server.progress import Progress
from dados_server.reports import ClassReport, Results, strength

LESSONS_SHOWN = 8
_SKILLS_SHOWN = 4


class Measure(NamedTuple):
    label: str
    tally: Tally


class Section(NamedTuple):
    heading: str
    measures: list[Measure]
    sentences: list[str]


def pupil_page(translator: Translator, results: Results) -> list[Section]:
    counted = results.review.slips.items()
    slips = [f"{slip_name(translator, slip)} ({times})" for slip, times in counted]
    return _page(translator, results, slips, wrong_answers=[])


def class_page(translator: Translator, report: ClassReport) -> list[Section]:
    return _page(translator, report.results, *mistake_lines(translator, report, unbroken))


def mistake_lines(
    translator: Translator, report: ClassReport, write: Callable[[object, Translator], str]
) -> tuple[list[str], list[str]]:
    """Gives the class's slips and its wrong answers. `write` spells each calculation."""
    slips = [
        translator(
            "report.slip_line",
            slip=slip_name(translator, each.slip),
            count=each.times,
            example=write(each.example, translator),
        )
        for each in report.slips
    ]
    wrong_answers = [
        translator(
            "report.answer_line",
            written=write(f"{each.calculation}={each.claimed}", translator),
            right=each.right,
            count=each.times,
        )
        for each in report.wrong_answers
    ]
    return slips, wrong_answers


def weak_spots(translator: Translator, results: Results) -> list[Measure]:
    """Times tables and kinds of expression together, the weakest first."""
    tables = [
        Measure(translator("report.table", table=table), tally)
        for table, tally in results.weak_tables.items()
    ]
    forms = [
        Measure(compact(form, translator), tally) for form, tally in results.weak_forms.items()
    ]
    spots = [*tables[:_SKILLS_SHOWN], *forms[:_SKILLS_SHOWN]]
    return sorted(spots, key=lambda spot: strength(spot.tally))


def describe_progress(translator: Translator, progress: Progress) -> str:
    if progress.place_in_queue:
        return translator("report.progress.queued", place=progress.place_in_queue)
    if not progress.total:
        return translator("report.progress.starting")
    if progress.done == progress.total:
        return translator("report.progress.adding_up")
    return translator("report.progress.reading", done=progress.done, total=progress.total)


def short_date(moment: datetime) -> str:
    return f"{moment.astimezone():%d/%m/%Y}"


def _page(
    translator: Translator, results: Results, slips: list[str], wrong_answers: list[str]
) -> list[Section]:
    review = results.review
    if not review.turns:
        return [Section("", [], [translator("report.not_played")])]
    counts = translator(
        "report.counts",
        lessons=translator("report.lessons", count=len(results.trend)),
        games=translator("report.games", count=results.games),
        hints=review.hints,
        gave_up=review.gave_up,
    )
    totals = [
        Measure(translator("report.measure.right"), review.right_first_time),
        Measure(translator("report.measure.singles"), review.singles),
        Measure(translator("report.measure.sums"), review.sums),
    ]
    trend = [
        Measure(short_date(each.started_at), each.review.right_first_time)
        for each in results.trend[-LESSONS_SHOWN:]
    ]
    sections = [
        Section("", totals, [counts]),
        Section(translator("report.heading.weak"), weak_spots(translator, results), []),
        Section(translator("report.heading.slips"), [], slips),
        Section(translator("report.measure.trend"), trend, []),
        Section(translator("report.heading.wrong_answers"), [], wrong_answers),
    ]
    return [each for each in sections if each.measures or each.sentences]
