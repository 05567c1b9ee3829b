"""Small questions that float over a screen."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from inspect import isawaitable
from typing import NamedTuple

from dados_tui.drawing.canvas import Action, Canvas
from dados_tui.drawing.ink import STRONG, TEXT, TROUBLE, Ink
from dados_tui.drawing.text import wrap
from dados_tui.screens.base import Screen
from dados_tui.visit import Visit
from dados_tui.widgets.entry import Entry
from dados_tui.widgets.key_bar import Command
from dados_tui.widgets.picker import Picker
from dados_tui.words import Phrase

_COLUMNS = 58


class Choice(NamedTuple):
    label: Phrase
    action: Action | None = None  # None only closes the dialog


class Dialog(Screen[Visit]):
    floats = True

    def __init__(self, visit: Visit, question: Phrase) -> None:
        super().__init__(visit)
        self.question = question

    def paint_question(self, canvas: Canvas, rows: int) -> Canvas:
        """Gives `rows` rows between the question and any problem."""
        question = self.question(self.words)
        problem = f"\n{self.words.explain(self.problem)}" if self.problem else ""
        above, below = len(wrap(question, _COLUMNS)) + 1, len(wrap(problem, _COLUMNS))
        box = self.paint_box(canvas, _COLUMNS, above + rows + (below if problem else 0))
        box.paragraph(0, question, STRONG)
        box.paragraph(above + rows, problem, TROUBLE)
        return box.area(0, above, rows=rows)

    async def finish(self, action: Action | None) -> None:
        """If the action is refused, the dialog stays and says why."""
        if action and isawaitable(result := action()):
            await result
        self.close()


class ChoiceDialog(Dialog):
    """Answered with a number, or with the arrows and Enter. Put the harmless choice first."""

    def __init__(
        self, visit: Visit, question: Phrase, choices: Sequence[Choice], chosen: int | None = 0
    ) -> None:
        super().__init__(visit, question)
        self.choices = choices
        self.picker = Picker(chosen or 0, hidden=chosen is None)

    def commands(self) -> list[Command]:
        numbered = enumerate(self.choices[:9], 1)
        return [
            *self.picker.commands(self.words, len(self.choices)),
            Command("enter", self.words("key.confirm"), self.confirm),
            *(Command(str(n), "", partial(self.finish, each.action)) for n, each in numbered),
        ]

    async def confirm(self) -> None:
        if not self.picker.hidden:
            await self.finish(self.choices[self.picker.index].action)

    def paint(self, canvas: Canvas) -> None:
        def paint_row(row: Canvas, index: int, ink: Ink) -> None:
            number = str(index + 1) if index < 9 else " "
            row.write(0, 0, f"{number}  {self.choices[index].label(self.words)}", ink)

        area = self.paint_question(canvas, min(len(self.choices), 12))
        self.picker.paint(area, len(self.choices), paint_row, self.confirm)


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
        return [Command("enter", self.words("key.confirm"), partial(self.finish, accept))]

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

    def paint(self, canvas: Canvas) -> None:
        text = self.text(self.words)
        self.paint_box(canvas, _COLUMNS, len(wrap(text, _COLUMNS))).paragraph(0, text, TEXT)
