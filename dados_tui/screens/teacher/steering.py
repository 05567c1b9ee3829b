"""The projector's remote control."""

import re
from functools import partial

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import (
    ShowDice,
    ShowJoin,
    ShowMistake,
    ShowTable,
    mistakes_to_show,
    one_step_on,
)
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.dice import FACES, expressions
from dados_server.ssh.login import ssh_command
from dados_tui.drawing.canvas import Action, Canvas
from dados_tui.drawing.ink import ACCENT, FAINT, GOOD, STRONG, TEXT, Ink
from dados_tui.notation import spaced
from dados_tui.screens.base import Screen
from dados_tui.screens.dialogs import Choice, TextDialog
from dados_tui.screens.projector.slides import explanation
from dados_tui.screens.teacher.asking import offer
from dados_tui.screens.teacher.commands import paint_command
from dados_tui.screens.teacher.person_menu import tell_table
from dados_tui.visit import Visit
from dados_tui.widgets.key_bar import Command
from dados_tui.widgets.picker import Picker
from dados_tui.words import phrase


class SteeringScreen(Screen[Visit]):
    pace = 0.5

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self.lesson = lesson
        self.picker = Picker()

    @property
    def choices(self) -> list[tuple[str, Action]]:
        lesson, hidden = self.lesson, self.lesson.names_hidden
        return [
            ("join", partial(lesson.project, ShowJoin())),
            ("table", self._ask_table),
            ("dice", self._ask_dice),
            ("mistake", self._ask_mistake),
            ("show_names" if hidden else "hide_names", partial(lesson.hide_names, not hidden)),
        ]

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def commands(self) -> list[Command]:
        words, choices = self.words, self.choices
        has_steps = isinstance(self.lesson.slide, ShowDice | ShowMistake)
        return [
            *self.picker.commands(words, len(choices)),
            Command("enter", words("key.confirm"), choices[self.picker.index][1]),
            *(Command(str(n + 1), "", partial(self._choose, n)) for n in range(len(choices))),
            Command(" ", words("teacher.key.reveal") if has_steps else "", partial(self._step, 1)),
            Command("right", "", partial(self._step, 1)),
            Command("left", "", partial(self._step, -1)),
            Command("j", "", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        words, school, choices = self.words, self.visit.school, self.choices
        code = self.lesson.record.code
        page = self.paint_page(canvas, words("projector.title"), words("projector.code", code=code))
        page.write(0, 0, words("teacher.steer.how", code=code))
        user = words("teacher.steer.user")
        paint_command(page.area(0, 1, rows=2), ssh_command(school.address, school.port, user))

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            row.write(0, 0, f"{index + 1}  {words(f'teacher.steer.{choices[index][0]}')}", ink)

        menu = page.area(0, 4, rows=len(choices))
        self.picker.paint(menu, len(choices), paint_row, partial(self.press, "enter"))
        self._paint_slide(page.area(0, 10))

    def _paint_slide(self, area: Canvas) -> None:
        """What the class sees, and for her eyes what is still to come."""
        words, lesson = self.words, self.lesson
        showing = words("teacher.steer.join")
        match lesson.slide:
            case ShowTable(number) if isinstance(table := lesson.places.get(number), Table):
                showing = tell_table(words, table)
            case ShowDice(dice, revealed):
                showing = words("teacher.steer.these_dice", dice=words.listing(dice))
                for index, each in enumerate(expressions(dice)):
                    mark, ink = ("[x]", GOOD) if index < revealed else ("[ ]", FAINT)
                    text = f"{mark} {spaced(f'{each}={each.value}')}"
                    area.write(index // 4 * 30, 3 + index % 4, text, ink)
                area.write(0, 8, words("teacher.steer.dice_keys"), TEXT)
            case ShowMistake(_, attempt, explained):
                showing = spaced(str(attempt))
                area.paragraph(3, explanation(words, attempt), GOOD if explained else FAINT)
                area.write(0, 8, words("teacher.steer.mistake_keys"), TEXT)
        area.write(area.write(0, 0, words("teacher.steer.showing"), STRONG) + 1, 0, showing, ACCENT)
        if lesson.names_hidden:
            area.write(0, 1, words("teacher.steer.names_hidden"), FAINT)

    async def _choose(self, index: int) -> None:
        self.picker.go_to(index, len(self.choices))
        await self.press("enter")

    def _step(self, step: int) -> None:
        self.lesson.project(one_step_on(self.lesson.slide, step))

    def _ask_table(self) -> None:
        lesson = self.lesson
        if not lesson.tables:
            raise Problem("no_tables_yet")
        choices = [
            Choice(partial(tell_table, table=each), partial(lesson.project, ShowTable(each.number)))
            for each in lesson.tables
        ]
        offer(self.visit, phrase("teacher.steer.which_table"), choices, numbered=False)

    def _ask_dice(self) -> None:
        async def accept(text: str) -> None:
            faces = [int(digit) for digit in re.findall("[0-9]", text)]
            if not text.strip():
                faces = self.visit.school.services.luck.lots.choices(FACES, k=3)
            if len(faces) != 3 or not set(faces) <= set(FACES):
                raise Problem("three_dice")
            self.lesson.project(ShowDice((faces[0], faces[1], faces[2])))

        self.visit.open(TextDialog(self.visit, phrase("teacher.steer.which_dice"), accept))

    def _ask_mistake(self) -> None:
        choices = [
            Choice(
                phrase("teacher.steer.made", written=spaced(str(slide.attempt)), count=times),
                partial(self.lesson.project, slide),
            )
            for slide, times in mistakes_to_show(self.lesson)
        ]
        if not choices:
            raise Problem("no_mistakes_yet")
        offer(self.visit, phrase("teacher.steer.which_mistake"), choices)
