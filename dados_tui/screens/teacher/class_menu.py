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
from dados_tui.screens.teacher.class_management import management_choice
from dados_tui.screens.teacher.files import open_files, open_finished_games
from dados_tui.screens.teacher.guests import guests_choice
from dados_tui.screens.teacher.menus import Action, menu_item, open_menu
from dados_tui.screens.teacher.prepare import open_preparation
from dados_tui.screens.teacher.report import ReportScreen
from dados_tui.screens.teacher.school_year import open_year_menu


def open_school_menu(screen: DadosScreen[Any]) -> None:
    is_school = session_of(screen).accounts.own().is_school
    account = phrase("account.menu.school" if is_school else "account.menu.own")
    choices: list[Choice[Action]] = [
        menu_item("new_class", partial(ask_for_new_class, screen)),
        menu_item("commands", partial(open_files, screen)),
        menu_item("games", partial(open_finished_games, screen)),
        menu_item("boards", partial(open_boards, screen)),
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
    choices: list[Choice[Action]] = [
        menu_item("start", partial(session.lesson.start, class_id), not view.in_lesson),
        Choice(partial(open_preparation, screen, class_id), phrase("prepare.menu"), "p"),
        menu_item("report", partial(open_report, screen, class_id)),
        menu_item("pupils", lambda: screen.app.push_screen(ClassListScreen(view))),
        menu_item("paste", partial(open_import, screen, class_id)),
        menu_item("commands", partial(open_files, screen, class_id)),
        menu_item("games", partial(open_finished_games, screen, class_id)),
        menu_item("boards", partial(open_boards, screen, class_id)),
        management_choice(screen, class_id),
    ]
    open_menu(screen, phrase("teacher.class.title", name=view.name), choices)


def open_report(screen: DadosScreen[Any], class_id: int) -> None:
    screen.app.push_screen(ReportScreen(class_id))
