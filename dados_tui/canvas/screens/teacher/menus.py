"""The menus of the school and of one class."""

from functools import partial
from typing import TYPE_CHECKING

from dados_server.i18n.translator import phrase
from dados_server.store import classes
from dados_server.store.records import SchoolClass
from dados_tui.canvas.drawing.canvas import Action
from dados_tui.canvas.screens.dialogs import Choice, TextDialog
from dados_tui.canvas.screens.teacher import commands, erasing
from dados_tui.canvas.screens.teacher.asking import offer, open_menu, verbatim
from dados_tui.canvas.screens.teacher.class_list import ClassListScreen
from dados_tui.canvas.screens.teacher.pasting import PasteScreen, ask_for_new_class
from dados_tui.canvas.screens.teacher.reports import open_report

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit


def open_school_menu(visit: "TeacherVisit") -> None:
    actions: dict[str, Action] = {
        "new_class": partial(ask_for_new_class, visit),
        "commands": partial(commands.open_commands, visit, None),
        "games": partial(commands.open_finished_games, visit, None),
        "boards": partial(commands.open_boards, visit),
        "erase_before": partial(erasing.erase_before, visit),
    }
    open_menu(visit, phrase("teacher.menu.title"), actions)


def open_class_menu(visit: "TeacherVisit", school_class: SchoolClass) -> None:
    async def start_lesson() -> None:
        await visit.school.services.store.read(classes.class_with_id, school_class.id)  # or erased
        visit.lesson = await visit.school.start_lesson(school_class)

    actions: dict[str, Action] = {
        **({} if visit.lesson else {"start": start_lesson}),
        "report": partial(open_report, visit, school_class),
        "pupils": lambda: visit.open(ClassListScreen(visit, school_class)),
        "paste": lambda: visit.open(PasteScreen(visit, school_class.name)),
        "commands": partial(commands.open_commands, visit, school_class),
        "games": partial(commands.open_finished_games, visit, school_class),
        "boards": partial(commands.open_boards, visit),
        "privacy": partial(_open_privacy_menu, visit, school_class),
    }
    if not visit.register.lesson_of(school_class):
        actions["rename_class"] = partial(_ask_new_name, visit, school_class)
    open_menu(visit, phrase("teacher.class.title", name=school_class.name), actions)


def _ask_new_name(visit: "TeacherVisit", school_class: SchoolClass) -> None:
    async def rename(name: str) -> None:
        await visit.school.services.store.write(classes.rename_class, school_class.id, name)
        await visit.register.refresh()

    visit.open(TextDialog(visit, phrase("teacher.class.new_name", name=school_class.name), rename))


def _open_privacy_menu(visit: "TeacherVisit", school_class: SchoolClass) -> None:
    async def erase_pupil() -> None:
        """Those who were taken off the list are still stored, so they are offered too."""
        store = visit.school.services.store
        everyone = await store.read(classes.pupils, school_class.id, also_unlisted=True)
        choices = [
            Choice(verbatim(pupil.name), partial(erasing.erase_pupil, visit, school_class, pupil))
            for pupil in everyone
        ]
        choices.insert(0, Choice(phrase("teacher.cancel")))
        offer(visit, phrase("teacher.privacy.who"), choices, numbered=False)

    actions: dict[str, Action] = {
        "export_class": partial(commands.open_export, visit, school_class),
        "erase_pupil": erase_pupil,
        "erase_class": partial(erasing.erase_class, visit, school_class),
        "erase_before": partial(erasing.erase_before, visit),
    }
    open_menu(visit, phrase("teacher.privacy.title", name=school_class.name), actions)
