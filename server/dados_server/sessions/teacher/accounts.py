"""Her own account and, for the school's login, everyone else's."""

import asyncio
from dataclasses import dataclass, field

from dados_server.accounts import passwords
from dados_server.accounts.teacher import checked_account_name, user_name
from dados_server.play.throttle import Throttle
from dados_server.problem import Problem
from dados_server.sessions.base import Session, intent
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import accounts


@dataclass(frozen=True, slots=True)
class OwnAccountView:
    user: str
    is_school: bool
    has_colleagues: bool  # Without any, her screens say nothing of accounts.
    has_password: bool  # The school's login may have only keys.
    keys: int


@dataclass(frozen=True, slots=True)
class AccountRow:
    id: int
    user: str
    owned: tuple[str, ...]  # The names of her classes.
    shared: tuple[str, ...]
    keys: int


@dataclass(frozen=True, slots=True)
class NewPassword:
    """It is shown once. Only its hash is stored."""

    account_id: int
    user: str
    password: str = field(repr=False)


class AccountsPart(TeacherPart):
    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session, access)
        self._guesses = Throttle()

    def own(self) -> OwnAccountView:
        teacher, directory = self._access.teacher, self._access.accounts
        account = directory.rights.accounts.get(teacher.id)
        return OwnAccountView(
            user_name(teacher.name),
            teacher.is_school,
            has_colleagues=bool(directory.rights.accounts),
            has_password=bool(teacher.password_stamp),
            keys=len(account.keys) if account else 0,
        )

    def everyone(self) -> tuple[AccountRow, ...]:
        """Only the school's login is told anything."""
        access = self._access
        rights, known = access.accounts.rights, access.classes()
        return tuple(
            AccountRow(
                account.id,
                user_name(account.name),
                tuple(each.name for each in known if rights.owner_of(each.id) == account.id),
                tuple(each.name for each in known if (each.id, account.id) in rights.shares),
                len(account.keys),
            )
            for account in (rights.accounts.values() if access.may_touch(None) else ())
        )

    @intent
    async def change_password(self, present: str, new: str, again: str) -> None:
        """It asks for the present one, as a pupil may have found her screen unattended."""
        access = self._access
        if new != again:
            raise Problem("passwords_differ")
        new_hash = await asyncio.to_thread(passwords.hash_of, new)
        await access.accounts.refresh()
        access.require_login()
        if stored := access.accounts.password_hash(access.teacher.id):
            now = asyncio.get_running_loop().time()
            self._guesses.check(now)
            if not await asyncio.to_thread(passwords.matches, present, stored):
                self._guesses.miss(now)
                raise Problem("password_not_the_present")
        access.teacher = await access.accounts.change_password(access.teacher, new_hash)
        access.log_action("change-password")

    @intent
    async def add(self, name: str) -> NewPassword:
        access, name = self._access, checked_account_name(name)
        password, password_hash = await self._new_password()
        account_id = await access.store.write(accounts.add, name, password_hash)
        access.log_action("add-account", added=account_id)
        await access.refresh()
        return NewPassword(account_id, user_name(name), password)

    @intent
    async def reset_password(self, account_id: int) -> NewPassword:
        """It also removes her keys, and ends her connections."""
        access = self._access
        password, password_hash = await self._new_password()
        await access.store.write(accounts.reset_password, account_id, password_hash)
        access.log_action("reset-password", of=account_id)
        await access.refresh()
        name = access.accounts.rights.name_of(account_id)
        return NewPassword(account_id, user_name(name), password)

    @intent
    async def remove(self, account_id: int) -> None:
        """Her classes and boards pass to the school's login. Her lessons go on."""
        self._access.require_whole_school()
        await self._access.store.write(accounts.remove, account_id)
        self._access.log_action("remove-account", removed=account_id)
        await self._access.refresh()

    async def _new_password(self) -> tuple[str, str]:
        self._access.require_whole_school()
        password = passwords.random_password()
        return password, await asyncio.to_thread(passwords.hash_of, password)
