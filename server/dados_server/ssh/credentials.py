"""What a teacher's user name must be proved with."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import asyncssh

from dados_server.accounts.passwords import SchoolPassword, stamp_of
from dados_server.accounts.teacher import Teacher, account_name_in, user_name
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.ssh.login import Role
from dados_server.ssh.teacher_keys import keys_among, keys_for
from dados_server.store.accounts import Rights

ReadAccounts = Callable[[], Awaitable[Rights]]


@dataclass(frozen=True)
class Credentials:
    teacher: Teacher
    password_hash: str = field(repr=False)
    keys: asyncssh.SSHAuthorizedKeys | None = None
    has_password: bool = True


async def credentials_of(
    user: str, address: str, folder: DataFolder, read_accounts: ReadAccounts
) -> Credentials | None:
    """Gives None for anyone but a teacher. With no account ana, prof.ana is a pupil."""
    if Role.of(user) is not Role.TEACHER:
        return None
    if (name := account_name_in(user)) is None:
        return await asyncio.to_thread(_of_the_school, folder, address)
    rights = await read_accounts()
    if account := rights.named(name):
        keys = await asyncio.to_thread(keys_among, account.keys, address, time.time())
        teacher = Teacher(account.id, account.name, stamp_of(account.password_hash))
        return Credentials(teacher, account.password_hash, keys)
    return None


async def missing_account(user: str, read_accounts: ReadAccounts) -> Problem | None:
    """What to tell someone who got the game, if the name looks like a mistyped account's.

    A school with no accounts is never told about them.
    """
    name = account_name_in(user)
    if name and (await read_accounts()).accounts:
        return Problem("no_such_login", user=user_name(name))
    return None


def _of_the_school(folder: DataFolder, address: str) -> Credentials:
    password, password_hash = SchoolPassword(folder), ""
    with suppress(Problem):  # Her keys still work, and a check of the password logs the fault.
        password_hash = password.read_hash()
    keys = keys_for(folder.path / "teacher_keys", address, time.time())
    teacher = Teacher(password_stamp=stamp_of(password_hash))
    return Credentials(teacher, password_hash, keys, password.is_set())
