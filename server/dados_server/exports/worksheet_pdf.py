"""A named sheet for each pupil, and then the answers, on pages that stay with the teacher."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from dados_server.exports.pages import BOTTOM, GREY, INK, LEFT, RIGHT, WIDTH, Box, Pages
from dados_server.i18n.advice import subject_name
from dados_server.i18n.notation import for_paper
from dados_server.i18n.translator import Translator
from dados_server.reports.worksheets import Worksheet
from dados_server.rules.calculations import Expression, Step

T = TypeVar("T")

_SIZE, _ROW, _ROW_WITH_WORKING = 15, 13.5, 19.0
_BOX_WIDTH, _BOX_HEIGHT = 15.0, 9.5
_ANSWER_ROW, _ANSWERS_HEIGHT = 4.6, 41.0


def write(class_name: str, sheets: Sequence[Worksheet], translator: Translator) -> bytes:
    pages = Pages(translator("worksheet.title"))
    for sheet in sheets:
        _draw_sheet(pages, class_name, sheet, translator)
    y = BOTTOM
    for sheet in sheets:
        if y + _ANSWERS_HEIGHT > BOTTOM:
            note = translator("parents.class", name=class_name)
            y = pages.start(translator("worksheet.answers"), note)
        _draw_answers(pages, y, sheet, translator)
        y += _ANSWERS_HEIGHT
    return pages.output()


def _draw_sheet(pages: Pages, class_name: str, sheet: Worksheet, translator: Translator) -> None:
    """It does not name the pupil's weakness, since a neighbour can read it."""
    who = translator("worksheet.who", name=class_name, number=sheet.pupil.number)
    y = pages.start(translator("worksheet.title"), who) + 3
    pages.text(LEFT, y, sheet.pupil.name, 17, bold=True, room=WIDTH - 62)
    pages.text(RIGHT - 42, y, translator("worksheet.date"), 11, anchor="right")
    pages.line(RIGHT - 40, y + 2, RIGHT, y + 2, GREY)

    y = _heading(pages, y + 14, 1, translator("worksheet.calculate"))
    for step, x, line in _places(sheet.results, y, 3, _ROW):
        pages.text(x + 34, line, for_paper(f"{step}=", translator), _SIZE, anchor="right")
        _blank(pages, x + 35, line)
    y += ceil(len(sheet.results) / 3) * _ROW

    y = _heading(pages, y + 2, 2, translator("worksheet.complete"))
    for step, x, line in _places(sheet.missing_numbers, y, 3, _ROW):
        known = for_paper(f"{step.left}{step.operator}", translator)
        pages.text(x + 21, line, known, _SIZE, anchor="right")
        pages.text(_blank(pages, x + 22, line) + 2, line, f"= {step.value}", _SIZE)
    y += ceil(len(sheet.missing_numbers) / 3) * _ROW

    y = _heading(pages, y + 2, 3, translator("worksheet.expressions"))
    for expression, x, line in _places(sheet.expressions, y, 2, _ROW_WITH_WORKING):
        pages.text(x + 39, line, for_paper(f"{expression}=", translator), _SIZE, anchor="right")
        pages.line(x + 40, line + 3, x + 65, line + 3, GREY)
        pages.text(x + 67, line, "=", _SIZE)
        _blank(pages, x + 72, line)


def _heading(pages: Pages, y: float, number: int, text: str) -> float:
    pages.text(LEFT, y, f"{number}.  {text}", 12.5, bold=True)
    return y + 12


def _places(items: Sequence[T], y: float, columns: int, row: float) -> list[tuple[T, float, float]]:
    return [
        (item, LEFT + index % columns * WIDTH / columns, y + index // columns * row)
        for index, item in enumerate(items)
    ]


def _blank(pages: Pages, x: float, y: float) -> float:
    """Draws a box to write in. Returns its end."""
    pages.box(Box(x, y - _BOX_HEIGHT / 2, _BOX_WIDTH, _BOX_HEIGHT), line=INK, radius=1.5)
    return x + _BOX_WIDTH


def _draw_answers(pages: Pages, y: float, sheet: Worksheet, translator: Translator) -> None:
    """The three exercises stand side by side, each laid out as it is on the sheet."""
    pages.line(LEFT, y - 1, RIGHT, y - 1)
    pages.text(LEFT, y + 3, f"{sheet.pupil.number}  {sheet.pupil.name}", 10, bold=True, room=62)
    pages.text(RIGHT, y + 3, _why(sheet, translator), 8, colour=GREY, anchor="right", room=116)

    def draw(number: int, left: float, columns: int, pitch: float, lines: list[list[str]]) -> None:
        pages.text(left, y + 9, f"{number}.", 8, bold=True, colour=GREY)
        for index, parts in enumerate(lines):
            x, line = left + 4 + index % columns * pitch, y + 9 + index // columns * _ANSWER_ROW
            for place, part in enumerate(parts):
                x = pages.text(x, line, part, 7.5, bold=place == 1)  # The answer is the second.

    def worked(calculation: Step | Expression) -> list[str]:
        return [for_paper(f"{calculation}=", translator), str(calculation.value)]

    def completed(step: Step) -> list[str]:
        known = for_paper(f"{step.left}{step.operator}", translator)
        return [known, str(step.right), f" = {step.value}"]

    draw(1, LEFT, 3, 19, [*map(worked, sheet.results)])
    draw(2, LEFT + 64, 3, 19, [*map(completed, sheet.missing_numbers)])
    draw(3, LEFT + 128, 2, 25.5, [*map(worked, sheet.expressions)])


def _why(sheet: Worksheet, translator: Translator) -> str:
    reasons = [subject_name(translator, topic) for topic in sheet.topics]
    if not reasons and not sheet.has_missed_facts:
        return translator("worksheet.general")
    what = translator.listing(reasons or [translator("worksheet.missed")])
    return translator("worksheet.chosen_for", what=what)
