"""What a teacher is told before she saves a board. She need not wait for the simulation."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from dados_server.board_trials import Trial
from dados_server.coach import Tally
from dados_server.i18n.board_editor import describe_assumed, describe_reach, describe_trial
from dados_server.i18n.formats import board_size
from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_server.progress import Progress
from dados_server.rules.board import Board
from dados_server.sessions.notes import Tone
from dados_tui.screens.dialogs import Choice, ChoiceDialog
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.board_rules import rule_items, with_next
from dados_tui.screens.teacher.report_page import bar
from dados_tui.widgets.board import BoardWidget, FigureMark
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_PROGRESS_COLUMNS = 40


class CheckScreen(TeacherScreen[None]):
    """Closing it stops the simulation."""

    BINDINGS = [
        Binding("enter", "save", "editor.key.save", priority=True),
        Binding("right,space", "change(1)", "key.change", priority=True),
        Binding("left", "change(-1)", show=False, priority=True),
    ]

    menu = getters.query_one(Menu)

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._state: Progress | Problem | Trial = Progress()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(classes="beside"):
            with Vertical(classes="words"):
                yield Text(id="assumed", classes="heading")
                yield Menu()
                yield Text(id="trial")
                yield Text(id="reach")
            yield BoardWidget()
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight("sides")
        self._simulate()

    def show(self) -> None:
        translator, board, rules = self.translator, self._board, self.session.board_checks.rules()
        size = board_size(translator, board)
        self.query_one(TitleBar).show(translator("editor.check.title", name=board.name), size)
        self.query_one("#assumed", Text).show(describe_assumed(translator, rules))
        self.menu.show(rule_items(translator, rules.options))
        unreached = rules.out_of_reach(board)
        tone = Tone.TROUBLE if unreached else Tone.GOOD
        self.query_one("#reach", Text).show(Paragraph(describe_reach(translator, unreached), tone))
        self.query_one("#trial", Text).show(*self._describe_trial())
        self.query_one(BoardWidget).show(board, dict.fromkeys(unreached, FigureMark(letter="!")))

    async def action_change(self, step: int) -> None:
        checks = self.session.board_checks
        await checks.assume(with_next(checks.rules().options, str(self.menu.chosen), step))
        self._change_to(Progress())
        self._simulate()

    async def on_option_list_option_selected(self) -> None:
        await self.action_change(1)

    async def action_save(self) -> None:
        try:
            await self.session.editor.save()
        except Problem as problem:
            if problem.code == "editor_changed_meanwhile":
                self._ask_whose_board_stays()
            else:
                self.refuse(problem)

    def _ask_whose_board_stays(self) -> None:
        editor = self.session.editor

        async def keep_both() -> None:
            await editor.keep_both()
            self.close()

        choices: list[Choice[Callable[[], Awaitable[None]]]] = [
            Choice(None, phrase("teacher.cancel")),
            Choice(keep_both, phrase("editor.clash.keep_both")),
            Choice(partial(editor.save, overwrite=True), phrase("editor.clash.overwrite")),
        ]
        self.ask(ChoiceDialog(phrase("editor.clash.question"), choices), lambda chosen: chosen())

    @work(exclusive=True)
    async def _simulate(self) -> None:
        try:
            self._change_to(await self.session.board_checks.simulate(self._board, self._change_to))
        except Problem as problem:
            self._change_to(problem)

    def _change_to(self, state: Progress | Problem | Trial) -> None:
        self._state = state
        self.update()

    def _describe_trial(self) -> list[str | Paragraph]:
        translator = self.translator
        match self._state:
            case Progress() as progress:
                playing = Paragraph(translator("editor.check.playing"), Tone.QUIET)
                return [playing, bar(Tally(progress.done, progress.total or 1), _PROGRESS_COLUMNS)]
            case Problem() as problem:
                return [Paragraph(translator.explain(problem), Tone.TROUBLE)]
            case Trial() as trial:
                advice = translator("editor.check.many_passes") if trial.has_many_passes else ""
                return [
                    Paragraph(translator("editor.check.games", count=trial.games), Tone.TIP),
                    *describe_trial(translator, trial),
                    Paragraph(advice, Tone.TROUBLE),
                ]
