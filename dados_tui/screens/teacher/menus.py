"""The teacher's menus. Esc goes back one step, and a finished action closes all that led to it."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import isawaitable
from typing import Any

from textual import events
from textual.app import App

from dados_server.i18n.translator import Phrase, phrase
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice, ChoiceDialog, TextDialog

Action = Callable[[], object]
"""It sends an intent and gives what is to be awaited, or it opens another screen."""


class ActionMenu(ChoiceDialog[Action]):
    """It stays open to say why an action was refused, and waits under a screen that one opens."""

    async def answer(self, value: Action | None) -> None:
        if value is None:
            self.close()
        elif await self.attempt(perform(value)) and self.is_active:
            close_menus(self.app)

    def show(self) -> None:
        super().show()
        if not self.is_active:
            self.refresh()  # Or Textual would keep its old picture of the screen underneath.

    def on_screen_suspend(self) -> None:
        self.add_class("-covered")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.remove_class("-covered")


async def perform(action: Action) -> None:
    if isawaitable(result := action()):
        await result


def close_menus(app: App[Any]) -> None:
    while isinstance(app.screen, ActionMenu):
        app.pop_screen()


def numbered(choices: Sequence[Choice[Action]]) -> list[Choice[Action]]:
    """The first nine with no letter get the digits.

    Disable a choice that does not apply, so that none moves.
    """
    digits = iter("123456789")
    return [choice._replace(key=choice.key or next(digits, "")) for choice in choices]


def open_menu(screen: DadosScreen[Any], title: Phrase, choices: Sequence[Choice[Action]]) -> None:
    screen.app.push_screen(ActionMenu(title, numbered(choices)))


def open_list(screen: DadosScreen[Any], title: Phrase, choices: Sequence[Choice[Action]]) -> None:
    """For tables and pupils. There are no digits, as one could be taken for a table's number."""
    screen.app.push_screen(ActionMenu(title, choices or [cancel()]))


def ask_first(screen: DadosScreen[Any], topic: str, action: Action, /, **values: object) -> None:
    """Asks `<topic>.question`. `<topic>.yes` has no key, so it takes an arrow and then Enter."""
    choices = [cancel(), Choice(action, phrase(f"{topic}.yes", **values))]
    screen.app.push_screen(ActionMenu(phrase(f"{topic}.question", **values), choices))


def ask_for_text(
    screen: DadosScreen[Any],
    question: Phrase,
    accept: Callable[[str], Awaitable[object]],
    text: str = "",
) -> None:
    app = screen.app
    screen.ask(TextDialog(question, accept, text), lambda _: close_menus(app))


def menu_item(name: str, action: Action, enabled: bool = True) -> Choice[Action]:
    return Choice(action, phrase(f"teacher.menu.{name}"), enabled=enabled)


def cancel() -> Choice[Action]:
    return Choice(None, phrase("teacher.cancel"))


def verbatim(text: str) -> Phrase:
    """A name, which is the same in every language."""
    return lambda _: text
