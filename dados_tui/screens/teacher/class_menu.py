"""The menus of the school and of one class."""

from functools import partial
from typing import Any

from dados_server.i18n.translator import phrase
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.menus import open_menu


def open_class_menu(screen: DadosScreen[Any], class_id: int) -> None:
    session = session_of(screen)
    if school_class := session.classes.view(class_id):
        start = partial(session.lesson.start, class_id)
        choices = [Choice(start, phrase("teacher.menu.start"), enabled=not session.view().lesson)]
        open_menu(screen, phrase("teacher.class.title", name=school_class.name), choices)


def open_school_menu(screen: DadosScreen[Any]) -> None:
    """Still to be written."""


def open_report(screen: DadosScreen[Any], class_id: int) -> None:
    """Still to be written."""
