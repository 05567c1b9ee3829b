"""The projector's first screen, which asks for the lesson's code."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical

from dados_server.sessions.notes import Tone
from dados_server.sessions.projector import AskingForCode, ProjectorSession
from dados_tui.screens.base import ViewScreen
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.pictures import Logo
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


class CodeScreen(ViewScreen[ProjectorSession, AskingForCode]):
    BINDINGS = [
        Binding("enter", "confirm", "key.confirm", priority=True),
        Binding("escape", "app.leave", "key.leave"),
    ]

    def compose(self) -> ComposeResult:
        field = Field(limit=self.view.digits)
        field.restrict = "[0-9]*"
        yield TitleBar()
        with Vertical(classes="page"):
            yield Logo()
            yield Text(id="ended", classes="centred")
            yield Sentence("projector.which_lesson", classes="heading centred")
            yield Center(field)
            yield Sentence("projector.where_code", classes="quiet centred")
        yield ProblemLine(classes="centred")
        yield KeyBar()

    def show(self) -> None:
        self.query_one(TitleBar).show(self.translator("projector.title"))
        ended = self.translator("problem.lesson_over") if self.view.lesson_ended else ""
        self.query_one("#ended", Text).show(Paragraph(ended, Tone.GOOD))

    async def action_confirm(self) -> None:
        field = self.query_one(Field)
        if code := field.value:
            field.clear()
            await self.attempt(self.session.follow_lesson(code))
