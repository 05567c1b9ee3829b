"""The first screen, and the offer to go on with an unfinished local game."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from dados_server.i18n.descriptions import describe_note, describe_round, player_name
from dados_server.i18n.entry_descriptions import welcome_footnote, welcome_question
from dados_server.i18n.how_to_play import EXAMPLE_DICE
from dados_server.i18n.translator import Translator, phrase
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import UnfinishedGame, WelcomeView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.dialogs import Choice, ChoiceDialog
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.pictures import Logo
from dados_tui.widgets.text import Sentence, Text


class WelcomeScreen(ViewScreen[PupilSession, WelcomeView]):
    BINDINGS = [
        Binding("enter", "enter", "key.enter", priority=True),
        Binding("f3", "app.switch_look", "key.look", priority=True),
        Binding("escape", "back", "key.leave"),
    ]

    field = getters.query_one(Field)

    def compose(self) -> ComposeResult:
        yield Logo()
        yield Sentence("welcome.motto", id="motto", classes="heading centred")
        yield DiceWidget()
        yield Text(id="question", classes="centred")
        yield Center(Field())
        yield Text(id="or-code", classes="quiet centred")
        yield Text(id="notice", classes="centred")
        yield KeyBar()

    def show(self) -> None:
        translator, notice = self.translator, self.view.notice
        self.query_one(DiceWidget).show(EXAMPLE_DICE)
        self.query_one("#question", Text).show(welcome_question(translator, self.view))
        self.query_one("#or-code", Text).show(welcome_footnote(translator, self.view))
        reason = describe_note(translator, notice) if notice else ""
        self.query_one("#notice", Text).show(self.problem_text or reason)

    async def action_enter(self) -> None:
        text = self.field.value
        if text.strip().isdigit():
            self.field.clear()  # A wrong code is typed again, and a wrong name is mended.
        await self.attempt(self.session.entry.enter(text))

    async def action_back(self) -> None:
        if self.field.value:
            self.field.clear()
        else:
            await self.run_action("app.leave")


class UnfinishedGameDialog(ChoiceDialog[bool]):
    def __init__(self, session: PupilSession, game: UnfinishedGame) -> None:
        def question(translator: Translator) -> str:
            names = translator.listing(player_name(translator, each) for each in game.players)
            round_ = describe_round(translator, game.round, game.last_round)
            return translator("resume.question", names=names, round=round_)

        super().__init__(
            question, [Choice(True, phrase("resume.yes")), Choice(False, phrase("resume.no"))]
        )
        self._session = session

    async def answer(self, value: bool | None) -> None:
        await self.attempt(self._session.entry.settle_unfinished_game(value))
