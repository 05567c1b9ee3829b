"""The code that opens her files page. Without a web server, she goes straight to the commands."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from dados_server.i18n.connecting import FILES_PATH
from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Tone
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.commands import CommandList, CommandsScreen
from dados_tui.widgets.big_text import BigText
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_Commands = Callable[[Translator], CommandList]


async def offer_files(screen: DadosScreen[Any], class_id: int | None, commands: _Commands) -> None:
    session = session_of(screen)
    if session.view().web_address:
        await session.files_code.offer(class_id)
        screen.app.push_screen(FilesCodeScreen(commands))
    else:
        screen.app.push_screen(CommandsScreen(commands))


class FilesCodeScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("n,N", "renew", "files_code.key.renew"),
        Binding("c,C", "commands", "files_code.key.commands"),
    ]

    def __init__(self, commands: _Commands) -> None:
        super().__init__()
        self._commands = commands

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(classes="page"):
            yield Sentence("files_code.about")
            yield Text(id="address")
            yield Text(id="state")
            yield BigText()
            yield Text(id="advice", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self.session.files_code.view()
        if view.code:
            state = Paragraph(translator("files_code.step_code", code=view.code))
            advice = translator("files_code.lasts", minutes=view.minutes)
        elif view.browser_address:
            is_open = translator("files_code.is_open", address=view.browser_address)
            state, advice = Paragraph(is_open, Tone.GOOD), translator("files_code.ends")
        else:
            state, advice = Paragraph(translator("files_code.spent"), Tone.TROUBLE), ""
        address = Paragraph(f"{self.session.view().web_address}{FILES_PATH}", Tone.TIP)
        step = "" if view.browser_address else translator("files_code.step_address")
        self.query_one(TitleBar).show(translator("files_code.title"))
        self.query_one("#address", Text).show(step, address)
        self.query_one("#state", Text).show(state)
        self.query_one(BigText).show(view.code or "")
        self.query_one("#advice", Text).show(advice)

    async def action_renew(self) -> None:
        await self.attempt(self.session.files_code.renew())

    def action_commands(self) -> None:
        self.app.push_screen(CommandsScreen(self._commands))
