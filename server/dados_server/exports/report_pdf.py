"""A report to print: the class's totals, and then a line for each pupil."""

from collections.abc import Sequence
from datetime import UTC, datetime

from dados_server.coach import Review, Tally
from dados_server.exports import texts
from dados_server.exports.pages import (
    BOTTOM,
    GREY,
    LEFT,
    RIGHT,
    SEAT_COLOURS,
    TINT,
    WIDTH,
    Box,
    Pages,
)
from dados_server.i18n.notation import compact, with_long_minus
from dados_server.i18n.reports import mistake_lines
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, PupilReport, Results

_ORANGE, _BLUE, _PINK = SEAT_COLOURS
_MEASURES = {"right": _BLUE, "singles": _ORANGE, "sums": _PINK}
_BARS_X, _BAR_PITCH, _BAR_WIDTH = LEFT + 48, 33.0, 30.0
_HINTS_X, _TREND_X = LEFT + 152, LEFT + 160
_ROW = 12.5
_LESSONS_SHOWN = 8
_MISTAKES_SHOWN = 5


def write(reports: Sequence[ClassReport], translator: Translator) -> bytes:
    pages = Pages(translator("report.name"))
    for report in reports:
        _draw_class(pages, report, translator)
    return pages.output()


def _draw_class(pages: Pages, report: ClassReport, translator: Translator) -> None:
    title = translator("report.title", name=report.school_class.name)
    today = texts.day(datetime.now(UTC))
    y = _draw_totals(pages, pages.start(title, today), report.results, translator)
    y = _draw_mistakes(pages, y, report, translator)
    y = _draw_header(
        pages, pages.paragraph(y, translator("report.how_to_read"), 7.5) + 3, translator
    )
    for pupil in report.pupils:
        if y + _ROW > BOTTOM:
            y = _draw_header(pages, pages.start(title, today), translator)
        _draw_pupil(pages, y, pupil, translator)
        y += _ROW


def _draw_totals(pages: Pages, y: float, results: Results, translator: Translator) -> float:
    width = (WIDTH - 9) / 4
    tiles = [Box(LEFT + index * (width + 3), y, width, 25) for index in range(4)]
    for tile, name in zip(tiles, [*_MEASURES, "trend"], strict=True):
        pages.box(tile, fill=TINT, radius=2)
        pages.text(tile.x + 3, y + 4.5, translator(f"report.measure.{name}"), 8.5, room=width - 6)
    for tile, (name, tally) in zip(tiles, _tallies(results.review).items(), strict=False):
        pages.text(tile.x + 3, y + 12.5, texts.percent(tally), 22, bold=True)
        pages.text(tile.x + 3, y + 20.5, _out_of(name, tally, translator), 8, colour=GREY)
    last = tiles[-1]
    _draw_trend(pages, Box(last.x + 3, y + 8, width - 6, 9.5), results)
    lessons = translator("report.lessons", count=len(results.trend))
    games = translator("report.games", count=results.games)
    pages.text(last.x + 3, y + 20.5, f"{lessons}, {games}", 8, colour=GREY)
    return y + 31


def _draw_mistakes(pages: Pages, y: float, report: ClassReport, translator: Translator) -> float:
    slips, answers = mistake_lines(translator, report, compact)
    weak = texts.weak_tables(report.results, translator, 3) + texts.weak_forms(
        report.results, translator, 2
    )
    columns = (("slips", slips, 0, 75), ("wrong_answers", answers, 79, 45), ("weak", weak, 128, 54))
    for name, lines, x, room in columns:
        pages.text(LEFT + x, y, translator(f"report.heading.{name}"), 10, bold=True, room=room)
        for index, line in enumerate(lines[:_MISTAKES_SHOWN] or [texts.NOBODY]):
            pages.text(LEFT + x, y + 5.5 + index * 4.4, with_long_minus(line), 8, room=room)
    return y + 6 + 4.4 * min(max(len(slips), len(answers), len(weak), 1), _MISTAKES_SHOWN)


def _draw_header(pages: Pages, y: float, translator: Translator) -> float:
    pages.box(Box(LEFT, y, WIDTH, 7), fill=TINT)
    middle = y + 3.5
    pages.text(LEFT + 8, middle, translator("report.column.name"), 8, bold=True)
    for index, name in enumerate(_MEASURES):
        x = _BARS_X + index * _BAR_PITCH
        pages.text(x, middle, translator(f"report.measure.{name}"), 8, bold=True, room=_BAR_WIDTH)
    pages.text(_HINTS_X, middle, translator("report.column.hints"), 8, bold=True, anchor="centre")
    pages.text(_TREND_X, middle, translator("report.measure.trend"), 8, bold=True, room=21)
    return y + 7


def _draw_pupil(pages: Pages, y: float, report: PupilReport, translator: Translator) -> None:
    results = report.results
    pages.text(LEFT + 6, y + 4, str(report.pupil.number), 9, colour=GREY, anchor="right")
    pages.text(LEFT + 8, y + 4, report.pupil.name, 9.5, bold=True, room=38)
    pages.line(LEFT, y + _ROW, RIGHT, y + _ROW)
    if not results.review.turns:
        pages.text(_BARS_X, y + 4, translator("report.not_played"), 8, colour=GREY)
        return
    for index, (name, tally) in enumerate(_tallies(results.review).items()):
        bar = Box(_BARS_X + index * _BAR_PITCH, y + 1.8, _BAR_WIDTH, 4.4)
        pages.box(bar, fill=TINT)
        pages.box(bar._replace(width=bar.width * (tally.share or 0)), fill=_MEASURES[name])
        pages.text(bar.x + 1, y + 4, texts.percent(tally), 8, bold=True)
        if tally.out_of:
            pages.text(bar.x + 10, y + 4, _out_of(name, tally, translator), 7, room=19)
    pages.text(_HINTS_X, y + 4, str(results.review.hints), 9, anchor="centre")
    _draw_trend(pages, Box(_TREND_X, y + 1.2, RIGHT - _TREND_X, 5.6), results)
    weak = [
        *texts.weak_tables(results, translator, 2),
        *texts.weak_forms(results, translator, 1),
        *texts.slips(results, translator, 1),
    ]
    pages.text(
        LEFT + 8, y + 9.4, with_long_minus("  ·  ".join(weak)), 7.5, colour=GREY, room=WIDTH - 8
    )


def _draw_trend(pages: Pages, box: Box, results: Results) -> None:
    """A column for each lesson, as high as the share that was right at the first try."""
    pitch = box.width / _LESSONS_SHOWN
    for index, lesson in enumerate(results.trend[-_LESSONS_SHOWN:]):
        column = Box(box.x + index * pitch, box.y, pitch * 0.75, box.height)
        height = box.height * (lesson.review.right_first_time.share or 0)
        pages.box(column, fill="#DDE3E8")
        pages.box(column._replace(y=box.y + box.height - height, height=height), fill=_BLUE)


def _tallies(review: Review) -> dict[str, Tally]:
    return {"right": review.right_first_time, "singles": review.singles, "sums": review.sums}


def _out_of(measure: str, tally: Tally, translator: Translator) -> str:
    text = translator("report.out_of", got=tally.got, out_of=tally.out_of)
    return text if measure == "right" else f"{text} €"
