"""The menu item that switches the open lobby off and on."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import phrase
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.menus import Action, ask_first


def guests_choice(screen: DadosScreen[Any]) -> Choice[Action]:
    guests = session_of(screen).guests

    def ask() -> None:
        now = guests.view()
        topic = "guests.in_use" if now.here or now.games else "guests.empty"
        ask_first(screen, topic, partial(guests.set_welcome, False), here=now.here, games=now.games)

    if guests.view().welcome:
        return Choice(ask, phrase("guests.switch_off"))
    return Choice(partial(guests.set_welcome, True), phrase("guests.switch_on"))
