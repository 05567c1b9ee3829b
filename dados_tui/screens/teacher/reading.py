"""A page to read, which scrolls when it is longer than the window."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from dados_server.i18n.translator import Phrase, Translator
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

Paragraphs = Callable[[Translator], Iterable[str | Paragraph]]


class ScrollingPage(VerticalScroll):
    BINDINGS = [Binding("down", "scroll_down", "teacher.key.scroll")]


class ReadingScreen(TeacherScreen[None]):
    def __init__(self, heading: Phrase, paragraphs: Paragraphs) -> None:
        super().__init__()
        self._heading = heading
        self._paragraphs = paragraphs

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with ScrollingPage(classes="page"):
            yield Text(id="reading")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        self.query_one(TitleBar).show(self._heading(self.translator))
        self.query_one("#reading", Text).show(*self._paragraphs(self.translator))
