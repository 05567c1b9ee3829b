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
    reveal,
)
from dados_server.i18n.translator import phrase
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.dice import expressions
from dados_server.ssh.login import ssh_command
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, GOOD, STRONG, TEXT, Ink
from dados_tui.canvas.notation import spaced
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import Choice, TextDialog
from dados_tui.canvas.screens.projector.slides import explanation
from dados_tui.canvas.screens.teacher.asking import offer
from dados_tui.canvas.screens.teacher.commands import paint_command
from dados_tui.canvas.screens.teacher.person_menu import tell_table
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker


class SteeringScreen(Screen[Visit]):
    pace = 0.5

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self.lesson = lesson
        self.picker = Picker()

    @property
    def choices(self) -> list[tuple[str, Action]]:
        lesson, hidden = self.lesson, self.lesson.record.names_hidden
        return [
            ("join", partial(lesson.project, ShowJoin())),
            ("table", self._ask_table),
            ("dice", self._ask_dice),
            ("mistake", self._ask_mistake),
            (
                "show_names" if hidden else "hide_names",
                partial(lesson.set_names_hidden, not hidden),
            ),
        ]

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def commands(self) -> list[Command]:
        translator, choices = self.translator, self.choices
        has_steps = isinstance(self.lesson.slide, ShowDice | ShowMistake)
        return [
            *self.picker.commands(translator, len(choices)),
            Command("enter", translator("key.confirm"), choices[self.picker.index][1]),
            *(Command(str(n + 1), "", partial(self._choose, n)) for n in range(len(choices))),
            Command(
                " ", translator("teacher.key.reveal") if has_steps else "", partial(self._step, 1)
            ),
            Command("right", "", partial(self._step, 1)),
            Command("left", "", partial(self._step, -1)),
            Command("j", "", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        translator, school, choices = self.translator, self.visit.school, self.choices
        code = self.lesson.record.code
        page = self.paint_page(
            canvas, translator("projector.title"), translator("projector.code", code=code)
        )
        page.write(0, 0, translator("teacher.steer.how", code=code))
        user = translator("teacher.steer.user")
        paint_command(page.area(0, 1, rows=2), ssh_command(school.address, school.port, user))

        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            row.write(0, 0, f"{index + 1}  {translator(f'teacher.steer.{choices[index][0]}')}", ink)

        menu = page.area(0, 4, rows=len(choices))
        self.picker.paint(menu, len(choices), paint_row, partial(self.press, "enter"))
        self._paint_slide(page.area(0, 10))

    def _paint_slide(self, area: Canvas) -> None:
        """What the class sees, and for her eyes what is still to come."""
        translator, lesson = self.translator, self.lesson
        showing = translator("teacher.steer.join")
        match lesson.slide:
            case ShowTable(number) if isinstance(table := lesson.places.get(number), Table):
                showing = tell_table(translator, table)
            case ShowDice(dice, revealed):
                showing = translator("teacher.steer.these_dice", dice=translator.listing(dice))
                for index, each in enumerate(expressions(dice)):
                    mark, ink = ("[x]", GOOD) if index < revealed else ("[ ]", FAINT)
                    text = f"{mark} {spaced(f'{each}={each.value}')}"
                    area.write(index // 4 * 30, 3 + index % 4, text, ink)
                area.write(0, 8, translator("teacher.steer.dice_keys"), TEXT)
            case ShowMistake(_, attempt, explained):
                showing = spaced(str(attempt))
                area.paragraph(3, explanation(translator, attempt), GOOD if explained else FAINT)
                area.write(0, 8, translator("teacher.steer.mistake_keys"), TEXT)
        area.write(
            area.write(0, 0, translator("teacher.steer.showing"), STRONG) + 1, 0, showing, ACCENT
        )
        if lesson.record.names_hidden:
            area.write(0, 1, translator("teacher.steer.names_hidden"), FAINT)

    async def _choose(self, index: int) -> None:
        self.picker.go_to(index, len(self.choices))
        await self.press("enter")

    def _step(self, step: int) -> None:
        self.lesson.project(reveal(self.lesson.slide, step))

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
                faces = self.visit.school.services.randomness.lots.choices(range(1, 7), k=3)
            if len(faces) != 3 or not set(faces) <= set(range(1, 7)):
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
