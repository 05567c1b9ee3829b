"""The end of a game: who won and why, how each player here did, and how to play again."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.descriptions import (
    describe_ending,
    describe_last_move,
    describe_note,
    describe_notes,
    describe_winners,
)
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.navigation import own_seat
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import EndView, WayOn
from dados_tui.runtime.hosted import HostedApp
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.pupil.reminder import PupilSheetScreen
from dados_tui.screens.pupil.review import ReviewScreen, figure_lines
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.pictures import Logo, Trophy
from dados_tui.widgets.seats import Ranking
from dados_tui.widgets.text import Paragraph, Text
from dados_tui.widgets.title_bar import TitleBar


class EndScreen(ViewScreen[PupilSession, EndView]):
    """Enter does nothing here, so that a key meant for the last move cannot skip it."""

    BINDINGS = [
        Binding("r,R", "rematch", "key.rematch"),
        Binding("c,C", "go_on_with_bot", show=False),
        Binding("v,V", "review", "key.review"),
        Binding("f,F", "sheet", "key.sheet"),
        Binding("b,B", "board", "key.board"),
        Binding("t,T", "practice", "key.practice"),
        Binding("escape", "back", "key.leave"),
    ]

    app = getters.app(HostedApp)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Trophy() if self.view.won else Logo()
        yield Text(id="result", classes="centred")
        yield Ranking()
        yield Text(id="figures")
        yield Text(id="what-next", classes="centred")
        yield KeyBar()

    def on_mount(self) -> None:
        if self.view.won and not self.app.is_busy:
            self.query_one(Trophy).celebrate()

    def show(self) -> None:
        translator, view, table = self.translator, self.view, self.view.table
        corner = translator("table.title", number=table.number)
        self.query_one(TitleBar).show(translator("end.title"), corner)
        self.query_one("#result", Text).show(
            Paragraph(describe_notes(translator, view.headline.notes), Tone.TIP),
            f"{describe_winners(translator, table)} {describe_ending(translator, table)}",
            Paragraph(describe_last_move(translator, table), Tone.QUIET),
        )
        self.query_one(Ranking).show(table.players)
        self.query_one("#figures", Text).show(*figure_lines(translator, table, view.reviews))
        what_next = Paragraph(describe_note(translator, view.what_next), Tone.GOOD)
        problem = Paragraph(self.problem_text, Tone.TROUBLE)
        self.query_one("#what-next", Text).show(problem if self.problem else what_next)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {"rematch": self.view.may_play_again, "go_on_with_bot": self.view.bot_may_step_in}
        return allowed.get(action, True)

    async def action_rematch(self) -> None:
        await self.attempt(self.session.game.rematch())

    async def action_go_on_with_bot(self) -> None:
        await self.attempt(self.session.game.go_on(WayOn.BOT))

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self.view))

    def action_sheet(self) -> None:
        self.app.push_screen(PupilSheetScreen(self.session, own_seat(self.view)))

    async def action_board(self) -> None:
        await self.attempt(self.session.lobby.go_to_table(self.view.table.number))

    async def action_practice(self) -> None:
        await self.attempt(self.session.practice.start_practice())

    async def action_back(self) -> None:
        await self.attempt(self.session.lobby.leave_table())
