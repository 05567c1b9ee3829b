"""Reports as rows and columns, for a spreadsheet. A float is a share, from 0 to 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from dados_server.coach import Review, Tally
from dados_server.exports import texts
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Results

Cell = str | int | float | date | None

_WHO = ("class", "number", "name")
_REVIEW = (
    *("turns", "calculations", "right", "right_share"),
    *("singles_taken", "singles_available", "singles_share"),
    *("sums_taken", "sums_available", "sums_share"),
    *("hints", "gave_up"),
)
_LESSONS_IN_TREND = 10


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[Cell]]


def pupils(reports: Sequence[ClassReport], translator: Translator) -> Table:
    rows: list[list[Cell]] = [
        [
            *who,
            len(results.trend),
            results.games,
            *_review(results.review),
            ", ".join(texts.weak_forms(results, translator)),
            ", ".join(texts.weak_tables(results, translator, most=3)),
            ", ".join(texts.slips(results, translator)),
            _trend(results),
        ]
        for who, results in _everyone(reports, translator)
    ]
    columns = (*_WHO, "lessons", "games", *_REVIEW, "forms", "tables", "slips", "trend")
    return _table(translator, "pupils", columns, rows)


def lessons(reports: Sequence[ClassReport], translator: Translator) -> Table:
    rows: list[list[Cell]] = [
        [*who, lesson.started_at.astimezone().date(), *_review(lesson.review)]
        for who, results in _everyone(reports, translator)
        for lesson in results.trend
    ]
    return _table(translator, "lessons", (*_WHO, "date", *_REVIEW), rows)


def skills(reports: Sequence[ClassReport], translator: Translator) -> Table:
    rows: list[list[Cell]] = []
    for who, results in _everyone(reports, translator):
        tallies = {compact(form, translator): tally for form, tally in results.forms.items()}
        tallies |= {
            translator("report.table", table=n): tally for n, tally in results.tables.items()
        }
        rows += [[*who, skill, *_tried(tally)] for skill, tally in tallies.items()]
    return _table(
        translator, "skills", (*_WHO, "skill", "calculations", "right", "right_share"), rows
    )


def slips(reports: Sequence[ClassReport], translator: Translator) -> Table:
    rows: list[list[Cell]] = [
        [
            report.school_class.name,
            slip_name(translator, each.slip),
            each.times,
            each.pupils,
            compact(each.example, translator),
        ]
        for report in reports
        for each in report.slips
    ]
    return _table(translator, "slips", ("class", "slip", "times", "pupils", "example"), rows)


def wrong_answers(reports: Sequence[ClassReport], translator: Translator) -> Table:
    rows: list[list[Cell]] = [
        [
            report.school_class.name,
            compact(each.calculation, translator),
            each.claimed,
            each.right,
            each.times,
        ]
        for report in reports
        for each in report.wrong_answers
    ]
    columns = ("class", "calculation", "claimed", "result", "times")
    return _table(translator, "wrong_answers", columns, rows)


def _table(
    translator: Translator, name: str, columns: Sequence[str], rows: list[list[Cell]]
) -> Table:
    header = [translator(f"report.column.{column}") for column in columns]
    return Table(translator(f"report.sheet.{name}"), header, rows)


def _everyone(
    reports: Sequence[ClassReport], translator: Translator
) -> Iterator[tuple[list[Cell], Results]]:
    for report in reports:
        name = report.school_class.name
        for each in report.pupils:
            yield [name, each.pupil.number, each.pupil.name], each.results
        yield [name, None, translator("report.whole_class")], report.results


def _review(review: Review) -> list[Cell]:
    return [
        review.turns,
        *_tried(review.right_first_time),
        *(review.singles.got, review.singles.out_of, review.singles.share),
        *(review.sums.got, review.sums.out_of, review.sums.share),
        review.hints,
        review.gave_up,
    ]


def _tried(tally: Tally) -> list[Cell]:
    return [tally.out_of, tally.got, tally.share]


def _trend(results: Results) -> str:
    latest = results.trend[-_LESSONS_IN_TREND:]
    return " > ".join(texts.percent(lesson.review.right_first_time) for lesson in latest)
