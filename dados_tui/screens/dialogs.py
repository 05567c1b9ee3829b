"""Small questions over a screen. Open them with `DadosScreen.ask`."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

from dados_server.i18n.questions import Question, no_or_yes
from dados_server.i18n.translator import Phrase
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.field import Field
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import Text

T = TypeVar("T")


class Choice(NamedTuple, Generic[T]):
    value: T | None  # None closes the dialog as Esc does.
    label: Phrase
    key: str = ""
    enabled: bool = True


class Dialog(DadosScreen[T], ModalScreen[T]):
    """A question, whatever `compose_answer` yields, and the reason for a refusal."""

    def __init__(self, question: Phrase) -> None:
        super().__init__()
        self.question = question

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Text(id="question")
            yield from self.compose_answer()
            yield Text(id="refusal")
        yield KeyBar()

    def compose_answer(self) -> ComposeResult:
        yield from ()

    def show(self) -> None:
        self.query_one("#question", Text).show(self.question(self.translator))
        self.query_one("#refusal", Text).show(self.problem_text and f"\n{self.problem_text}")


class MessageDialog(Dialog[None]):
    BINDINGS = [Binding("enter", "close", show=False)]


class ChoiceDialog(Dialog[T]):
    """It gives the value of the choice. The first is highlighted, so make that the harmless one."""

    BINDINGS = [
        Binding("down", "move", "key.choose", priority=True),
        Binding("enter", "confirm", "key.confirm", priority=True),
        Binding("escape", "put_off", "key.back"),
    ]

    menu = getters.query_one(Menu)

    def __init__(
        self, question: Phrase, choices: Sequence[Choice[T]], *, highlight_first: bool = True
    ) -> None:
        super().__init__(question)
        self.choices = choices
        self._highlight_first = highlight_first

    def compose_answer(self) -> ComposeResult:
        yield Menu()

    def on_mount(self) -> None:
        self.show()
        if self._highlight_first:
            self.menu.highlight(0)

    def show(self) -> None:
        super().show()
        self.menu.show(
            [
                MenuItem(index, choice.label(self.translator), choice.key, choice.enabled)
                for index, choice in enumerate(self.choices)
            ]
        )

    def action_move(self) -> None:
        self.menu.action_cursor_down()

    def action_confirm(self) -> None:
        self.menu.action_select()

    async def action_put_off(self) -> None:
        await self.answer(None)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.answer(self.choices[event.option_index].value)

    async def answer(self, value: T | None) -> None:
        self.close(value)


class TextDialog(Dialog[str]):
    """It stays open, with the reason, for as long as `accept` refuses the text."""

    BINDINGS = [Binding("enter", "confirm", "key.confirm", priority=True)]

    def __init__(
        self, question: Phrase, accept: Callable[[str], Awaitable[object]], text: str = ""
    ) -> None:
        super().__init__(question)
        self._accept = accept
        self._text = text

    def compose_answer(self) -> ComposeResult:
        yield Field(self._text)

    async def action_confirm(self) -> None:
        text = self.query_one(Input).value
        if await self.attempt(self._accept(text)):
            self.close(text)


class QuestionDialog(ChoiceDialog[T]):
    """A question that the web page asks too."""

    def __init__(self, question: Question) -> None:
        choices: list[Choice[T]] = [Choice(*answer) for answer in question.answers]
        super().__init__(question.text, choices, highlight_first=question.suggests_first)


def yes_or_no(topic: str, **values: object) -> ChoiceDialog[bool]:
    """It gives True for `<topic>.yes`, and nothing for `<topic>.no`."""
    return QuestionDialog(no_or_yes(topic, **values))
