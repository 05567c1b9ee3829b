"""Who needs help with what: the class in a table, and a page on each pupil."""

from collections.abc import Callable, Hashable
from functools import partial

from rich.text import Text as RichText
from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalGroup

from dados_server.coach import Tally
from dados_server.i18n.reports import (
    LESSONS_SHOWN,
    Section,
    class_page,
    describe_progress,
    pupil_page,
    weak_spots,
)
from dados_server.i18n.translator import Translator, phrase
from dados_server.problem import Problem
from dados_server.progress import Progress
from dados_server.reports import ClassReport, Results
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.files import open_files, open_finished_games
from dados_tui.screens.teacher.menus import Action, open_menu
from dados_tui.screens.teacher.reading import ScrollingPage
from dados_tui.screens.teacher.report_page import ReportPage, bar, percent
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.palette import MUTED, PRIMARY
from dados_tui.widgets.row_table import Cell, Column, RowTable
from dados_tui.widgets.text import ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_WHOLE_CLASS = "class"
_BAR_COLUMNS, _PROGRESS_COLUMNS = 10, 40


class ReportScreen(TeacherScreen[None]):
    """It shows the progress until the report is ready. Closing it stops the work."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter", "open_page", "teacher.key.open", priority=True),
        Binding("enter", "make", "teacher.key.retry", priority=True),
        Binding("s,S", "sort", "teacher.key.sort"),
        Binding("o,O", "options", "key.options"),
        Binding("escape", "cancel", "teacher.key.cancel"),
        Binding("escape", "close", "key.back"),
    ]

    table = getters.query_one(RowTable)

    def __init__(self, class_id: int) -> None:
        super().__init__()
        self._class_id = class_id
        self._state: Progress | Problem | ClassReport = Progress()
        self._weakest_first = False

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="progress", classes="centred")
        with Horizontal(id="figures"):
            yield RowTable(header_height=2)
            with VerticalGroup(id="beside"):
                yield Text(id="who", classes="heading")
                yield ReportPage()
        yield Text(id="trend", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_make()

    def show(self) -> None:
        translator, state = self.translator, self._state
        view = self.session.classes.view(self._class_id)
        title = translator("report.title", name=view.name) if view else translator("report.name")
        order = translator(f"teacher.report.{'weakest' if self._weakest_first else 'numbered'}")
        self.query_one(TitleBar).show(title, order if isinstance(state, ClassReport) else "")
        self.set_class(isinstance(state, ClassReport), "-ready")
        match state:
            case Progress(done=done, total=total):
                lines = (
                    describe_progress(translator, state),
                    bar(Tally(done, total or 1), _PROGRESS_COLUMNS),
                )
                self.query_one("#progress", Text).show("\n\n".join(lines))
            case Problem():
                self.query_one("#progress", Text).show(translator.explain(state))
            case ClassReport():
                self._show_report(state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("open_page", "sort", "options"):
            return isinstance(self._state, ClassReport)
        if action == "make":
            return isinstance(self._state, Problem)
        return action != "cancel" or isinstance(self._state, Progress)

    def action_make(self) -> None:
        self._change_to(Progress())
        self._make()

    def action_cancel(self) -> None:
        self.close()

    def action_open_page(self) -> None:
        if isinstance(report := self._state, ClassReport):
            self.app.push_screen(PageScreen(partial(_page, report=report, key=self.table.chosen)))

    def action_sort(self) -> None:
        self._weakest_first = not self._weakest_first
        self.update()
        self.table.point_at(_WHOLE_CLASS)

    def action_options(self) -> None:
        choices: list[Choice[Action]] = [
            Choice(partial(open_files, self, self._class_id), phrase("teacher.report.save")),
            Choice(
                partial(open_finished_games, self, self._class_id), phrase("teacher.menu.games")
            ),
        ]
        open_menu(self, phrase("report.name"), choices)

    def on_data_table_row_selected(self) -> None:
        self.action_open_page()

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    @work
    async def _make(self) -> None:
        try:
            report = await self.session.reports.make(self._class_id, self._change_to)
        except Problem as problem:
            self._change_to(problem)
        else:
            self._change_to(report)
            self.table.focus()

    def _change_to(self, state: Progress | Problem | ClassReport) -> None:
        self._state = state
        self.update()

    def _show_report(self, report: ClassReport) -> None:
        translator = self.translator

        def heading(name: str) -> str:
            return translator(f"teacher.report.heading.{name}")

        columns = [
            Column(heading("name"), 20),
            Column(heading("right"), _BAR_COLUMNS + 5),
            Column(heading("singles"), 6, "right"),
            Column(heading("sums"), 6, "right"),
            Column(heading("hints"), 5, "right"),
            Column(heading("weak"), 14),
        ]
        pupils = report.weakest_first if self._weakest_first else report.pupils
        keys = [_WHOLE_CLASS, *(each.pupil.id for each in pupils)]
        self.table.show(columns, {key: _cells(translator, report, key) for key in keys})

        name, sections = _page(translator, report, self.table.chosen)
        self.query_one("#who", Text).show(name)
        self.query_one(ReportPage).show(sections)
        trend = _row(translator, report, self.table.chosen)[1].trend[-LESSONS_SHOWN:]
        shares = " > ".join(percent(each.review.right_first_time) for each in trend)
        told = f"{translator('report.measure.trend')}: {shares}"
        self.query_one("#trend", Text).show(told if trend else "")


class PageScreen(TeacherScreen[None]):
    def __init__(self, page: Callable[[Translator], tuple[str, list[Section]]]) -> None:
        super().__init__()
        self._page = page

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with ScrollingPage(classes="page"):
            yield ReportPage()
            yield Sentence("report.how_to_read", id="how-to-read", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        name, sections = self._page(self.translator)
        self.query_one(TitleBar).show(name, self.translator("report.name"))
        self.query_one(ReportPage).show(sections)


def _row(translator: Translator, report: ClassReport, key: Hashable) -> tuple[str, Results]:
    """`key` is a pupil's id, or stands for the whole class."""
    for each in report.pupils:
        if each.pupil.id == key:
            return each.pupil.name, each.results
    return translator("report.whole_class"), report.results


def _page(translator: Translator, report: ClassReport, key: Hashable) -> tuple[str, list[Section]]:
    name, results = _row(translator, report, key)
    whole = key == _WHOLE_CLASS
    return name, class_page(translator, report) if whole else pupil_page(translator, results)


def _cells(translator: Translator, report: ClassReport, key: Hashable) -> tuple[Cell, ...]:
    name, results = _row(translator, report, key)
    who = RichText(name, "bold" if key == _WHOLE_CLASS else "")
    if not (review := results.review).turns:
        return who, RichText(translator("teacher.report.not_played"), MUTED), "", "", "", ""
    tally = review.right_first_time
    right = RichText.assemble((bar(tally, _BAR_COLUMNS), PRIMARY), f" {percent(tally):>4}")
    weakest = next((spot.label for spot in weak_spots(translator, results)), "")
    return who, right, percent(review.singles), percent(review.sums), str(review.hints), weakest
