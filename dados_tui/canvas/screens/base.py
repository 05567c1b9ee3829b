"""What every screen has: a title, a row of keys, and a place to say what went wrong."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from dados_server.i18n.translator import Translator
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_tui.canvas.drawing.canvas import Canvas, carry_out
from dados_tui.canvas.drawing.ink import ACCENT, BAR, PAGE, STRONG, TROUBLE
from dados_tui.canvas.widgets.key_bar import Command, paint_key_bar

if TYPE_CHECKING:
    from dados_tui.canvas.visit import Visit

V = TypeVar("V", bound="Visit")
_LONGEST_PASTE = 120


class Size(NamedTuple):
    columns: int
    rows: int


SMALLEST = Size(80, 24)


class Screen(ABC, Generic[V]):
    floats = False  # whether the screen below shows around this one
    pace = 0.0  # the least seconds between redraws that other people cause

    def __init__(self, visit: V) -> None:
        self.visit = visit
        self.problem: Problem | None = None  # what the last key ran into

    @property
    def translator(self) -> Translator:
        return self.visit.translator

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def commands(self) -> list[Command]:
        """The keys that work now. The same list draws the key bar."""
        return []

    def signals(self) -> list[Signal]:
        """What should redraw this screen, besides its own keys."""
        return []

    def redraw_in(self) -> float | None:
        """Seconds until the screen changes by itself. An idle one runs no timer."""
        return None

    def type(self, key: str) -> None:
        """A key that is no command."""

    def paste(self, text: str) -> None:
        """Pasted text is typed, and never taken for commands."""
        for character in text.strip()[:_LONGEST_PASTE].partition("\n")[0].partition("\r")[0]:
            self.type(character)

    def close(self) -> None:
        self.visit.close(self)

    def back(self) -> Command:
        """What Esc does here."""
        return Command("escape", self.translator("key.back"), self.close)

    def interrupt(self) -> None:
        """Ctrl+C."""
        self.visit.quit()

    async def press(self, key: str) -> None:
        for command in (*self.commands(), self.back()):
            if command.key == key.lower():
                await carry_out(command.action)
                return
        self.type(key)

    def paint_keys(self, canvas: Canvas) -> None:
        visit = self.visit
        paint_key_bar(
            canvas.area(0, canvas.height - 1),
            self.translator,
            self.commands(),
            last=[
                Command("f1", self.translator("key.help"), visit.toggle_help),
                Command("f2", self.translator("key.language"), visit.switch_language),
                self.back(),
            ],
        )

    def paint_page(
        self, canvas: Canvas, title: str, corner: str = "", *, wide: bool = False
    ) -> Canvas:
        """Paint the title, the problem and the keys, and give the space that is left.

        That is 78 by 19 in the middle of the window, or all that there is if `wide`.
        """
        canvas.area(0, 0, rows=1).fill(BAR)
        canvas.write(canvas.write(1, 0, "DADOS", ACCENT) + 2, 0, title, STRONG)
        canvas.right(0, corner, margin=1)
        self.paint_keys(canvas)
        page = canvas.area(1, 2, canvas.width - 2, canvas.height - 3)
        if not wide:
            page = page.middle(SMALLEST.columns - 2, SMALLEST.rows - 3)
        if self.problem:
            page.area(0, page.height - 2).paragraph(
                0, self.translator.explain(self.problem), TROUBLE
            )
        return page.area(0, 0, rows=page.height - 2)

    def paint_box(self, canvas: Canvas, columns: int, rows: int) -> Canvas:
        """For a screen that floats: paint a frame and the keys, and give the inside."""
        self.paint_keys(canvas)
        box = canvas.middle(columns + 6, rows + 4)
        box.fill(PAGE)
        box.frame(ACCENT)
        return box.area(3, 2, columns, rows)
