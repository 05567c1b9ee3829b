"""A pupil's own grid of facts, and the invitation to practise."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from dados_server.i18n.descriptions import describe_note
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.practice_views import InvitationView, ProgressView
from dados_server.sessions.pupil.session import PupilSession
from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.own_grid import OwnGrid
from dados_tui.widgets.stars import StarsWon
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar


class ProgressScreen(ViewScreen[PupilSession, ProgressView]):
    BINDINGS = [
        Binding("t,T", "practice", "key.practice"),
        Binding("d,D", "puzzles", "key.puzzles"),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield OwnGrid()
        yield Text(id="remark", classes="centred")
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self.view
        stars = translator("practice.stars", count=view.stars)
        self.query_one(TitleBar).show(translator("my_tables.title", name=view.name), stars)
        self.query_one(OwnGrid).show(view)
        remark = Paragraph(describe_note(translator, view.remark), Tone.TIP)
        not_kept = Paragraph("" if view.kept else translator("my_tables.not_kept"), Tone.QUIET)
        refusal = Paragraph(self.problem_text, Tone.TROUBLE)
        self.query_one("#remark", Text).show(*([refusal] if self.problem else [remark, not_kept]))

    async def action_practice(self) -> None:
        await self.attempt(self.session.practice.start_practice())

    async def action_puzzles(self) -> None:
        await self.attempt(self.session.practice.start_puzzles())

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()


class InvitationScreen(ViewScreen[PupilSession, InvitationView]):
    BINDINGS = [
        Binding("enter", "confirm", "key.begin", priority=True),
        Binding("escape", "back", "key.later"),
    ]

    menu = getters.query_one(Menu)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield StarsWon(3)
        yield Text(id="question", classes="heading centred")
        yield Menu()
        yield Text(id="about", classes="centred")
        yield ProblemLine(classes="centred")
        yield KeyBar()

    def on_mount(self) -> None:
        """Of several names none is highlighted, so that a hasty Enter picks nobody's."""
        self.show()
        if len(self.view.people) == 1:
            self.menu.highlight(self.view.people[0].person_id)

    def show(self) -> None:
        translator, people = self.translator, self.view.people
        self.query_one(TitleBar).show(translator("lobby.practice"))
        self.query_one("#question", Text).show(describe_note(translator, self.view.question))
        self.menu.show(
            [
                MenuItem(each.person_id, Content(describe_note(translator, each.label)), str(key))
                for key, each in enumerate(people, 1)
            ]
        )
        self.query_one("#about", Text).show(
            *(describe_note(translator, each.set_practice) for each in people if each.set_practice)
        )

    def action_confirm(self) -> None:
        self.menu.action_select()

    async def on_option_list_option_selected(self) -> None:
        if isinstance(person_id := self.menu.chosen, int):
            await self.attempt(self.session.practice.accept_invitation(person_id))

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()
