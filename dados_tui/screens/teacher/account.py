"""A teacher's own account: changing her password, and the commands for her keys."""

from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.translator import Translator, phrase
from dados_server.sessions.teacher.accounts import AccountsPart
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice, Dialog, MessageDialog
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.commands import Command, CommandList, CommandsScreen
from dados_tui.screens.teacher.menus import Action, close_menus, open_menu
from dados_tui.screens.teacher.teachers import TeachersScreen
from dados_tui.widgets.field import Field
from dados_tui.widgets.row_table import Column
from dados_tui.widgets.text import Sentence

_LONGEST_TYPED = 250  # It is more than a password may have, so that none is cut short unnoticed.
_KEY_FILE = ".ssh/id_ed25519.pub"


def open_account_menu(screen: DadosScreen[Any]) -> None:
    accounts, app = session_of(screen).accounts, screen.app
    own = accounts.own()

    def changed(_: bool) -> None:
        close_menus(app)
        app.push_screen(MessageDialog(phrase("account.password.changed")))

    actions: dict[str, Action] = {"password": lambda: screen.ask(PasswordDialog(accounts), changed)}
    if own.is_school:
        actions["teachers"] = lambda: app.push_screen(TeachersScreen())
    else:
        actions["keys"] = lambda: app.push_screen(CommandsScreen(partial(_keys, count=own.keys)))
    choices = [Choice(do, phrase(f"account.menu.{name}")) for name, do in actions.items()]
    open_menu(screen, phrase("account.menu.title", user=own.user), choices)


class PasswordDialog(Dialog[bool]):
    BINDINGS = [
        Binding("enter", "confirm", "key.confirm", priority=True),
        Binding("down,tab", "move(1)", show=False, priority=True),
        Binding("up,shift+tab", "move(-1)", show=False, priority=True),
    ]

    def __init__(self, accounts: AccountsPart) -> None:
        super().__init__(phrase("account.password.question"))
        self._accounts = accounts

    def compose_answer(self) -> ComposeResult:
        names = ["present"] if self._accounts.own().has_password else []
        for name in (*names, "new", "again"):
            yield Sentence(f"account.password.{name}")
            yield SecretField(name)

    def action_move(self, step: int) -> None:
        fields = list(self.query(SecretField))
        place = next((index for index, each in enumerate(fields) if each is self.focused), 0)
        self.set_focus(fields[(place + step) % len(fields)])

    async def action_confirm(self) -> None:
        fields = list(self.query(SecretField))
        if self.focused is not fields[-1]:
            self.action_move(1)
            return
        typed = {each.id: each.value for each in fields}
        change = self._accounts.change_password
        if await self.attempt(change(typed.get("present", ""), typed["new"], typed["again"])):
            self.close(True)
            return
        for each in fields:  # She cannot see them, so she could not correct them.
            each.value = ""
        self.set_focus(fields[0])


class SecretField(Field):
    def __init__(self, name: str) -> None:
        super().__init__(limit=_LONGEST_TYPED, id=name)
        self.password = True

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """A password may have a question mark, which elsewhere opens the help."""
        return character is not None and character.isprintable()


def _keys(translator: Translator, count: int) -> CommandList:
    def command(name: str, words: str, redirect: str = "") -> Command:
        label, note = (translator(f"account.keys.{name}.{each}") for each in ("label", "note"))
        return Command((label,), words, redirect, note)

    commands = [
        command("add", "keys --add", f"< {_KEY_FILE}"),
        command("list", "keys"),
        command("remove", "keys --remove 1"),
    ]
    columns = [Column(translator("teacher.files.heading.task"))]
    return CommandList(translator("account.keys.title", count=count), columns, commands)
