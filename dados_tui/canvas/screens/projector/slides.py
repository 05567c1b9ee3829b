"""How to join, a roll's calculations, and a mistake to talk about."""

from typing import TYPE_CHECKING

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import ShowDice, ShowMistake
from dados_server.coach import diagnose
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.translator import Translator
from dados_server.play.signal import Signal
from dados_server.rules.attempts import Attempt
from dados_server.rules.dice import expressions
from dados_server.ssh.login import ssh_command
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, BAR, FAINT, FIELD, GOOD, STRONG, TEXT, TROUBLE
from dados_tui.canvas.drawing.text import cut
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.widgets.big_letters import (
    big_lines,
    digit_rows,
    line_rows,
    paint_big,
    paint_calculation,
)
from dados_tui.canvas.widgets.dice import paint_dice
from dados_tui.canvas.widgets.key_bar import Command

if TYPE_CHECKING:
    from dados_tui.canvas.screens.projector.visit import ProjectorVisit

# For the command and the code, best first. A code can be said aloud, so it is what gives way.
_SCALES = ((4, 6), (3, 6), (3, 4), (2, 4), (2, 3), (2, 2), (1, 3), (1, 2), (1, 1), (1, 0))
_ROOM_FOR_BIG_LIST = 36  # rows


class Slide(Screen["ProjectorVisit"]):
    pace = 0.1

    def __init__(self, visit: "ProjectorVisit", lesson: Lesson) -> None:
        super().__init__(visit)
        self.lesson = lesson

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def back(self) -> Command:
        return self.visit.way_back()

    def paint_slide(self, canvas: Canvas, title: str) -> Canvas:
        corner = self.translator("projector.code", code=self.lesson.record.code)
        self.paint_page(canvas, title, corner, wide=True)
        return canvas.area(0, 1, rows=canvas.height - 2)


class JoinSlide(Slide):
    """It has no title bar: at 80×24 the letters need every row."""

    def paint(self, canvas: Canvas) -> None:
        translator, school, lesson = self.translator, self.visit.school, self.lesson
        command = ssh_command(school.address.lower(), school.port)
        self.paint_keys(canvas)
        here = len(lesson.roll_call) - len(lesson.missing)
        count = translator("projector.here", here=here, count=len(lesson.roll_call))
        canvas.write(1, canvas.height - 1, cut(f"{lesson.record.school_class.name}: {count}", 40))
        page = canvas.area(0, 0, rows=canvas.height - 1)
        plain = len(command) // page.width + 1
        lines, scale, code_scale = _layout(command, page.width, page.height - 2 - plain)
        command_rows = len(lines) * line_rows(scale)
        spare = page.height - 2 - plain - command_rows - digit_rows(code_scale)
        gap = spare // 4

        y = gap
        _paint_step(page, y, translator("projector.step_command"))
        paint_big(page.area(0, y := y + 1 + gap), lines, scale, STRONG)
        y += command_rows
        for start in range(0, len(command), page.width):  # it shows where the spaces are
            page.centre(y, command[start : start + page.width], TEXT if lines else FIELD)
            y += 1
        _paint_step(page, y := y + gap, translator("projector.step_code", code=lesson.record.code))
        below = page.area(0, y + 1).middle(page.width, digit_rows(code_scale))
        if code_scale:
            paint_big(below, [lesson.record.code], code_scale, ACCENT)


class DiceSlide(Slide):
    def __init__(self, visit: "ProjectorVisit", lesson: Lesson, slide: ShowDice) -> None:
        super().__init__(visit, lesson)
        self.slide = slide

    def paint(self, canvas: Canvas) -> None:
        page = self.paint_slide(canvas, self.translator("projector.dice"))
        everything, revealed = expressions(self.slide.dice), self.slide.revealed
        large = page.height >= _ROOM_FOR_BIG_LIST
        y = 1 + paint_dice(page.area(0, 1, rows=9), self.slide.dice)
        written = [f"{each}={each.value}" for each in everything[:revealed]]
        if not large:  # only the latest has room to be big
            latest = written[-1] if written else "?"
            paint_calculation(page.area(0, y, rows=page.height - y - 5), latest, ACCENT)
            y = page.height - 5
        rows, columns = (page.height - y) // 4, page.width // 2
        for index in range(len(everything)):
            cell = page.area(index // 4 * columns, y + index % 4 * rows, columns, rows)
            text = written[index] if index < revealed else "?"
            ink = ACCENT if index == revealed - 1 else STRONG if index < revealed else FAINT
            if large:
                paint_calculation(cell.middle(columns, digit_rows(1) + 1), text, ink)
            else:
                cell.centre(0, spaced(text), ink)


class MistakeSlide(Slide):
    def __init__(self, visit: "ProjectorVisit", lesson: Lesson, slide: ShowMistake) -> None:
        super().__init__(visit, lesson)
        self.slide = slide

    def paint(self, canvas: Canvas) -> None:
        translator, attempt = self.translator, self.slide.attempt
        page = self.paint_slide(canvas, translator("projector.mistake"))
        y = 1 + paint_dice(page.area(0, 1, rows=9 if page.height > 30 else 5), self.slide.dice)
        rows = (page.height - y - 3) // 2
        paint_calculation(page.area(0, y, rows=rows), str(attempt), TROUBLE)
        if not self.slide.explained:
            page.centre(y + rows + 1, translator("projector.what_went_wrong"), STRONG)
            return
        page.area(0, y + rows).paragraph(0, explanation(translator, attempt), STRONG, centred=True)
        if calculation := attempt.step or attempt.expression:
            right = f"{attempt.written}={calculation.value}"
            paint_calculation(page.area(0, y + rows + 3, rows=rows), right, GOOD)


def explanation(translator: Translator, attempt: Attempt) -> str:
    """The slip, if the coach knows it, and the right way."""
    diagnosis = diagnose(attempt)
    slip = (
        [translator("projector.slip", slip=slip_name(translator, diagnosis.slip))]
        if diagnosis
        else []
    )
    if attempt.step:
        way = spaced(f"{attempt.step}={attempt.step.value}")
    elif attempt.expression:
        first, second = (spaced(f"{step}={step.value}") for step in attempt.expression.steps)
        way = translator("projector.steps", first=first, second=second)
    else:
        way = translator("projector.numbers", numbers=translator.listing(attempt.offered))
    return "\n".join([*slip, way])


def _layout(command: str, columns: int, rows: int) -> tuple[list[str], int, int]:
    """The command's lines, and both scales. No lines, if it is too long for big letters."""
    for scale, code_scale in _SCALES:
        lines = big_lines(command, columns, scale)
        if lines and len(lines) * line_rows(scale) + digit_rows(code_scale) <= rows:
            return lines, scale, code_scale
    return [], 1, 3


def _paint_step(page: Canvas, y: int, text: str) -> None:
    page.area(0, y, rows=1).fill(BAR)
    page.centre(y, text, STRONG)
