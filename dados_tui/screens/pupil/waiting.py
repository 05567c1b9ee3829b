"""Waiting: for a table to fill, and for the teacher to let play go on."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.descriptions import player_name
from dados_server.i18n.rules_form import describe_setup
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import SeatQuestion, WaitingView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.pupil.company import CompanyScreen
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.pictures import PauseSign
from dados_tui.widgets.text import ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


class WaitingScreen(CompanyScreen[WaitingView]):
    BINDINGS = [
        Binding("plus", "partner", "key.partner"),
        Binding("c,C", "bot", "key.bot"),
        Binding("t,T", "practice", "key.practice"),
    ]

    def compose(self) -> ComposeResult:
        table = self.view.table
        yield TitleBar()
        yield DiceWidget()
        yield Text(id="waiting-for", classes="heading centred")
        with Horizontal(id="chairs"):
            for _ in range(len(table.players) + table.free_seats):
                yield Text(classes="chair centred")
        yield Text(id="rules", classes="quiet centred")
        yield Sentence(
            "waiting.local" if self.view.local else "waiting.meanwhile", classes="centred"
        )
        yield ProblemLine(classes="centred")
        yield KeyBar()

    async def on_mount(self) -> None:
        if self.view.local:  # Nobody else can come, so it asks at once who else plays.
            self.app.call_later(self.action_partner)

    def show(self) -> None:
        translator, table = self.translator, self.view.table
        self.query_one(TitleBar).show(translator("table.title", number=table.number))
        self.query_one("#waiting-for", Text).show(translator("waiting.for", count=table.free_seats))
        self.query_one("#rules", Text).show(describe_setup(translator, table.setup))
        names = [player_name(translator, player) for player in table.players]
        for seat, chair in enumerate(self.query(".chair").results(Text)):
            chair.set_class(seat < len(names), f"-seat-{seat}")
            chair.show(names[seat] if seat < len(names) else translator("waiting.free_seat"))

    async def action_back(self) -> None:
        await self.attempt(self.session.lobby.leave_table())


class PausedScreen(ViewScreen[PupilSession, SeatQuestion | None]):
    """It hides the board, so that eyes go to the teacher."""

    BINDINGS = [
        Binding("o,O", "open_question", "key.answer"),
        Binding("escape", "back", show=False),
    ]

    def compose(self) -> ComposeResult:
        yield PauseSign()
        yield Sentence("paused.listen", classes="heading centred")
        yield Sentence("paused.kept", classes="centred")
        yield Text(id="claim", classes="centred")
        yield KeyBar()

    def show(self) -> None:
        question = self.translator("play.claim", name=self.view.name) if self.view else ""
        self.query_one("#claim", Text).show(question)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.view is not None if action == "open_question" else True

    async def action_open_question(self) -> None:
        await self.session.entry.open_seat_question()
