"""The school's teachers, as the school's login manages them."""

from collections.abc import Hashable
from functools import partial

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.accounts import describe_new_password, describe_removal
from dados_server.i18n.translator import phrase
from dados_server.sessions.teacher.accounts import AccountRow, NewPassword
from dados_tui.screens.dialogs import Choice, Dialog, TextDialog
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.menus import (
    Action,
    ActionMenu,
    ask_first,
    cancel,
    close_menus,
    open_list,
    open_menu,
    verbatim,
)
from dados_tui.screens.teacher.sharing import ask_to_hand_over
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import ProblemLine, Sentence
from dados_tui.widgets.title_bar import TitleBar

_ADD = "add"
_NAME_WIDTH = 25


class TeachersScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter", "open", "teacher.key.open", priority=True),
        Binding("plus", "add", "teacher.key.add"),
    ]

    table = getters.query_one(RowTable)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Sentence("account.teachers.advice", classes="advice quiet")
        yield RowTable()
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, rows = self.translator, self.session.accounts.everyone()
        count = translator("account.teachers.count", count=len(rows)) if rows else ""
        self.query_one(TitleBar).show(translator("account.teachers.title"), count)
        room = (self.app.size.width - _NAME_WIDTH - 10) // 2
        widths = {"user": _NAME_WIDTH, "owned": room, "shared": room}
        columns = [Column(translator(f"account.teachers.{k}"), each) for k, each in widths.items()]
        cells: dict[Hashable, tuple[str, ...]] = {
            _ADD: (translator("account.teachers.add"), "", "")
        }
        cells |= {row.id: (row.user, ", ".join(row.owned), ", ".join(row.shared)) for row in rows}
        self.table.show(columns, cells)

    def action_open(self) -> None:
        rows = {row.id: row for row in self.session.accounts.everyone()}
        if isinstance(chosen := self.table.chosen, int) and chosen in rows:
            self._open_menu(rows[chosen])
        elif chosen == _ADD:
            self.action_add()

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_add(self) -> None:
        added: NewPassword

        async def add(name: str) -> None:
            nonlocal added
            added = await self.session.accounts.add(name)

        question = phrase("account.teachers.new_name")
        self.ask(TextDialog(question, add), lambda _: self._show_password(added))

    def _open_menu(self, row: AccountRow) -> None:
        accounts = self.session.accounts

        async def reset() -> None:
            self._show_password(await accounts.reset_password(row.id))

        def ask_to_remove() -> None:
            yes = phrase("account.remove.yes", user=row.user)
            choices = [cancel(), Choice[Action](partial(accounts.remove, row.id), yes)]
            self.app.push_screen(ActionMenu(partial(describe_removal, account=row), choices))

        actions: dict[str, Action] = {
            "give_class": partial(self._choose_class, row),
            "reset": partial(ask_first, self, "account.reset", reset, user=row.user),
            "remove": ask_to_remove,
        }
        choices = [Choice(do, phrase(f"account.teachers.{name}")) for name, do in actions.items()]
        open_menu(self, verbatim(row.user), choices)

    def _choose_class(self, row: AccountRow) -> None:
        choices = [
            Choice[Action](
                partial(ask_to_hand_over, self, class_id, row.id, row.user),
                phrase("account.teachers.class_of", name=each.class_name, user=each.owner),
            )
            for class_id, each in self.session.sharing.owners().items()
            if each.owner != row.user
        ]
        question = "which_class" if choices else "no_class"
        open_list(self, phrase(f"account.teachers.{question}", user=row.user), choices)

    def _show_password(self, new: NewPassword) -> None:
        """Only Esc closes it, so that one Enter too many does not lose the password."""
        view = self.session.view()
        close_menus(self.app)
        self.update()
        self.table.point_at(new.account_id)
        words = partial(describe_new_password, new=new, host=view.host, port=view.port)
        self.app.push_screen(Dialog[None](words))
