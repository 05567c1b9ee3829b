"""The first screen."""

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, STRONG, TROUBLE
from dados_tui.canvas.screens.base import SMALLEST, Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.dice import paint_dice
from dados_tui.canvas.widgets.entry import Entry
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.logo import paint_logo


class WelcomeScreen(Screen[Visit]):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.entry = Entry(limit=40)

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.translator("key.enter"), self.enter),
            Command("f3", self.translator("key.look"), self.visit.switch_look),
        ]

    def back(self) -> Command:
        if self.entry.text:
            return Command(
                "escape", self.translator("key.clear"), lambda: self.entry.type("ctrl+u")
            )
        return Command("escape", self.translator("key.leave"), self.visit.quit)

    def type(self, key: str) -> None:
        self.entry.type(key)

    async def enter(self) -> None:
        text = self.entry.text
        if text.strip().isdigit():
            self.entry.text = ""  # a wrong code is typed again, and a wrong name is mended
        await self.visit.school.enter(self.visit.client, text)

    def paint(self, canvas: Canvas) -> None:
        translator, page = self.translator, canvas.middle(*SMALLEST)
        paint_logo(page.area(0, 1))
        page.centre(7, translator("welcome.motto"), ACCENT)
        paint_dice(page.area(0, 9, rows=5), (2, 3, 5))
        page.centre(15, translator("welcome.question"), STRONG)
        self.entry.paint(page.area(0, 17, rows=1).middle(30, 1))
        if not self.visit.school.services.local:
            page.centre(18, translator("welcome.or_code"), FAINT)
        if problem := self.problem or self.visit.client.notice:
            page.area(2, 0, page.width - 4).paragraph(
                20, translator.explain(problem), TROUBLE, centred=True
            )
        self.paint_keys(canvas)
