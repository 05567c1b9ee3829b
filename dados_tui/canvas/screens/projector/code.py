"""The projector's first screen."""

from typing import TYPE_CHECKING

from dados_server.play.players import CODE_DIGITS
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, GOOD, STRONG
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.widgets.entry import Entry
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.logo import paint_logo

if TYPE_CHECKING:
    from dados_tui.canvas.screens.projector.visit import ProjectorVisit


class CodeScreen(Screen["ProjectorVisit"]):
    def __init__(self, visit: "ProjectorVisit") -> None:
        super().__init__(visit)
        self.entry = Entry(CODE_DIGITS)

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.translator("key.confirm"), self.confirm),
            Command("f3", self.translator("key.look"), self.visit.switch_look),
        ]

    def back(self) -> Command:
        return Command("escape", self.translator("key.leave"), self.visit.quit)

    def type(self, key: str) -> None:
        if key.isdigit() or len(key) > 1:
            self.entry.type(key)

    def confirm(self) -> None:
        code, self.entry.text = self.entry.text, ""
        if code:
            self.visit.lesson = self.visit.school.lesson_with_code(self.visit.client, code)

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        page = self.paint_page(canvas, translator("projector.title"))
        paint_logo(page.area(0, 1))
        if self.visit.lesson:
            page.centre(8, translator("problem.lesson_over"), GOOD)
        page.centre(10, translator("projector.which_lesson"), STRONG)
        self.entry.paint(page.area(0, 12, rows=1).middle(CODE_DIGITS + 4, 1))
        page.paragraph(15, translator("projector.where_code"), FAINT, centred=True)
