"""The menus of the school and of one class. An item that does not apply keeps its number."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.account import open_account_menu
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.board_list import open_boards
from dados_tui.screens.teacher.class_import import ask_for_new_class, open_import
from dados_tui.screens.teacher.class_list import ClassListScreen
from dados_tui.screens.teacher.files import open_files, open_finished_games
from dados_tui.screens.teacher.guests import guests_choice
from dados_tui.screens.teacher.menus import Action, ask_for_text, open_menu
from dados_tui.screens.teacher.prepare import open_preparation
from dados_tui.screens.teacher.privacy import ask_to_erase_before, open_privacy_menu
from dados_tui.screens.teacher.report import ReportScreen
from dados_tui.screens.teacher.school_year import open_year_menu
from dados_tui.screens.teacher.sharing import open_sharing


def open_school_menu(screen: DadosScreen[Any]) -> None:
    is_school = session_of(screen).accounts.own().is_school
    account = phrase("account.menu.school" if is_school else "account.menu.own")
    choices: list[Choice[Action]] = [
        _item("new_class", partial(ask_for_new_class, screen)),
        _item("commands", partial(open_files, screen)),
        _item("games", partial(open_finished_games, screen)),
        _item("boards", partial(open_boards, screen)),
        _item("erase_before", partial(ask_to_erase_before, screen), is_school),
        Choice(partial(open_year_menu, screen), phrase("new_year.menu")),
        guests_choice(screen),
        Choice(partial(open_account_menu, screen), account),
    ]
    open_menu(screen, phrase("teacher.menu.title"), choices)


def open_class_menu(screen: DadosScreen[Any], class_id: int) -> None:
    session = session_of(screen)
    if (view := session.classes.view(class_id)) is None:
        screen.refuse(Problem("changed_elsewhere"))
        return
    new_name = phrase("teacher.class.new_name", name=view.name)
    rename = partial(session.classes.rename, class_id)
    choices: list[Choice[Action]] = [
        _item("start", partial(session.lesson.start, class_id), not view.in_lesson),
        Choice(partial(open_preparation, screen, class_id), phrase("prepare.menu"), "p"),
        _item("report", partial(open_report, screen, class_id)),
        _item("pupils", lambda: screen.app.push_screen(ClassListScreen(view))),
        _item("paste", partial(open_import, screen, class_id)),
        _item("commands", partial(open_files, screen, class_id)),
        _item("games", partial(open_finished_games, screen, class_id)),
        _item("boards", partial(open_boards, screen, class_id)),
        _item("privacy", partial(open_privacy_menu, screen, class_id)),
        _item("rename_class", partial(ask_for_text, screen, new_name, rename), not view.in_lesson),
    ]
    if session.accounts.own().has_colleagues:
        share = partial(open_sharing, screen, class_id)
        choices.append(Choice(share, phrase("account.menu.sharing"), "e"))
    open_menu(screen, phrase("teacher.class.title", name=view.name), choices)


def open_report(screen: DadosScreen[Any], class_id: int) -> None:
    screen.app.push_screen(ReportScreen(class_id))


def _item(name: str, action: Action, enabled: bool = True) -> Choice[Action]:
    return Choice(action, phrase(f"teacher.menu.{name}"), enabled=enabled)
