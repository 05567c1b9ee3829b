"""The class list, from which a pupil picks their name; two at one keyboard pick both."""

from dados_server.classroom.lesson import Lesson
from dados_server.play.signal import Signal
from dados_server.store.records import Pupil
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, GOOD, STRONG
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.name_grid import NameGrid


class PickNameScreen(Screen[Visit]):
    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self.lesson = lesson
        self.grid = NameGrid(lambda: lesson.roll_call, lambda: lesson.names_on_offer)
        self.partner: Pupil | None = None

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def commands(self) -> list[Command]:
        alone = not self.visit.client.people
        return [
            *self.grid.commands(self.translator),
            Command("enter", self.translator("key.thats_me"), self.confirm),
            *([Command("+", self.translator("key.two_of_us"), self.mark_partner)] if alone else []),
        ]

    def back(self) -> Command:
        if self.visit.client.people:
            return super().back()
        return Command("escape", self.translator("key.back"), self.leave_lesson)

    def leave_lesson(self) -> None:
        self.visit.client.lesson_id = None

    def type(self, key: str) -> None:
        self.grid.seek(key)

    def mark_partner(self) -> None:
        self.partner = None if self.partner else self.grid.chosen()

    async def confirm(self) -> None:
        pupils = [each for each in dict.fromkeys((self.partner, self.grid.chosen())) if each]
        self.partner = None
        await self.visit.school.pick_names(self.visit.client, self.lesson, pupils)
        self.close()

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        page = self.paint_page(
            canvas, translator("pick.title", name=self.lesson.record.school_class.name)
        )
        if self.partner:
            page.write(0, 0, translator("pick.partner", name=self.partner.name), GOOD)
        else:
            page.write(0, 0, translator("pick.question"), STRONG)
        self.grid.paint(page.area(0, 2, rows=page.height - 4), self.confirm)
        page.write(0, page.height - 1, translator("pick.not_there"), FAINT)
