"""What is seldom done to a class: exporting, erasing, renaming and sharing it."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.menus import Action, ask_for_text, menu_item, open_menu
from dados_tui.screens.teacher.privacy import privacy_choices
from dados_tui.screens.teacher.sharing import sharing_choice


def management_choice(screen: DadosScreen[Any], class_id: int) -> Choice[Action]:
    has_colleagues = session_of(screen).accounts.own().has_colleagues
    label = "account.menu.manage" if has_colleagues else "teacher.menu.manage"
    return Choice(partial(_open_menu, screen, class_id), phrase(label))


def _open_menu(screen: DadosScreen[Any], class_id: int) -> None:
    session = session_of(screen)
    view, sharing = session.classes.view(class_id), session.sharing.view(class_id)
    if view is None or sharing is None:
        raise Problem("changed_elsewhere")
    question = phrase("teacher.class.new_name", name=view.name)
    rename = partial(ask_for_text, screen, question, partial(session.classes.rename, class_id))
    choices = privacy_choices(screen, view)
    is_archived = any(each.id == class_id for each in session.archive.classes())
    choices.append(menu_item("rename_class", rename, not view.in_lesson and not is_archived))
    if session.accounts.own().has_colleagues:
        choices.append(sharing_choice(screen, class_id, sharing))
    if not sharing.may_manage:
        title = "account.sharing.not_hers"
    else:
        title = "teacher.class.manage_in_lesson" if view.in_lesson else "teacher.class.manage"
    open_menu(screen, phrase(title, name=view.name, user=sharing.owner), choices)
