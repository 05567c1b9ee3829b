"""The teacher's menus, and the question before anything that cannot be undone."""

from collections.abc import Mapping, Sequence

from dados_server.i18n.translator import Phrase, phrase
from dados_tui.canvas.drawing.canvas import Action
from dados_tui.canvas.screens.dialogs import Choice, Menu
from dados_tui.canvas.visit import Visit


def verbatim(text: str) -> Phrase:
    """A name, which is the same in every language."""
    return lambda _: text


def offer(visit: Visit, title: Phrase, choices: Sequence[Choice], *, numbered: bool = True) -> None:
    visit.open(Menu(visit, title, choices, numbered=numbered))


def open_menu(visit: Visit, title: Phrase, actions: Mapping[str, Action]) -> None:
    """Each key names its text under `teacher.menu`."""
    offer(visit, title, [Choice(phrase(f"teacher.menu.{k}"), each) for k, each in actions.items()])


def ask_first(visit: Visit, key: str, action: Action, /, **values: object) -> None:
    """The texts are `question` and `yes`, under `key`."""
    choices = [Choice(phrase("teacher.cancel")), Choice(phrase(f"{key}.yes", **values), action)]
    offer(visit, phrase(f"{key}.question", **values), choices)
