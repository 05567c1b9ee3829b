"""Asking who else plays: a computer, or someone at the same keyboard."""

from collections.abc import Awaitable, Callable
from functools import partial

from dados_server.bots import Skill
from dados_server.i18n.translator import phrase
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog, TextDialog
from dados_tui.canvas.screens.pupil.pick_name import PickNameScreen
from dados_tui.canvas.visit import Visit


def ask_for_bot(visit: Visit, accept: Callable[[Skill], Awaitable[object]]) -> None:
    choices = [Choice(phrase(f"bot.{skill}"), partial(accept, skill)) for skill in Skill]
    visit.open(ChoiceDialog(visit, phrase("company.which_bot"), choices))


def ask_for_partner(visit: Visit) -> None:
    school, client = visit.school, visit.client
    if lesson := school.lesson_of(client):
        visit.open(PickNameScreen(visit, lesson))
    else:
        admit = partial(school.open_lobby.admit, client)
        visit.open(TextDialog(visit, phrase("company.who"), admit))
