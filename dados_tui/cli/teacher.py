"""`dados teacher`: the school's login, and each teacher's account."""

import sys
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_tui.cli.common import DataDir, shell_translator

command = typer.Typer(help="Manage the teachers' logins.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The account, such as ana.")]


@command.command()
def add(name: Name, data_dir: DataDir = None) -> None:
    """Give a teacher an account of her own. ana logs in as prof.ana.

    Her password is asked for twice, or read from standard input when that is not a terminal.
    """
    from dados_server.accounts.passwords import hash_of
    from dados_server.accounts.teacher import checked_account_name, user_name
    from dados_server.exports.files import reading
    from dados_server.store import accounts
    from dados_server.store.database import Database

    name, folder = checked_account_name(name), DataFolder.at(data_dir)
    if folder.database.exists():  # Nobody should type a password in vain.
        with reading(data_dir) as db:
            accounts.require_room_for(db, name)
    password_hash = hash_of(_read_password(user_name(name)))
    with Database.open(folder.create().database) as database, database.transaction() as db:
        accounts.add(db, name, password_hash)
    print(shell_translator()("account.shell.added", user=user_name(name), path=folder.path))


@command.command("list")
def list_(data_dir: DataDir = None) -> None:
    """List the accounts, each with its number in the log and its classes."""
    from dados_server.accounts.teacher import user_name
    from dados_server.exports.files import reading
    from dados_server.store import accounts, classes

    say = shell_translator()
    with reading(data_dir) as db:
        rights, known = accounts.rights(db), classes.all_classes(db)
    ids = [accounts.SCHOOL_ID, *rights.accounts]
    room = max(len(user_name(rights.name_of(each))) for each in ids)
    for account_id in ids:
        owned = ", ".join(each.name for each in known if rights.owner_of(each.id) == account_id)
        shared = ", ".join(each.name for each in known if (each.id, account_id) in rights.shares)
        also = say("account.shell.shared", classes=shared) if shared else ""
        user = user_name(rights.name_of(account_id))
        owned = owned or say("account.shell.no_classes")
        print(f"{account_id:3}  {user:{room}}  {owned}  {also}".rstrip())


@command.command()
def remove(name: Name, data_dir: DataDir = None) -> None:
    """Remove an account, and end its connections. Its classes pass to the school's login."""
    from dados_server.accounts.teacher import checked_account_name, user_name
    from dados_server.store import accounts, classes
    from dados_server.store.database import Database

    name, say = checked_account_name(name), shell_translator()
    with (
        Database.open_existing(DataFolder.at(data_dir).database) as database,
        database.transaction() as db,
    ):
        account, rights = accounts.require_named(db, name), accounts.rights(db)
        owned = [c.name for c in classes.all_classes(db) if rights.owner_of(c.id) == account.id]
        accounts.remove(db, account.id)
    print(say("account.shell.removed", user=user_name(name)))
    if owned:
        print(say("account.classes_passed", classes=say.listing(owned), count=len(owned)))


@command.command("set-password")
def set_password(
    name: Annotated[
        str | None, typer.Argument(help="The account. Default: the school's login, professor.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Set a password, and end that login's connections. It needs no restart.

    It is asked for twice, or read from standard input when that is not a terminal.
    An account that is named here also loses its keys.
    """
    from dados_server.accounts.passwords import SchoolPassword, hash_of
    from dados_server.accounts.teacher import checked_account_name, is_schools_name, user_name
    from dados_server.store import accounts
    from dados_server.store.database import Database

    say, folder = shell_translator(), DataFolder.at(data_dir)
    if name is None or is_schools_name(name):
        password = _read_password(None)
        SchoolPassword(folder.create()).set(password)
        print(say("password.changed", path=folder.path))
        return
    name = checked_account_name(name)
    with Database.open_existing(folder.database) as database:
        with database.transaction(write=False) as db:
            account = accounts.require_named(db, name)
        password_hash = hash_of(_read_password(user_name(name)))
        with database.transaction() as db:
            accounts.reset_password(db, account.id, password_hash)
    print(say("account.shell.password_set", user=user_name(name)))
    if account.keys:
        print(say("account.shell.keys_removed", count=len(account.keys)))


def _read_password(user: str | None) -> str:
    from getpass import getpass

    from dados_server.text_files import decode

    say = shell_translator()
    if not sys.stdin.isatty():
        return decode(sys.stdin.buffer.read(4096))
    try:
        password = getpass(say("account.shell.ask", user=user) if user else say("password.ask"))
        if getpass(say("password.again")) != password:
            raise Problem("passwords_differ")
    except UnicodeDecodeError:
        raise Problem("password_encoding") from None
    return password
