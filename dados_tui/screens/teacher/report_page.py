"""A report's page on one pupil or on the whole class, drawn with bars."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from dados_server.coach import Tally
from dados_server.i18n.reports import Measure, Section
from dados_tui.widgets.fitting import pad, wrap

_LABEL_COLUMNS, _FIGURE_COLUMNS, _WIDEST_BAR = 19, 5, 30
_COUNT_COLUMNS = 13


def bar(tally: Tally, columns: int) -> str:
    """Only all right fills it, and only none right leaves it empty."""
    if tally.share is None:
        return " " * columns
    filled = round(tally.share * columns)
    if 0 < tally.got < tally.out_of:
        filled = max(1, min(filled, columns - 1))
    return "■" * filled + "." * (columns - filled)


def percent(tally: Tally) -> str:
    return "-" if tally.share is None else f"{tally.share:.0%}"


class ReportPage(Widget):
    """Its bars are as long as its width allows. A narrow one leaves out the counts."""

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
        for heading, measures, sentences in self._sections:
            if heading:
                yield from (Content(), Content.styled(heading, "bold $accent"))
            yield from (Content(line) for each in sentences for line in wrap(each, width))
            yield from (_chart(each, width) for each in measures)


def _chart(measure: Measure, width: int) -> Content:
    label, tally = measure
    room = width - _LABEL_COLUMNS - _FIGURE_COLUMNS
    with_counts = room >= _WIDEST_BAR + _COUNT_COLUMNS
    return Content.assemble(
        pad(label, _LABEL_COLUMNS),
        (bar(tally, max(1, min(room, _WIDEST_BAR))), "$primary"),
        (percent(tally).rjust(_FIGURE_COLUMNS), "bold"),
        (f"  {tally.got}/{tally.out_of}" if with_counts and tally.out_of else "", "$muted"),
    )
