"""A list of SSH commands, each of which can be copied in one piece into another window."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup

from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.translator import Translator
from dados_tui.runtime.plain_page import PlainPage
from dados_tui.screens.teacher.base import TeacherScreen, school_language
from dados_tui.widgets.fitting import wrap
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_MARGINS = 2
_BOLD = Style(bold=True)


class Command(NamedTuple):
    cells: tuple[str, ...]  # Its row in the list.
    words: str  # What follows `ssh professor@host`. A row with only a note has none.
    redirect: str = ""  # < or >, and a file.
    note: str = ""


class CommandList(NamedTuple):
    title: str
    columns: Sequence[Column]
    commands: Sequence[Command]
    warning: str = ""


class CommandsScreen(TeacherScreen[None]):
    """A command that is wider than the window is left for `CopyScreen`, and never broken here."""

    BINDINGS = [Binding("enter", "copy", "teacher.key.copy", priority=True)]

    table = getters.query_one(RowTable)

    def __init__(self, listing: Callable[[Translator], CommandList]) -> None:
        super().__init__()
        self._listing = lru_cache(maxsize=1)(listing)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="warning")
        yield RowTable()
        with VerticalGroup(id="chosen"):
            yield Text(id="note")
            yield Text(id="how", classes="quiet")
            yield Text(id="command", classes="heading")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        title, columns, commands, warning = self._listing(self.translator)
        self.query_one(TitleBar).show(title)
        self.query_one("#warning", Text).show(warning)
        self.table.show(columns, {index: each.cells for index, each in enumerate(commands)})
        command, line = self._chosen()
        fits = cell_len(line) <= self.app.size.width - _MARGINS
        how = self.translator("teacher.commands.how" if fits else "teacher.commands.too_long")
        self.query_one("#note", Text).show(command.note)
        self.query_one("#how", Text).show(line and how)
        self.query_one("#command", Text).show(line if fits else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or bool(self._chosen()[1])

    def action_copy(self) -> None:
        self.app.push_screen(CopyScreen(self._chosen))

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("copy")

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    def _chosen(self) -> tuple[Command, str]:
        """The command under the cursor, and the whole line to type."""
        translator, view = self.translator, self.session.view()
        command = self._listing(translator).commands[self.table.cursor_row]
        own = self.session.accounts.own()
        user = translator("teacher.commands.user") if own.is_school else own.user
        login = ssh_command(view.host, view.port, user)
        in_other_language = translator.language is not school_language(self)
        language = f"--lang {translator.language}" if in_other_language else ""
        parts = filter(None, (login, command.words, language, command.redirect))
        return command, command.words and " ".join(parts)


class CopyScreen(PlainPage, TeacherScreen[None]):
    """One command as plain text, which the mouse can select. Only the terminal wraps it."""

    def __init__(self, chosen: Callable[[], tuple[Command, str]]) -> None:
        super().__init__()
        self._chosen = chosen

    def show(self) -> None:
        command, line = self._chosen()

        def say(*texts: str) -> list[Segment]:
            rows = wrap(" ".join(texts), self.app.size.width - 1)
            return [*map(Segment, rows), Segment("")]

        def sentence(name: str) -> str:
            return self.translator(f"teacher.commands.{name}")

        lines = [Segment(" - ".join(filter(None, command.cells)), _BOLD), *say(command.note)]
        lines += [*say(sentence("plain")), Segment(line, _BOLD), Segment("")]
        if command.redirect:
            lines += [*say(sentence("powershell")), Segment(f'cmd /c "{line}"', _BOLD), Segment("")]
        lines += say(sentence("password"), sentence("folder") if command.redirect else "")
        lines += say(sentence("copying"))
        if lines != self.plain_lines:
            self.plain_lines = lines
            self.refresh()
