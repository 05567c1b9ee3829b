"""The menu of the school year: moving the classes up, the archive, and erasing what is old."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import Translator, phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.archive import ArchivedClass
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.class_list import ClassListScreen
from dados_tui.screens.teacher.class_management import management_choice
from dados_tui.screens.teacher.files import open_files, open_finished_games
from dados_tui.screens.teacher.menus import Action, ask_for_text, open_list, open_menu
from dados_tui.screens.teacher.new_year import open_new_year
from dados_tui.screens.teacher.privacy import ask_to_erase_before
from dados_tui.screens.teacher.report import ReportScreen


def open_year_menu(screen: DadosScreen[Any]) -> None:
    is_school = session_of(screen).accounts.own().is_school
    erase = partial(ask_to_erase_before, screen)
    choices: list[Choice[Action]] = [
        Choice(partial(open_new_year, screen), phrase("new_year.start")),
        Choice(partial(_open_archive, screen), phrase("new_year.archived")),
        Choice(erase, phrase("teacher.menu.erase_before"), enabled=is_school),
    ]
    open_menu(screen, phrase("new_year.title"), choices)


def _open_archive(screen: DadosScreen[Any]) -> None:
    def label(archived: ArchivedClass, translator: Translator) -> str:
        return f"{archived.name}  {translator('teacher.class.size', count=archived.size)}"

    choices: list[Choice[Action]] = [
        Choice(partial(_open_archived_class, screen, each), partial(label, each))
        for each in session_of(screen).archive.classes()
    ]
    if not choices:
        raise Problem("no_archived_classes")
    open_list(screen, phrase("new_year.archived"), choices)


def _open_archived_class(screen: DadosScreen[Any], archived: ArchivedClass) -> None:
    session, class_id = session_of(screen), archived.id
    if (view := session.classes.view(class_id)) is None:
        raise Problem("changed_elsewhere")
    question = phrase("archive.name", name=archived.name)
    bring_back = partial(session.archive.bring_back, class_id)
    actions: dict[str, Action] = {
        "teacher.menu.report": lambda: screen.app.push_screen(ReportScreen(class_id)),
        "archive.pupils": lambda: screen.app.push_screen(ClassListScreen(view)),
        "teacher.menu.commands": partial(open_files, screen, class_id),
        "teacher.menu.games": partial(open_finished_games, screen, class_id),
        "archive.bring_back": partial(
            ask_for_text, screen, question, bring_back, archived.former_name
        ),
    }
    choices = [Choice(action, phrase(key)) for key, action in actions.items()]
    choices.append(management_choice(screen, class_id))
    open_menu(screen, phrase("teacher.class.title", name=archived.name), choices)
