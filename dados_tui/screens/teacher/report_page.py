"""A report's page on one pupil or on the whole class, drawn with bars."""

from collections.abc import Awaitable, Callable, Iterator, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from dados_server.coach import Tally
from dados_server.i18n.reports import Measure, Section
from dados_server.i18n.translator import Phrase, Translator
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.reading import ScrollingPage
from dados_tui.widgets.fitting import pad, wrap
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import ProblemLine, Sentence
from dados_tui.widgets.title_bar import TitleBar

_PERCENT_COLUMNS = 5
_WIDEST_BAR = 30


def bar(tally: Tally, columns: int) -> str:
    """Only all right fills it, and only none right leaves it empty."""
    if tally.share is None:
        return " " * columns
    filled = round(tally.share * columns)
    if 0 < tally.got < tally.out_of:
        filled = max(1, min(filled, columns - 1))
    return "■" * filled + "." * (columns - filled)


def percent(tally: Tally) -> str:
    return f"{tally.percent}%" if tally.out_of else "-"


class PageScreen(TeacherScreen[None]):
    BINDINGS = [Binding("i,I", "print", "report.screen.key.print")]

    def __init__(
        self,
        title: Phrase,
        corner: Phrase,
        sections: Callable[[Translator], list[Section]],
        footnote: str | None = None,  # It is a key of the catalogue.
        on_print: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        super().__init__()
        self._title, self._corner, self._sections = title, corner, sections
        self._footnote, self._on_print = footnote, on_print

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with ScrollingPage(classes="page"):
            yield ReportPage()
            if self._footnote:
                yield Sentence(self._footnote, id="how-to-read", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator = self.translator
        self.query_one(TitleBar).show(self._title(translator), self._corner(translator))
        self.query_one(ReportPage).show(self._sections(translator))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "print" or self._on_print is not None

    async def action_print(self) -> None:
        if self._on_print:
            await self.attempt(self._on_print())


class ReportPage(Widget):
    """Its bars are as long as its width allows."""

    _sections: Sequence[Section] = ()

    def show(self, sections: Sequence[Section]) -> None:
        if sections != self._sections:
            self._sections = sections
            self.refresh(layout=True)

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(list(self._lines(width)))

    def _lines(self, width: int) -> Iterator[Content]:
        counts = (_count(each.tally) for section in self._sections for each in section.measures)
        longest = (len(each.label) for section in self._sections for each in section.measures)
        labels = min(max(longest, default=0) + 1, width // 2)
        room = width - labels - _PERCENT_COLUMNS - max(map(len, counts), default=0)
        for heading, measures, sentences in self._sections:
            if heading:
                yield from (Content(), Content.styled(heading, "bold $accent"))
            yield from (Content(line) for each in sentences for line in wrap(each, width))
            yield from (_chart(each, labels, max(1, min(room, _WIDEST_BAR))) for each in measures)


def _chart(measure: Measure, label_columns: int, bar_columns: int) -> Content:
    label, tally = measure
    return Content.assemble(
        pad(label, label_columns),
        (bar(tally, bar_columns), "$primary"),
        (percent(tally).rjust(_PERCENT_COLUMNS), "bold"),
        (_count(tally), "$muted"),
    )


def _count(tally: Tally) -> str:
    return f" {tally.got}/{tally.out_of}" if tally.out_of else ""
