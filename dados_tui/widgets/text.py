"""Plain text on a screen. It is never read as markup, so it may hold anyone's name."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size

from dados_server.sessions.notes import Tone
from dados_tui.widgets.cached import TextWidget
from dados_tui.widgets.fitting import with_more_to_come, wrap
from dados_tui.widgets.translating import translator_of

TONE_STYLES = {
    Tone.PLAIN: "",
    Tone.QUIET: "$muted",
    Tone.GOOD: "bold $success",
    Tone.TIP: "bold $accent",
    Tone.TROUBLE: "bold $warning",
}


class Paragraph(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Text(TextWidget):
    """Give it a fixed height on a pupil's screen, where a new layout costs more than a key."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._paragraphs: tuple[Paragraph, ...] = ()

    def show(self, *paragraphs: str | Paragraph) -> None:
        given = (Paragraph(each) if isinstance(each, str) else each for each in paragraphs)
        if (wanted := tuple(each for each in given if each.text)) != self._paragraphs:
            self._paragraphs = wanted
            self.refresh(layout=self.styles.auto_dimensions)

    def render(self) -> Content:
        width, height = self.size
        lines = [(line, tone) for text, tone in self._paragraphs for line in wrap(text, width)]
        if 0 < height < len(lines):
            line, tone = lines[height - 1]
            lines[height - 1 :] = [(with_more_to_come(line, width), tone)]
        return Content("\n").join(Content.styled(line, TONE_STYLES[tone]) for line, tone in lines)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max(map(cell_len, self._lines(container.width)), default=0)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def _lines(self, width: int) -> list[str]:
        return [line for text, _ in self._paragraphs for line in wrap(text, width)]


class Sentence(Text):
    """A fixed sentence from the catalogue. Its screen keeps it in the reader's language."""

    def __init__(self, key: str, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._key = key

    def on_mount(self) -> None:
        self.translate()

    def translate(self) -> None:
        self.show(translator_of(self)(self._key))


class ProblemLine(Text):
    """Where a screen says why the last key was refused."""


class StatusLine(TextWidget):
    """One row, with news on the left and what to do on the right."""

    _news = Paragraph("")
    _status = ""

    def show(self, news: Paragraph, status: str) -> None:
        if (news, status) != (self._news, self._status):
            self._news, self._status = news, status
            self.refresh()

    def render(self) -> Content:
        (news, tone), status = self._news, self._status
        gap = " " * max(0, self.size.width - cell_len(news) - cell_len(status))
        return Content.assemble((news, TONE_STYLES[tone]), gap, (status, "bold $accent"))
