"""A report to print: the class at a glance, and then a line for each pupil."""

from collections.abc import Sequence
from datetime import date

from dados_server.coach import Tally
from dados_server.exports import report_map, texts
from dados_server.exports.pages import (
    BOTTOM,
    GREY,
    INK,
    LEFT,
    RIGHT,
    TINT,
    WIDTH,
    Box,
    Pages,
)
from dados_server.i18n import reports as wording
from dados_server.i18n.advice import describe_group
from dados_server.i18n.formats import capitalised, short_date
from dados_server.i18n.notation import with_long_minus
from dados_server.i18n.reports import LESSONS_SHOWN, figure_name, shares
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Order, PupilReport, Results
from dados_server.reports.heat_map import heat_maps

_BLUE = "#B3DDF5"  # It is pale enough for the figures on it to survive a photocopier.
_ROW, _ADVICE_SIZE, _ADVICE_LINE = 8.0, 8, 3.8
_MOST_NAMES, _MOST_GROUPS = 8, 8
# Each figure's left edge and width in the table of pupils.
_COLUMNS = {
    "right": (LEFT + 50, 31.0),
    "gave_up": (LEFT + 83, 11.0),
    "hints": (LEFT + 95, 11.0),
    "singles": (LEFT + 107, 17.0),
    "sums": (LEFT + 125, 16.0),
    "practice_right": (LEFT + 142, 17.0),
    "trend": (LEFT + 161, 21.0),
}


def write(reports: Sequence[ClassReport], translator: Translator, order: Order) -> bytes:
    pages = Pages(translator("report.name"))
    for report in reports:
        y = _draw_summary(pages, report, translator)
        y = _draw_header(pages, y + 5, translator) if y + 5 * _ROW < BOTTOM else BOTTOM
        for pupil in report.in_order(order):
            if y + _ROW + _ADVICE_LINE * len(pupil.advice) + 1 > BOTTOM:
                y = _draw_header(pages, _start(pages, report, translator), translator)
            y = _draw_pupil(pages, y, pupil, translator)
    return pages.output()


def _start(pages: Pages, report: ClassReport, translator: Translator) -> float:
    title = translator("report.title", name=report.school_class.name)
    y = pages.start(title, short_date(date.today()))
    pages.text(LEFT, y - 2, wording.describe_period(translator, report), 10, colour=GREY)
    return y + 2


def _draw_summary(pages: Pages, report: ClassReport, translator: Translator) -> float:
    y = _draw_totals(pages, _start(pages, report, translator), report.results, translator)
    pages.text(LEFT, y, figure_name(translator, "advice"), 10, bold=True)
    groups = [describe_group(translator, each, _MOST_NAMES) for each in report.groups]
    for line in groups[:_MOST_GROUPS] or [wording.no_advice(translator, report.results)]:
        y += 4.4
        pages.text(LEFT, y + 0.8, capitalised(line), 8.5)
    y = _draw_mistakes(pages, y + 9, report, translator)
    if maps := heat_maps(report.results.facts):
        y = report_map.draw(pages, y, maps, translator)
    return pages.paragraph(y, translator("report.how_to_read"), 7.5)


def _draw_totals(pages: Pages, y: float, results: Results, translator: Translator) -> float:
    counts = results.counts
    figures = {
        name: (texts.percent(tally), _out_of(tally, translator) + ("" if name == "right" else " €"))
        for name, tally in shares(results).items()
    }
    turns = f"{figure_name(translator, 'turns')}: {counts.turns}"
    figures |= {"gave_up": (str(counts.gave_up), turns), "hints": (str(counts.hints), turns)}
    figures["trend"] = "", wording.describe_amount(translator, results)
    names = [name for name in _COLUMNS if name in figures]
    pitch = (WIDTH + 2) / len(names)
    for index, name in enumerate(names):
        tile, (figure, note) = Box(LEFT + index * pitch, y, pitch - 2, 22), figures[name]
        x, room = tile.x + 2.5, tile.width - 5
        pages.box(tile, fill=TINT, radius=2)
        pages.text(x, y + 4, figure_name(translator, name), 8, room=room)
        pages.text(x, y + 11, figure, 20, bold=True, room=room)
        pages.text(x, y + 18, note, 7.5, colour=GREY, room=room)
        if name == "trend":
            _draw_trend(pages, Box(x, y + 6.5, room, 9.5), results)
    return y + 28


