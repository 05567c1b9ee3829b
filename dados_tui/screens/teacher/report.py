"""Who needs help with what: the class in a table, and a page on each pupil."""

from functools import partial

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalGroup

from dados_server.coach import Tally
from dados_server.i18n.parents import parents_page
from dados_server.i18n.reports import (
    Section,
    class_page,
    describe_period,
    describe_progress,
    in_short,
    order_name,
    pupil_page,
)
from dados_server.i18n.translator import Phrase, Translator, phrase
from dados_server.problem import Problem
from dados_server.progress import Progress
from dados_server.reports import ALWAYS, ClassReport, Order, Period, PupilReport
from dados_server.reports.documents import Document
from dados_server.reports.offers import Offer
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher import report_menus, report_table
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.files import open_finished_games
from dados_tui.screens.teacher.menus import Action, close_menus, open_menu, verbatim
from dados_tui.screens.teacher.report_files import open_documents
from dados_tui.screens.teacher.report_map import MapScreen
from dados_tui.screens.teacher.report_page import PageScreen, ReportPage, bar
from dados_tui.screens.teacher.report_practice import SetPracticeScreen
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import RowTable
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_PROGRESS_COLUMNS = 40
_NEED_A_REPORT = ("open_page", "practice", "map", "period", "sort", "options")


class ReportScreen(TeacherScreen[None]):
    """It shows the progress until the report is ready. Closing it stops the work."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("down", "move_down", show=False, priority=True),  # The key bar is full.
        Binding("enter", "open_page", "teacher.key.open", priority=True),
        Binding("enter", "make", "teacher.key.retry", priority=True),
        Binding("t,T", "practice", "report.screen.key.practice"),
        Binding("m,M", "map", "report.screen.key.map"),
        Binding("p,P", "period", "report.screen.key.period"),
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
        self._period = ALWAYS
        self._listed: set[int] = set()  # These pupils were on the list when the report was begun.
        # Until she chooses, those with advice come first, and files keep to the class list.
        self._sorted_by: Order | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="progress", classes="centred")
        with Horizontal(id="figures"):
            yield RowTable(header_height=report_table.HEADER_ROWS)
            with VerticalGroup(id="beside"):
                yield Text(id="who", classes="heading")
                yield ReportPage()
        yield Text(id="in-short")
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.session.changed.watch(self._note_change)
        self.action_make()

    def on_unmount(self) -> None:
        self.session.changed.unwatch(self._note_change)

    def show(self) -> None:
        translator, state = self.translator, self._state
        view = self.session.classes.view(self._class_id)
        title = translator("report.title", name=view.name) if view else translator("report.name")
        self.query_one(TitleBar).show(title, self._corner())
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
        if action in _NEED_A_REPORT:
            return isinstance(self._state, ClassReport)
        if action == "make":
            return isinstance(self._state, Problem)
        return action != "cancel" or isinstance(self._state, Progress)

    def action_make(self) -> None:
        self._listed = self._pupils_now()
        self._change_to(Progress())
        self._make()

    def action_cancel(self) -> None:
        self.close()

    def action_move_down(self) -> None:
        self.table.action_cursor_down()

    def action_open_page(self) -> None:
        page = partial(_page, report=self._report, pupil=self._pupil)
        self.app.push_screen(PageScreen(self._who, self._when, page, "report.how_to_read"))

    def action_map(self) -> None:
        results = (self._pupil or self._report).results
        self.app.push_screen(MapScreen(self._who, self._when, results))

    def action_practice(self) -> None:
        async def set_practice(offer: Offer) -> None:
            pupil_ids = [pupil.id for pupil in offer.pupils]
            reports = self.session.reports
            await reports.set_practice(self._class_id, pupil_ids, offer.topics, offer.facts)
            close_menus(self.app)
            self._see_practice()

        report, pupil = self._report, self._pupil
        report_menus.ask_for_practice(self, report, pupil, set_practice, self._see_practice)

    def action_period(self) -> None:
        def choose(period: Period) -> None:
            self._period = period
            self.action_make()

        report_menus.ask_for_period(self, self._report, choose)

    def action_sort(self) -> None:
        def choose(order: Order) -> None:
            self._sorted_by = order
            self.update()
            self.table.point_at(report_table.WHOLE_CLASS)

        report_menus.ask_for_order(self, choose)

    def action_options(self) -> None:
        report, pupil = self._report, self._pupil
        files = partial(open_documents, self, report, self._sorted_by or Order.NUMBER, pupil)
        print_for_parents = partial(files, [Document.PARENTS])

        def for_parents() -> object:
            if pupil is None:
                return print_for_parents()
            page, about = partial(parents_page, pupil=pupil), phrase("report.screen.parents")
            self.app.push_screen(PageScreen(self._who, about, page, on_print=print_for_parents))
            return None

        actions: dict[str, Action] = {
            "report.screen.save": partial(files, [d for d in Document if d.is_report]),
            "teacher.menu.games": partial(open_finished_games, self, self._class_id),
            "report.screen.worksheet": partial(files, [Document.WORKSHEET]),
            "report.screen.parents": for_parents,
            "report.screen.set_practice": self._see_practice,
        }
        choices = [Choice(action, phrase(key)) for key, action in actions.items()]
        open_menu(self, phrase("report.name"), choices)

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("open_page")

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    @property
    def _report(self) -> ClassReport:
        assert isinstance(self._state, ClassReport), "check_action keeps the keys off until then"
        return self._state

    @property
    def _pupil(self) -> PupilReport | None:
        """None stands for the whole class."""
        return self._report.pupil(self.table.chosen)

    @property
    def _who(self) -> Phrase:
        return verbatim(self._pupil.pupil.name) if self._pupil else phrase("report.whole_class")

    @property
    def _when(self) -> Phrase:
        return partial(describe_period, report=self._report)

    @work(exclusive=True)
    async def _make(self) -> None:
        try:
            report = await self.session.reports.make(self._class_id, self._change_to, self._period)
        except Problem as problem:
            self._change_to(problem)
        else:
            self._change_to(report)
            self.table.focus()

    def _pupils_now(self) -> set[int]:
        view = self.session.classes.view(self._class_id)
        return {pupil.id for pupil in view.pupils} if view else set()

    def _note_change(self) -> None:
        if self._listed - self._pupils_now():
            self._listed = set()
            self.call_later(self._start_again)

    def _start_again(self) -> None:
        """A pupil was erased, or taken off the list. Whatever is open on top may show them too."""
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
        self.action_make()

    def _change_to(self, state: Progress | Problem | ClassReport) -> None:
        self._state = state
        self.update()

    def _see_practice(self) -> None:
        self.app.push_screen(SetPracticeScreen(self._class_id))

    def _corner(self) -> str:
        if not isinstance(self._state, ClassReport):
            return ""
        translator, period = self.translator, self._when(self.translator)
        if self._sorted_by is None:
            return period
        order = translator("report.screen.by", figure=order_name(translator, self._sorted_by))
        return f"{period}; {order}"

    def _show_report(self, report: ClassReport) -> None:
        translator = self.translator
        rows = report_table.rows(translator, report, self._sorted_by or Order.ADVICE)
        self.table.show(report_table.columns(translator), rows)
        self.query_one("#who", Text).show(self._who(translator))
        self.query_one(ReportPage).show(_page(translator, report, self._pupil))
        self.query_one("#in-short", Text).show(*in_short(translator, report, self._pupil))


def _page(translator: Translator, report: ClassReport, pupil: PupilReport | None) -> list[Section]:
    return pupil_page(translator, pupil) if pupil else class_page(translator, report)
