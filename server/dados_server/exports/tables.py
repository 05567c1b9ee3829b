"""Reports as rows and columns, for a spreadsheet. A float is a share, from 0 to 1.

Teachers' own spreadsheets depend on the columns' names and places, so a new column goes last.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from dados_server.coach import Tally
from dados_server.exports import texts
from dados_server.i18n import reports as wording
from dados_server.i18n.advice import describe_advice, describe_group
from dados_server.i18n.notation import NO_BREAK, compact
from dados_server.i18n.translator import Translator
from dados_server.learning.summary import Counts
from dados_server.learning.topics import TimesTable
from dados_server.reports import ClassReport, Order, Results

Cell = str | int | float | date | None

_WHO = ("class", "number", "name")
_COUNTS = (
    *("turns", "calculations", "right", "right_share"),
    *("singles_taken", "singles_available", "singles_share"),
    *("sums_taken", "sums_available", "sums_share"),
    *("hints", "gave_up"),
)
_PUPILS = (
    *(*_WHO, "lessons", "games", *_COUNTS, "forms", "tables", "slips", "trend"),
    *("advice", "practice", "practice_right", "practice_share", "period"),
)
_LESSONS_IN_TREND = 10


@dataclass(frozen=True)
class ExportTable:
    title: str
    header: list[str]
    rows: list[list[Cell]]
    naming_columns: int  # So many columns at the left say whom a row is about.

    def is_total(self, row: list[Cell]) -> bool:
        """A whole class has no number."""
        return self.naming_columns == len(_WHO) and row[_WHO.index("number")] is None


@dataclass(frozen=True)
class _Line:
    """A pupil, or a whole class."""

    who: list[Cell]
    results: Results
    advice: list[str]
    on_tables: list[str]  # This is the part of the advice that is about times tables.
    period: str


class Tables:
    def __init__(
        self, reports: Sequence[ClassReport], translator: Translator, order: Order
    ) -> None:
        self._reports = reports
        self._translator = translator
        self._lines = [line for each in reports for line in _lines(each, translator, order)]

    def pupils(self) -> ExportTable:
        translator = self._translator
        rows: list[list[Cell]] = [
            [
                *line.who,
                len(line.results.lessons),
                line.results.games,
                *_counts(line.results.counts),
                ", ".join(_weak_forms(line.results, translator)),
                ", ".join(line.on_tables),
                ", ".join(wording.cause_lines(translator, line.results)),
                _trend(line.results),
                "; ".join(line.advice).replace(NO_BREAK, " "),
                *_tried(line.results.practice),
                line.period,
            ]
            for line in self._lines
        ]
        return self._table("pupils", _PUPILS, rows)

    def lessons(self) -> ExportTable:
        rows: list[list[Cell]] = [
            [*line.who, held.started_at.astimezone().date(), *_counts(counts), held.number]
            for line in self._lines
            for held, counts in ((each.lesson, each.counts) for each in line.results.lessons)
        ]
        return self._table("lessons", (*_WHO, "date", *_COUNTS, "lesson"), rows)

    def skills(self) -> ExportTable:
        rows: list[list[Cell]] = [
            [*line.who, skill, *_tried(tally)]
            for line in self._lines
            for skill, tally in wording.skill_measures(self._translator, line.results)
        ]
        return self._table("skills", (*_WHO, "skill", "calculations", "right", "right_share"), rows)

    def slips(self) -> ExportTable:
        rows: list[list[Cell]] = [
            [
                report.school_class.name,
                wording.cause_name(self._translator, each.cause),
                each.times,
                each.pupils,
                compact(each.example, self._translator),
            ]
            for report in self._reports
            for each in report.causes
        ]
        return self._table("slips", ("class", "slip", "times", "pupils", "example"), rows)

    def wrong_answers(self) -> ExportTable:
        rows: list[list[Cell]] = [
            [
                report.school_class.name,
                compact(each.calculation, self._translator),
                *(each.claimed, each.right, each.times, each.pupils),
            ]
            for report in self._reports
            for each in report.wrong_answers
        ]
        columns = ("class", "calculation", "claimed", "result", "times", "pupils")
        return self._table("wrong_answers", columns, rows)

    def _table(self, name: str, columns: Sequence[str], rows: list[list[Cell]]) -> ExportTable:
        header = [wording.figure_name(self._translator, column) for column in columns]
        naming = sum(column in _WHO for column in columns)
        return ExportTable(self._translator(f"report.sheet.{name}"), header, rows, naming)


def _lines(report: ClassReport, translator: Translator, order: Order) -> Iterator[_Line]:
    name, period = report.school_class.name, wording.describe_period(translator, report)
    for each in report.in_order(order):
        on_tables = [
            describe_advice(translator, replace(advice, facts=()))
            for advice in each.advice
            if isinstance(advice.subject, TimesTable)
        ]
        advice = wording.advice_lines(translator, each)
        who: list[Cell] = [name, each.pupil.number, each.pupil.name]
        yield _Line(who, each.results, advice, on_tables, period)
    groups = {each.subject: describe_group(translator, each, 0) for each in report.groups}
    on_tables = [text for subject, text in groups.items() if isinstance(subject, TimesTable)]
    who = [name, None, translator("report.whole_class")]
    yield _Line(who, report.results, [*groups.values()], on_tables, period)


def _counts(counts: Counts) -> list[Cell]:
    return [
        counts.turns,
        *_tried(counts.right_first_time),
        *(counts.singles_taken, counts.singles_available, counts.singles.share),
        *(counts.sums_taken, counts.sums_available, counts.sums.share),
        counts.hints,
        counts.gave_up,
    ]


def _tried(tally: Tally) -> list[Cell]:
    return [tally.out_of, tally.got, tally.share]


def _weak_forms(results: Results, translator: Translator) -> Iterator[str]:
    for form, tally in results.weak_forms.items():
        what, wrong = compact(form, translator), tally.out_of - tally.got
        yield translator("report.missed", what=what, count=wrong, tried=tally.out_of)


def _trend(results: Results) -> str:
    latest = results.trend[-_LESSONS_IN_TREND:]
    return " → ".join(texts.percent(lesson.counts.right_first_time) for lesson in latest)
