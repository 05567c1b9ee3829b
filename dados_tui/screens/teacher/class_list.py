"""A class's pupils: adding them, renaming them and taking them off the list."""

from dataclasses import replace
from functools import partial

from rich.text import Text as RichText
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.translator import phrase
from dados_server.sessions.teacher.classes import ClassView, ListedPupil
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.class_import import open_import
from dados_tui.screens.teacher.files import open_export
from dados_tui.screens.teacher.menus import Action, ask_first, ask_for_text, open_menu, verbatim
from dados_tui.screens.teacher.person_menu import LevelMenu
from dados_tui.screens.teacher.privacy import ask_to_erase_pupil
from dados_tui.screens.teacher.transfers import ask_for_new_class_of, ask_which_former_pupil
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.palette import MUTED
from dados_tui.widgets.row_table import Cell, Column, RowTable
from dados_tui.widgets.text import ProblemLine, Sentence
from dados_tui.widgets.title_bar import TitleBar

_BURST_SECONDS = 0.3


class ClassListScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter,o", "options", "key.options", priority=True),
        Binding("plus", "add", "teacher.key.add"),
        Binding("minus", "former", "new_year.key.former", key_display="-"),
    ]

    table = getters.query_one(RowTable)

    def __init__(self, view: ClassView) -> None:
        super().__init__()
        self._view = view
        self._added: int | None = None
        self._letter = ""  # It has just come, as a stray key or as the start of a pasted list.

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(classes="page"):
            yield RowTable()
            yield Sentence("teacher.class.advice", classes="aside quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator = self.translator
        view = self.session.classes.view(self._view.id) or replace(self._view, pupils=())
        self._view = view
        self.query_one(TitleBar).show(
            translator("teacher.class.title", name=view.name),
            translator("teacher.class.size", count=len(view.pupils)),
        )
        columns = [
            Column(translator("report.column.number"), 3, "right"),
            Column(translator("teacher.column.name"), 20),
            Column(translator("teacher.person.level"), 18),
        ]
        self.table.show(columns, {pupil.id: self._cells(pupil) for pupil in view.pupils})
        if self._added:
            self.table.point_at(self._added)
            self._added = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "options" and self.takes_letters)

    def action_add(self) -> None:
        async def add(name: str) -> None:
            self._added = await self.session.classes.add_pupil(self._view.id, name)

        ask_for_text(self, phrase("teacher.class.new_pupil"), add)

    async def action_former(self) -> None:
        await self.attempt(ask_which_former_pupil(self, self._view.id))

    def action_options(self) -> None:
        chosen = (pupil for pupil in self._view.pupils if pupil.id == self.table.chosen)
        if pupil := next(chosen, None):
            self._open_menu(pupil)
        else:
            self.action_add()

    def on_data_table_row_selected(self) -> None:
        self.action_options()

    def on_paste(self, event: events.Paste) -> None:
        open_import(self, self._view.id, event.text)

    def on_key(self, event: events.Key) -> None:
        """Some terminals paste a list as keys. Its Enters and digits must not work the menus."""
        character = "\n" if event.key == "enter" else event.character or ""
        if self.takes_letters and (event.is_printable or event.key in ("tab", "enter")):
            event.stop()
            open_import(self, self._view.id, self._letter + character)
            self._keep_letter("")
        elif character.isalnum():
            self._keep_letter(character)
            self.set_timer(_BURST_SECONDS, partial(self._keep_letter, ""))

    def _keep_letter(self, letter: str) -> None:
        self._letter, self.takes_letters = letter, bool(letter)
        self.update()

    def _cells(self, pupil: ListedPupil) -> tuple[Cell, ...]:
        usual = RichText(self.translator("teacher.class.usual_level"), MUTED)
        level = self.translator(f"level.{pupil.level}") if pupil.level else usual
        return str(pupil.number), pupil.name, level

    def _open_menu(self, pupil: ListedPupil) -> None:
        intents = self.session.classes
        new_name = phrase("teacher.person.new_name", name=pupil.name)
        rename = partial(intents.rename_pupil, pupil.id)
        unlist = partial(intents.unlist_pupil, pupil.id)
        actions: dict[str, Action] = {
            "person.rename": partial(ask_for_text, self, new_name, rename),
            "person.level": partial(self._ask_level, pupil),
            "class.unlist": partial(ask_first, self, "teacher.unlist", unlist, name=pupil.name),
            "class.export": partial(open_export, self, self._view.id, pupil),
        }
        choices = [Choice(action, phrase(f"teacher.{key}")) for key, action in actions.items()]
        erase: Action = partial(ask_to_erase_pupil, self, pupil.id)
        label = phrase("teacher.class.erase")
        choices.append(Choice(erase, label, enabled=not self._view.in_lesson))
        move: Action = partial(ask_for_new_class_of, self, pupil)
        choices.append(Choice(move, phrase("transfer.menu"), enabled=not self._view.in_lesson))
        in_lesson = phrase("teacher.class.pupil_in_lesson", name=pupil.name)
        open_menu(self, in_lesson if self._view.in_lesson else verbatim(pupil.name), choices)

    def _ask_level(self, pupil: ListedPupil) -> None:
        self.app.push_screen(LevelMenu(self, pupil.id, pupil.name, pupil.level))
