"""The class list, from which a pupil picks their name. Two at one keyboard pick both."""

from collections.abc import Awaitable, Callable

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from dados_server.i18n.entry_descriptions import name_list_footnote, name_list_question
from dados_server.i18n.questions import is_it_this_name
from dados_server.problem import Problem
from dados_server.sessions.pupil.navigation import meant_name
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import NameListView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.dialogs import QuestionDialog
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.name_grid import NameGrid
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar


class NameListScreen(ViewScreen[PupilSession, NameListView]):
    BINDINGS = [
        Binding("down", "move(1)", "key.choose", priority=True),
        Binding("up", "move(-1)", show=False),
        Binding("left", "move_across(-1)", show=False, priority=True),
        Binding("right", "move_across(1)", show=False, priority=True),
        Binding("enter", "pick", "key.thats_me", priority=True),
        Binding("plus", "pick_first_of_two", "key.two_of_us", priority=True),
        # Three pupils press it again after the second name, and it is not part of a name.
        Binding("plus", "pick", show=False, priority=True),
    ]

    field = getters.query_one(Field)
    grid = getters.query_one(NameGrid)

    _search_shown: tuple[str, str | None] | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="question", classes="heading")
        yield Field(limit=60)
        yield NameGrid()
        yield Text(id="footnote")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self.view
        self.query_one(TitleBar).show(translator("pick.title", name=view.class_name))
        self.query_one("#question", Text).show(name_list_question(translator, view))
        self.query_one("#footnote", Text).show(Paragraph(*name_list_footnote(translator, view)))
        self.grid.show(view.names)
        if (search := (view.search, view.first_of_two)) != self._search_shown:
            self._search_shown = search
            self.field.show(view.search)
            self.grid.choose(meant_name(view))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "move_across":
            return not self.field.value
        return self.view.may_be_two if action == "pick_first_of_two" else True

    def action_move(self, step: int) -> None:
        self.grid.move(step)

    def action_move_across(self, step: int) -> None:
        self.grid.move(step * self.grid.rows)

    async def action_pick(self) -> None:
        await self._confirm_then(self.session.entry.pick_name)

    async def action_pick_first_of_two(self) -> None:
        await self._confirm_then(self.session.entry.pick_first_of_two)

    async def action_back(self) -> None:
        await self.session.entry.leave_name_list()

    async def on_input_changed(self, event: Input.Changed) -> None:
        await self.session.entry.search_names(event.value)

    async def on_name_grid_clicked(self) -> None:
        await self.action_pick()

    async def _confirm_then(self, pick: Callable[[int], Awaitable[None]]) -> None:
        row = self.grid.chosen
        if row is None:
            self.refuse(Problem("pick_a_name"))
        elif row.exact:
            await self.attempt(pick(row.pupil_id))
        else:
            self.ask(QuestionDialog(is_it_this_name(self.view, row)), pick)