def _draw_mistakes(pages: Pages, y: float, report: ClassReport, translator: Translator) -> float:
    sections = wording.shared_mistakes(translator, report)
    for (heading, _, lines), x, room in zip(sections, (0, 68, 124), (65, 50, 58), strict=True):
        pages.text(LEFT + x, y, heading, 9, bold=True, room=room)
        for index, line in enumerate(lines or [texts.DASH]):
            pages.text(LEFT + x, y + 5 + index * 4, with_long_minus(line), 7.5, room=room)
    return y + 7 + 4 * max(1, *(len(each.sentences) for each in sections))


def _draw_header(pages: Pages, y: float, translator: Translator) -> float:
    pages.box(Box(LEFT, y, WIDTH, 9), fill=TINT)
    pages.text(LEFT + 8, y + 4.5, figure_name(translator, "name"), 8, bold=True)
    for name, (x, width) in _COLUMNS.items():
        words = figure_name(translator, name).split()
        lines = [" ".join(words[:-1]), words[-1]] if width < 20 and words[2:] else [" ".join(words)]
        for index, line in enumerate(lines):
            middle = y + 4.5 + 3.2 * (index - (len(lines) - 1) / 2)
            pages.text(x + width / 2, middle, line, 8, bold=True, anchor="centre", room=width)
    return y + 9


def _draw_pupil(pages: Pages, y: float, report: PupilReport, translator: Translator) -> float:
    results, middle = report.results, y + _ROW / 2
    pages.text(LEFT + 6, middle, str(report.pupil.number), 9, colour=GREY, anchor="right")
    pages.text(LEFT + 8, middle, report.pupil.name, 9.5, bold=True, room=40)
    if results.is_empty:
        pages.text(_COLUMNS["right"][0], middle, translator("report.not_played"), 8, colour=GREY)
    else:
        _draw_figures(pages, middle, results, translator)
    y += _ROW
    for line in wording.advice_lines(translator, report):
        line = f"{figure_name(translator, 'advice')}: {with_long_minus(line)}"
        pages.text(LEFT + 8, y + 0.6, line, _ADVICE_SIZE, colour=INK, room=WIDTH - 8)
        y += _ADVICE_LINE
    pages.line(LEFT, y, RIGHT, y)
    return y


def _draw_figures(pages: Pages, y: float, results: Results, translator: Translator) -> None:
    counts, (x, width) = results.counts, _COLUMNS["right"]
    right, bar = counts.right_first_time, Box(x, y - 2.2, width, 4.4)
    pages.box(bar, fill=TINT)
    pages.box(bar._replace(width=width * (right.share or 0)), fill=_BLUE)
    pages.text(x + 1, y, texts.percent(right), 8, bold=True)
    pages.text(x + 11, y, _out_of(right, translator) if right.out_of else "", 7, room=19)
    cells = {
        "gave_up": str(counts.gave_up),
        "hints": str(counts.hints),
        "singles": texts.percent(counts.singles),
        "sums": texts.percent(counts.sums),
        "practice_right": texts.percent(results.practice),
    }
    for name, text in cells.items():
        x, width = _COLUMNS[name]
        pages.text(x + width / 2, y, text, 9, anchor="centre")
    x, width = _COLUMNS["trend"]
    _draw_trend(pages, Box(x, y - 3.3, width, 6.8), results)


def _draw_trend(pages: Pages, box: Box, results: Results) -> None:
    """A column for each lesson, and under them the first and the last of their figures."""
    trend = [each.counts.right_first_time for each in results.trend[-LESSONS_SHOWN:]]
    pitch, full = box.width / LESSONS_SHOWN, box.height - 3
    for index, tally in enumerate(trend):
        column = Box(box.x + index * pitch, box.y, pitch * 0.75, full)
        height = full * (tally.share or 0)
        pages.box(column, fill="#DDE3E8")
        pages.box(column._replace(y=box.y + full - height, height=height), fill="#0072B2")
    if len(trend) > 1:
        y = box.y + full + 1.8
        x = pages.text(box.x, y, texts.percent(trend[0]), 6.5)
        pages.text(pages.arrow(x + 0.8, y) + 0.8, y, texts.percent(trend[-1]), 6.5)


def _out_of(tally: Tally, translator: Translator) -> str:
    return translator("report.out_of", got=tally.got, out_of=tally.out_of)
