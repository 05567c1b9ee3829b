"""Small questions that float over a screen."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from dados_server.i18n.translator import Phrase
from dados_tui.canvas.drawing.canvas import Action, Canvas, carry_out
from dados_tui.canvas.drawing.ink import STRONG, TEXT, TROUBLE, Ink
from dados_tui.canvas.drawing.text import wrap
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.entry import Entry
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker

_COLUMNS = 58


class Choice(NamedTuple):
    label: Phrase
    action: Action | None = None  # None only closes the dialog
    key: str = ""  # one that its label names


class Dialog(Screen[Visit]):
    floats = True

    def __init__(self, visit: Visit, question: Phrase) -> None:
        super().__init__(visit)
        self.question = question

    def paint_question(self, canvas: Canvas, rows: int) -> Canvas:
        """Gives `rows` rows between the question and any problem."""
        question = self.question(self.translator)
        problem = f"\n{self.translator.explain(self.problem)}" if self.problem else ""
        above, below = len(wrap(question, _COLUMNS)) + 1, len(wrap(problem, _COLUMNS))
        box = self.paint_box(canvas, _COLUMNS, above + rows + (below if problem else 0))
        box.paragraph(0, question, STRONG)
        box.paragraph(above + rows, problem, TROUBLE)
        return box.area(0, above, rows=rows)

    async def finish(self, action: Action | None) -> None:
        """If the action is refused, the dialog stays and says why."""
        await carry_out(action)
        self.close()


class ChoiceDialog(Dialog):
    """Answered with a number, or with the arrows and Enter. Put the harmless choice first."""

    def __init__(
        self,
        visit: Visit,
        question: Phrase,
        choices: Sequence[Choice],
        chosen: int | None = 0,
        *,
        numbered: bool = True,  # not for tables and pupils, which have numbers of their own
    ) -> None:
        super().__init__(visit, question)
        self.choices, self.numbered = choices, numbered
        self.picker = Picker(chosen or 0, hidden=chosen is None)

    def commands(self) -> list[Command]:
        keys = {str(n): each for n, each in enumerate(self.choices[:9], 1) if self.numbered}
        keys |= {each.key: each for each in self.choices if each.key}
        return [
            *self.picker.commands(self.translator, len(self.choices)),
            Command("enter", self.translator("key.confirm"), self.confirm),
            *(Command(key, "", partial(self.finish, each.action)) for key, each in keys.items()),
        ]

    async def confirm(self) -> None:
        if not self.picker.hidden:
            await self.finish(self.choices[self.picker.index].action)

    def paint(self, canvas: Canvas) -> None:
        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            x = row.write(0, 0, f"{index + 1 if index < 9 else ' '}  ", ink) if self.numbered else 0
            row.write(x, 0, self.choices[index].label(self.translator), ink)

        area = self.paint_question(canvas, min(len(self.choices), 12))
        self.picker.paint(area, len(self.choices), paint_row, self.confirm)


class Menu(ChoiceDialog):
    """It waits unseen under whatever it opens, so that Esc goes back one step."""

    async def finish(self, action: Action | None) -> None:
        await carry_out(action)
        if action is None:
            self.close()
        elif self.visit.screen is self:
            close_menus(self.visit)

    def paint(self, canvas: Canvas) -> None:
        if self.visit.screen is self:
            super().paint(canvas)


class TextDialog(Dialog):
    def __init__(
        self,
        visit: Visit,
        question: Phrase,
        accept: Callable[[str], Awaitable[object]],
        text: str = "",
    ) -> None:
        super().__init__(visit, question)
        self.accept = accept
        self.entry = Entry(limit=40, text=text)

    def commands(self) -> list[Command]:
        accept = partial(self.accept, self.entry.text)
        return [Command("enter", self.translator("key.confirm"), partial(self.finish, accept))]

    async def finish(self, action: Action | None) -> None:
        await super().finish(action)
        close_menus(self.visit)

    def type(self, key: str) -> None:
        self.entry.type(key)

    def paint(self, canvas: Canvas) -> None:
        self.entry.paint(self.paint_question(canvas, 1).area(0, 0, 44))


class Message(Screen[Visit]):
    """Something to read, and close."""

    floats = True

    def __init__(self, visit: Visit, text: Phrase) -> None:
        super().__init__(visit)
        self.text = text

    def commands(self) -> list[Command]:
        return [Command("enter", "", self.close)]

    def close(self) -> None:
        super().close()
        close_menus(self.visit)

    def paint(self, canvas: Canvas) -> None:
        text = self.text(self.translator)
        self.paint_box(canvas, _COLUMNS, len(wrap(text, _COLUMNS))).paragraph(0, text, TEXT)


def close_menus(visit: Visit) -> None:
    """Something is done, so the menus that led to it have served."""
    for menu in takewhile(lambda each: isinstance(each, Menu), reversed(visit.screens)):
        menu.close()
