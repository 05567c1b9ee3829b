"""Who has a class: sharing it with colleagues, and handing it over."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.sharing import Colleague, SharingView
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.menus import Action, ask_first, open_menu, verbatim
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import ProblemLine, Sentence
from dados_tui.widgets.title_bar import TitleBar


def sharing_choice(screen: DadosScreen[Any], class_id: int, view: SharingView) -> Choice[Action]:
    """The owner shares the class, and a colleague can only give it up."""

    def share() -> None:
        screen.app.push_screen(SharingScreen(class_id, view))

    def ask_to_leave() -> None:
        leave = partial(session_of(screen).sharing.leave, class_id)
        ask_first(screen, "account.leave", leave, name=view.class_name, user=view.owner)

    if view.may_manage:
        return Choice(share, phrase("account.menu.sharing"))
    return Choice(ask_to_leave, phrase("account.menu.leave"))


def ask_to_hand_over(screen: DadosScreen[Any], class_id: int, account_id: int, user: str) -> None:
    sharing = session_of(screen).sharing
    if (view := sharing.view(class_id)) is None:
        raise Problem("changed_elsewhere")
    topic = "account.take_from" if view.owner_would_lose_it else "account.hand_over"
    hand_over = partial(sharing.hand_over, class_id, account_id)
    ask_first(screen, topic, hand_over, name=view.class_name, user=user, owner=view.owner)


class SharingScreen(TeacherScreen[None]):
    BINDINGS = [Binding("enter", "options", "key.options", priority=True)]

    table = getters.query_one(RowTable)

    def __init__(self, class_id: int, view: SharingView) -> None:
        super().__init__()
        self._class_id, self._view = class_id, view

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Sentence("account.sharing.advice", classes="advice quiet")
        yield RowTable()
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator = self.translator
        view = self.session.sharing.view(self._class_id) or replace(self._view, colleagues=())
        self._view = view
        self.query_one(TitleBar).show(
            translator("teacher.class.title", name=view.class_name),
            translator("account.of", user=view.owner),
        )
        columns = [
            Column(translator("account.teachers.user"), 25),
            Column(translator("account.sharing.sees"), 45),
        ]
        rows: dict[Hashable, tuple[str, str]] = {
            each.id: (each.user, self._describe_access(each)) for each in view.colleagues
        }
        self.table.show(columns, rows)

    def action_options(self) -> None:
        for colleague in self._view.colleagues:
            if colleague.id == self.table.chosen:
                self._open_menu(colleague)

    def on_data_table_row_selected(self) -> None:
        self.action_options()

    def _describe_access(self, colleague: Colleague) -> str:
        state = "school" if colleague.is_school else "yes" if colleague.has_it else "no"
        return self.translator(f"account.sharing.{state}")

    def _open_menu(self, colleague: Colleague) -> None:
        class_id, label = self._class_id, "unshare" if colleague.has_it else "share"
        share = partial(
            self.session.sharing.set_shared, class_id, colleague.id, not colleague.has_it
        )
        hand_over = partial(ask_to_hand_over, self, class_id, colleague.id, colleague.user)
        choices: list[Choice[Action]] = [
            Choice(share, phrase(f"account.sharing.{label}"), enabled=not colleague.is_school),
            Choice(hand_over, phrase("account.sharing.hand_over")),
        ]
        open_menu(self, verbatim(colleague.user), choices)
