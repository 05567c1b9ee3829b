"""The accounts and their rights, kept in memory for every connection of one server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import TypeVar

from dados_server.accounts.passwords import SchoolPassword, stamp_of
from dados_server.accounts.teacher import Teacher
from dados_server.folder import DataFolder
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.store import accounts
from dados_server.store.accounts import SCHOOL_ID, Rights
from dados_server.store.threaded import Store

T = TypeVar("T")
V = TypeVar("V")

POLL_SECONDS = 1.0


class AccountDirectory:
    def __init__(self, store: Store) -> None:
        self.rights = Rights()
        self.school_password = SchoolPassword(DataFolder(store.path.parent))
        self.changed = Signal()
        self.changing_boards = asyncio.Lock()  # A board's file and its maker change together.
        self._store = store
        self._reading = asyncio.Lock()  # Without it, an older read could finish last.
        self._school_hash = ""
        self._endings: dict[Teacher, Signal] = {}

    def password_hash(self, account_id: int) -> str:
        if account_id == SCHOOL_ID:
            return self._school_hash
        account = self.rights.accounts.get(account_id)
        return account.password_hash if account else ""

    def teacher(self, account_id: int) -> Teacher:
        """Whoever logs in to this account now."""
        stamp = stamp_of(self.password_hash(account_id))
        return Teacher(account_id, self.rights.name_of(account_id), stamp)

    def is_current(self, teacher: Teacher) -> bool:
        """It is False once her account has been removed, or has been given another password."""
        return teacher == self.teacher(teacher.id)

    def ending(self, teacher: Teacher) -> Signal:
        """It fires when she stops being current. Whatever acts in her name must then end."""
        return self._endings.setdefault(teacher, Signal())

    async def change_password(self, teacher: Teacher, password_hash: str) -> Teacher:
        """Ends every login to her account. The caller goes on as the teacher that this gives."""
        async with self._reading:
            if teacher.is_school:
                _require_same_password(teacher, self.school_password.read_hash())
                await asyncio.to_thread(self.school_password.write_hash, password_hash)
                self._take(self.rights, password_hash)
            else:
                rights = await self.change_own(teacher, accounts.set_password, password_hash)
                self._take(rights, self._school_hash)
            return self.teacher(teacher.id)

    async def change_own(
        self, teacher: Teacher, query: Callable[[Connection, int, V], T], value: V
    ) -> T:
        """Changes her account, unless it has just been reset, which memory may not show yet."""

        def change(db: Connection) -> T:
            account = accounts.rights(db).accounts.get(teacher.id)
            _require_same_password(teacher, account.password_hash if account else "")
            return query(db, teacher.id, value)

        return await self._store.write(change)

    async def refresh(self) -> None:
        """The school's password is taken even if the database fails, and the reverse."""
        async with self._reading:
            with suppress(Problem):
                self._take(self.rights, self.school_password.read_hash())
            self._take(await self._store.read(accounts.rights), self._school_hash)

    async def try_to_refresh(self) -> None:
        """Like `refresh`, but it keeps what is in memory if the disk is failing."""
        with suppress(Problem):
            await self.refresh()

    async def follow(self) -> None:
        """Polls while a teacher is connected, since `dados teacher` is another process."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if any(signal.is_watched for signal in self._endings.values()):
                await self.try_to_refresh()

    def _take(self, rights: Rights, school_hash: str) -> None:
        if (rights, school_hash) != (self.rights, self._school_hash):
            self.rights, self._school_hash = rights, school_hash
            for teacher in [each for each in self._endings if not self.is_current(each)]:
                self._endings.pop(teacher).fire()
            self.changed.fire()


def _require_same_password(teacher: Teacher, stored_hash: str) -> None:
    if stamp_of(stored_hash) != teacher.password_stamp:
        raise Problem("login_ended")
