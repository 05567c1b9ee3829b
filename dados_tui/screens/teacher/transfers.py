"""Moving a pupil to another class."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.classes import ListedPupil
from dados_server.sessions.teacher.transfers import Destination
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice, MessageDialog
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.menus import Action, ask_first, close_menus, open_list, verbatim


async def ask_for_new_class_of(screen: DadosScreen[Any], pupil: ListedPupil) -> None:
    transfers = session_of(screen).transfers

    async def move(target: Destination) -> None:
        await transfers.move(pupil.id, target.class_id, target.has_namesake)
        close_menus(screen.app)
        done = phrase("transfer.done", name=pupil.name, school_class=target.name)
        screen.app.push_screen(MessageDialog(done))

    def ask(target: Destination) -> None:
        topic = "transfer.namesake" if target.has_namesake else "transfer.confirm"
        ask_first(screen, topic, partial(move, target), name=pupil.name, school_class=target.name)

    choices: list[Choice[Action]] = [
        Choice(partial(ask, each), verbatim(each.name))
        for each in await transfers.destinations(pupil.id)
    ]
    open_list(screen, phrase("transfer.where", name=pupil.name), choices)


async def ask_which_former_pupil(screen: DadosScreen[Any], class_id: int) -> None:
    """A repeater is often taken off the old list by an import before anyone thinks of it."""
    if not (former := await session_of(screen).classes.former_pupils(class_id)):
        raise Problem("no_former_pupils")
    choices: list[Choice[Action]] = [
        Choice(partial(ask_for_new_class_of, screen, each), verbatim(each.name)) for each in former
    ]
    open_list(screen, phrase("transfer.former"), choices)
