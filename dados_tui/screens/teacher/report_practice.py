"""The practice that the teacher has set: who did it, and what changed."""

from collections.abc import Hashable

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.coach import Tally
from dados_server.i18n.formats import capitalised, short_date
from dados_server.i18n.reports import figure_name
from dados_server.i18n.set_practice import practice_name
from dados_server.problem import Problem
from dados_server.reports.set_practice import SetPractice
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.menus import ask_first
from dados_tui.screens.teacher.report_page import percent
from dados_tui.screens.teacher.short_names import abridged
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Cell, Column, RowTable
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_TOPIC_COLUMNS = 48
REFRESH_SECONDS = 15  # Each reading takes a worker process for a moment.


class SetPracticeScreen(TeacherScreen[None]):
    """The upper list has each practice, and the lower one has the pupils of the chosen one."""

    BINDINGS = [
        Binding("tab", "app.focus_next", "report.practice.key.pupils"),
        Binding("d,D", "cancel_practice", "report.practice.key.cancel"),
    ]

    table = getters.query_one("#set", RowTable)

    def __init__(self, class_id: int) -> None:
        super().__init__()
        self._class_id = class_id
        self._practice: dict[Hashable, SetPractice] | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="news", classes="quiet")
        practice, pupils = RowTable(), RowTable()
        practice.id, pupils.id = "set", "pupils"
        yield from (practice, pupils)
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self._read()
        self.set_interval(REFRESH_SECONDS, self._keep_up)

    def show(self) -> None:
        translator, practice = self.translator, self._practice
        self.query_one(TitleBar).show(translator("report.practice.title"))
        news = "practice.how" if practice else "practice.none"
        news = "progress.starting" if practice is None else news
        self.query_one("#news", Text).show(translator(f"report.{news}"))
        if practice:
            self._show_practice(practice)
            self._show_pupils(practice[self.table.chosen])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action != "cancel_practice":
            return True
        chosen = (self._practice or {}).get(self.table.chosen)
        return chosen is not None and chosen.is_open

    def _keep_up(self) -> None:
        """Pupils practise only in a lesson. A slow reading is left to finish."""
        view = self.session.classes.view(self._class_id)
        reading = any(worker.node is self and not worker.is_finished for worker in self.workers)
        if self.is_current and view and view.in_lesson and not reading:
            self._read()

    @work(exclusive=True)
    async def _read(self) -> None:
        try:
            found = await self.session.reports.practice_set(self._class_id)
        except Problem as problem:
            self.refuse(problem)
        else:
            self._practice = {each.id: each for each in found}
            self.update()

    def action_cancel_practice(self) -> None:
        practice_id = (self._practice or {})[self.table.chosen].id

        async def cancel() -> None:
            await self.session.reports.cancel_practice(self._class_id, practice_id)
            self._read()

        ask_first(self, "report.practice.cancel", cancel)

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    def _show_practice(self, practice: dict[Hashable, SetPractice]) -> None:
        translator = self.translator
        columns = [
            Column(figure_name(translator, "date"), 10),
            Column(translator("report.practice.topic"), _TOPIC_COLUMNS),
            Column(translator("report.practice.finished"), 10, "right"),
        ]
        rows: dict[Hashable, list[Cell]] = {
            key: [
                short_date(each.set_at),
                abridged(capitalised(practice_name(translator, each)), _TOPIC_COLUMNS),
                self._out_of(each.finished),
            ]
            for key, each in practice.items()
        }
        self.table.show(columns, rows)

    def _show_pupils(self, practice: SetPractice) -> None:
        def share(tally: Tally) -> str:
            return f"{percent(tally):>4} ({self._out_of(tally)})" if tally.out_of else "   -"

        translator = self.translator
        columns = [
            Column(figure_name(translator, "name"), 19),
            Column(translator("report.practice.answered"), 11),
            Column(translator("report.practice.right"), 7),
            Column(translator("report.practice.before"), 15),
            Column(translator("report.practice.after"), 15),
        ]
        rows: dict[Hashable, list[Cell]] = {
            each.pupil.id: [
                each.pupil.name,
                self._out_of(Tally(each.answered, practice.questions)),
                str(each.right) if each.answered else "-",
                share(each.before),
                share(each.after),
            ]
            for each in practice.pupils
        }
        self.query_one("#pupils", RowTable).show(columns, rows)

    def _out_of(self, tally: Tally) -> str:
        return self.translator("report.out_of", got=tally.got, out_of=tally.out_of)
