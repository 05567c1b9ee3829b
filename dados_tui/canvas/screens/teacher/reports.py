"""Who needs help with what: the class in a list, and a page on each pupil."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from dados_server.coach import Tally
from dados_server.exports import texts
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.reports import FORMS
from dados_server.i18n.translator import Translator, phrase
from dados_server.reports import ClassReport, Results, class_report
from dados_server.store.records import SchoolClass
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import ACCENT, CHOSEN, FAINT, TEXT, Ink
from dados_tui.canvas.drawing.text import cut, pad
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.teacher.asking import open_menu
from dados_tui.canvas.screens.teacher.commands import open_commands, open_finished_games
from dados_tui.canvas.screens.teacher.reading import Line, ReadingScreen, wrapped
from dados_tui.canvas.widgets.bars import bar, percent
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_LIST_COLUMNS, _PAGE_COLUMNS = 78, 62
_LESSONS_SHOWN, _SKILLS_SHOWN = 8, 4
_HEADINGS = ("name", "right", "singles", "sums", "hints", "weak")


async def open_report(visit: "TeacherVisit", school_class: SchoolClass) -> None:
    below = visit.screen
    report = await visit.school.services.store.read(class_report, school_class.id)
    if visit.screen is below:
        visit.open(ReportScreen(visit, report))


class ReportScreen(Screen["TeacherVisit"]):
    """Row 0 is the whole class."""

    def __init__(self, visit: "TeacherVisit", report: ClassReport) -> None:
        super().__init__(visit)
        self.report = report
        self.results = [report.results, *(each.results for each in report.pupils)]
        self.picker = Picker()

    def commands(self) -> list[Command]:
        translator = self.translator
        return [
            *self.picker.commands(translator, len(self.results)),
            Command("enter", translator("teacher.key.open"), self.open_page),
            Command("o", translator("key.options"), self.open_options),
        ]

    def open_options(self) -> None:
        visit, school_class = self.visit, self.report.school_class
        actions: dict[str, Action] = {
            "commands": partial(open_commands, visit, school_class),
            "games": partial(open_finished_games, visit, school_class),
        }
        open_menu(visit, phrase("report.title", name=school_class.name), actions)

    def open_page(self) -> None:
        title = partial(self._name, index=self.picker.index)
        self.visit.open(ReadingScreen(self.visit, title, self._page))

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        title = translator("report.title", name=self.report.school_class.name)
        page = self.paint_page(canvas, title, wide=True)
        headings = (translator(f"teacher.report.heading.{key}").split("\n") for key in _HEADINGS)
        for y, cells in enumerate(zip(*headings, strict=True), 1):
            canvas.write(3, y, _line(*cells), FAINT)
        rows = canvas.area(1, 3, _LIST_COLUMNS, canvas.height - 5)
        self.picker.paint(rows, len(self.results), self._paint_row, self.open_page)
        beside = page.area(_LIST_COLUMNS + 3, 0)
        if beside.width >= _PAGE_COLUMNS:
            lines = [
                Line(self._name(translator, self.picker.index), ACCENT),
                *self._page(translator),
            ]
            for y, line in enumerate(wrapped(lines, beside.width)):
                beside.write(0, y, *line)
        elif trend := self.results[self.picker.index].trend[-_LESSONS_SHOWN:]:
            shares = (percent(each.review.right_first_time).strip() for each in trend)
            told = f"{translator('report.measure.trend')}: {' > '.join(shares)}"
            canvas.write(3, canvas.height - 2, told, FAINT)

    def _name(self, translator: Translator, index: int) -> str:
        return (
            self.report.pupils[index - 1].pupil.name if index else translator("report.whole_class")
        )

    def _paint_row(self, row: Canvas, index: int, ink: Ink) -> None:
        translator, results = self.translator, self.results[index]
        name, review = self._name(translator, index), results.review
        if not review.turns:
            text = f"{pad(name, 20)} {translator('report.not_played')}"
            row.write(0, 0, text, ink if ink is CHOSEN else FAINT)
            return
        right = f"{bar(review.right_first_time, 10)} {percent(review.right_first_time)}"
        figures = (percent(review.singles), percent(review.sums), f"{review.hints:>4}")
        weakest = (name for name, _ in _weak_spots(translator, results))
        row.write(0, 0, _line(name, right, *figures, next(weakest, "")), ink)

    def _page(self, translator: Translator) -> list[Line]:
        results = self.results[self.picker.index]
        if not results.review.turns:
            return [Line(translator("report.not_played"), FAINT)]
        slips = (
            [Line(f"  {each}") for each in texts.slips(results, translator)]
            if self.picker.index
            else list(_class_slips(translator, self.report))
        )
        sections = {
            "heading.weak": [_chart(*each) for each in _weak_spots(translator, results)],
            "heading.slips": slips,
            "measure.trend": [
                _chart(texts.day(each.started_at), each.review.right_first_time)
                for each in results.trend[-_LESSONS_SHOWN:]
            ],
            "heading.wrong_answers": [] if self.picker.index else _wrong(translator, self.report),
        }
        lines = list(_measures(translator, results))
        for key, section in sections.items():
            lines += (
                [Line(), Line(translator(f"report.{key}"), ACCENT), *section] if section else []
            )
        return [*lines, Line(), Line(translator("report.how_to_read"), FAINT)]


def _line(name: str, right: str, singles: str, sums: str, hints: str, weak: str) -> str:
    return f"{pad(name, 20)} {right:<15} {singles:>6} {sums:>6} {hints:>6}  {cut(weak, 16)}"


def _chart(label: str, tally: Tally) -> Line:
    return Line(f"  {pad(label, 20)}{bar(tally, 20)} {percent(tally)}  {tally.got}/{tally.out_of}")


def _measures(translator: Translator, results: Results) -> Iterator[Line]:
    review = results.review
    counts = translator(
        "report.counts",
        lessons=translator("report.lessons", count=len(results.trend)),
        games=translator("report.games", count=results.games),
        hints=review.hints,
        gave_up=review.gave_up,
    )
    yield Line(counts, TEXT)
    yield _chart(translator("report.measure.right"), review.right_first_time)
    yield _chart(translator("report.measure.singles"), review.singles)
    yield _chart(translator("report.measure.sums"), review.sums)


def _weak_spots(translator: Translator, results: Results) -> list[tuple[str, Tally]]:
    """Times tables and kinds of expression together, the weakest first."""
    tables = [
        (translator("report.table", table=n), each) for n, each in results.weak_tables.items()
    ]
    forms = [(FORMS[form], each) for form, each in results.weak_forms.items()]
    spots = [*tables[:_SKILLS_SHOWN], *forms[:_SKILLS_SHOWN]]
    return sorted(spots, key=lambda spot: (spot[1].got + 1) / (spot[1].out_of + 1))


def _class_slips(translator: Translator, report: ClassReport) -> Iterator[Line]:
    for each in report.slips:
        slip, example = slip_name(translator, each.slip), spaced(each.example)
        yield Line(
            f"  {translator('report.slip_line', slip=slip, count=each.times, example=example)}"
        )


def _wrong(translator: Translator, report: ClassReport) -> list[Line]:
    told = (
        translator(
            "report.answer_line",
            written=spaced(f"{each.calculation}={each.claimed}"),
            right=each.right,
            count=each.times,
        )
        for each in report.wrong_answers
    )
    return [Line(f"  {line}") for line in told]
