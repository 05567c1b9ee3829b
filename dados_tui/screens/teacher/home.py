"""The teacher's first screen: every table of every lobby."""

from dados_server.play.signal import Signal
from dados_tui.drawing.canvas import Canvas
from dados_tui.screens.teacher.live import LiveScreen
from dados_tui.widgets.key_bar import Command


class HomeScreen(LiveScreen):
    def signals(self) -> list[Signal]:
        return [self.visit.school.changed]

    def update(self) -> None:
        items, labels = self.unseated(), self.labels()
        self.overview.update(items, labels, start=len(items))

    def open_options(self) -> None:
        self.open_people()

    def back(self) -> Command:
        return Command("escape", self.words("key.leave"), self.visit.quit)

    def paint(self, canvas: Canvas) -> None:
        self.paint_live(canvas, self.words("teacher.home.title"), self.join_command)
        self.paint_banner(canvas)
