"""The report's table: a row for the whole class, and one for each pupil."""

from collections.abc import Hashable
from textwrap import wrap

from rich.text import Text as RichText

from dados_server.i18n.advice import subjects_in_brief
from dados_server.i18n.reports import figure_name
from dados_server.i18n.translator import Translator
from dados_server.learning.advice import Subject
from dados_server.reports import ClassReport, Order, Results
from dados_server.reports.in_common import SEVERAL
from dados_tui.screens.teacher.report_page import percent
from dados_tui.screens.teacher.short_names import told_apart
from dados_tui.widgets.palette import MUTED, WARNING
from dados_tui.widgets.row_table import Cell, Column

WHOLE_CLASS = "class"
HEADER_ROWS = 3

_WIDTHS = {
    "name": 18,
    "right": 8,
    "gave_up": 4,
    "hints": 5,
    "singles": 6,
    "sums": 6,
    "advice": 16,
}
_WORDS = ("name", "advice")


def columns(translator: Translator) -> list[Column]:
    def heading(figure: str, width: int) -> str:
        lines = wrap(figure_name(translator, figure), width)
        return "\n" * (HEADER_ROWS - len(lines)) + "\n".join(lines)

    return [
        Column(heading(figure, width), width, "left" if figure in _WORDS else "right")
        for figure, width in _WIDTHS.items()
    ]


def rows(translator: Translator, report: ClassReport, order: Order) -> dict[Hashable, list[Cell]]:
    """A pupil's key is their id."""
    shared = [group.subject for group in report.groups if len(group.pupils) >= SEVERAL]
    whole_class = RichText(translator("report.whole_class"), "bold")
    found: dict[Hashable, list[Cell]] = {
        WHOLE_CLASS: [whole_class, *_figures(translator, report.results, shared)]
    }
    names = tuple(each.pupil.name for each in report.pupils)
    for each in report.in_order(order):
        name = told_apart(each.pupil.name, _WIDTHS["name"], names)
        subjects = [advice.subject for advice in each.advice]
        found[each.pupil.id] = [name, *_figures(translator, each.results, subjects)]
    return found


def _figures(translator: Translator, results: Results, subjects: list[Subject]) -> list[Cell]:
    counts, advice = results.counts, RichText(subjects_in_brief(translator, subjects), WARNING)
    if not counts.turns:
        return [*["-"] * 5, advice or RichText(translator("report.screen.nothing"), MUTED)]
    return [
        percent(counts.right_first_time),
        str(counts.gave_up),
        str(counts.hints),
        percent(counts.singles),
        percent(counts.sums),
        advice,
    ]
