"""A report's page on one pupil or on the whole class, drawn with bars."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from dados_server.coach import Tally
from dados_server.i18n.reports import Measure, Section
from dados_tui.widgets.fitting import pad, wrap

_LABEL_COLUMNS, _PERCENT_COLUMNS = 18, 5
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
    return "-" if tally.share is None else f"{tally.share:.0%}"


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
        room = width - _LABEL_COLUMNS - _PERCENT_COLUMNS - max(map(len, counts), default=0)
        for heading, measures, sentences in self._sections:
            if heading:
                yield from (Content(), Content.styled(heading, "bold $accent"))
            yield from (Content(line) for each in sentences for line in wrap(each, width))
            yield from (_chart(each, max(1, min(room, _WIDEST_BAR))) for each in measures)


def _chart(measure: Measure, bar_columns: int) -> Content:
    label, tally = measure
    return Content.assemble(
        pad(label, _LABEL_COLUMNS),
        (bar(tally, bar_columns), "$primary"),
        (percent(tally).rjust(_PERCENT_COLUMNS), "bold"),
        (_count(tally), "$muted"),
    )


def _count(tally: Tally) -> str:
    return f" {tally.got}/{tally.out_of}" if tally.out_of else ""
