"""The projector's first screen."""

from typing import TYPE_CHECKING

from dados_server.play.players import CODE_DIGITS
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import FAINT, GOOD, STRONG
from dados_tui.screens.base import Screen
from dados_tui.widgets.entry import Entry
from dados_tui.widgets.key_bar import Command
from dados_tui.widgets.logo import paint_logo

if TYPE_CHECKING:
    from dados_tui.screens.projector.visit import ProjectorVisit


class CodeScreen(Screen["ProjectorVisit"]):
    def __init__(self, visit: "ProjectorVisit") -> None:
        super().__init__(visit)
        self.entry = Entry(CODE_DIGITS)

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.words("key.confirm"), self.confirm),
            Command("f3", self.words("key.look"), self.visit.switch_look),
        ]

    def back(self) -> Command:
        return Command("escape", self.words("key.leave"), self.visit.quit)

    def type(self, key: str) -> None:
        if key.isdigit() or len(key) > 1:
            self.entry.type(key)

    def confirm(self) -> None:
        code, self.entry.text = self.entry.text, ""
        if code:
            self.visit.lesson = self.visit.school.lesson_with_code(self.visit.station, code)

    def paint(self, canvas: Canvas) -> None:
        words = self.words
        page = self.paint_page(canvas, words("projector.title"))
        paint_logo(page.area(0, 1))
        if self.visit.lesson:
            page.centre(8, words("problem.lesson_over"), GOOD)
        page.centre(10, words("projector.which_lesson"), STRONG)
        self.entry.paint(page.area(0, 12, rows=1).middle(CODE_DIGITS + 4, 1))
        page.paragraph(15, words("projector.where_code"), FAINT, centred=True)
