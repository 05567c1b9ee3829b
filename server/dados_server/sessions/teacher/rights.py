"""Who may do what. `TeacherAccess` asks these questions before it hands anything out.

The school's login may do everything. A class's owner may do everything with it. A colleague with
whom it is shared may too, except erase it, share it on or hand it over. Everyone may use a board,
and its maker may change it.
"""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from dados_server.accounts.directory import AccountDirectory
from dados_server.accounts.teacher import Teacher, user_name
from dados_server.names import folded
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.store.accounts import SCHOOL_ID, Rights
from dados_server.store.records import SchoolClass

log = logging.getLogger(__name__)

T = TypeVar("T")


class TeacherRights:
    def __init__(self, accounts: AccountDirectory, teacher: Teacher) -> None:
        self.teacher = teacher
        self.accounts = accounts

    @property
    def is_logged_in(self) -> bool:
        """Once her account is removed or its password is reset, she may do nothing at all."""
        return self.accounts.is_current(self.teacher)

    @property
    def login_ended(self) -> Signal:
        """It fires when `is_logged_in` becomes False."""
        return self.accounts.ending(self.teacher)

    async def while_logged_in(self, work: Coroutine[Any, Any, T]) -> T:
        """Runs `work`, and stops it if her login ends first."""
        task, ended = asyncio.create_task(work), self.login_ended

        def stop() -> None:
            task.cancel()

        ended.watch(stop)
        try:
            self.require_login()
            return await task
        finally:
            ended.unwatch(stop)
            stop()
            self.require_login()

    def may_touch(self, class_id: int | None) -> bool:
        """None stands for what belongs to no class, such as guests' finished games."""
        return self._may_touch(class_id, self.accounts.rights)

    def owns(self, class_id: int) -> bool:
        return self._acts_for(self.accounts.rights.owner_of(class_id))

    def may_change_board(self, name: str) -> bool:
        """`name` is what commands call the board."""
        return self._acts_for(self._maker_of(name))

    def require_login(self) -> None:
        if not self.is_logged_in:
            raise Problem("login_ended")

    def require_whole_school(self) -> None:
        """Call this before anything that concerns every class, or other people's accounts."""
        self.require_login()
        if not self.teacher.is_school:
            raise Problem("only_the_school")

    def require_board(self, name: str) -> None:
        self.require_login()
        if not self.may_change_board(name):
            maker = self.accounts.rights.name_of(self._maker_of(name))
            raise Problem("board_of_colleague", name=name, user=user_name(maker))

    def whom_to_ask(self, school_class: SchoolClass) -> str:
        """The user name of the class's owner, for a clash of names."""
        return _owners_user_name(school_class, self.accounts.rights)

    def log_action(self, action: str, **ids: object) -> None:
        """Call this for each import, export and erasure. The school's login is account 0."""
        details = "".join(f" {key.removesuffix('_id')}={value}" for key, value in ids.items())
        log.info("%s account=%d%s", action, self.teacher.id, details)

    def _acts_for(self, account_id: int) -> bool:
        return self.is_logged_in and self.teacher.id in (SCHOOL_ID, account_id)

    def _may_touch(self, class_id: int | None, rights: Rights) -> bool:
        if class_id is None:
            return self._acts_for(SCHOOL_ID)
        is_shared = self.is_logged_in and (class_id, self.teacher.id) in rights.shares
        return is_shared or self._acts_for(rights.owner_of(class_id))

    def _own_and_shared(self) -> list[int]:
        rights = self.accounts.rights
        held = {*rights.owners, *(class_id for class_id, _ in rights.shares)}
        return [class_id for class_id in held if self.may_touch(class_id)]

    def _maker_of(self, board: str) -> int:
        return self.accounts.rights.board_makers.get(folded(board), SCHOOL_ID)

    def _require(self, class_id: int) -> None:
        self.require_login()
        if not self.may_touch(class_id):
            raise Problem("changed_elsewhere")

    def _require_owner(self, school_class: SchoolClass) -> None:
        if not self.owns(school_class.id):
            user = self.whom_to_ask(school_class)
            raise Problem("only_the_owner", name=school_class.name, user=user)

    def _require_not_a_colleagues(self, school_class: SchoolClass, rights: Rights) -> None:
        """Only a clash of names tells her that a class exists, and whose it is."""
        if not self._may_touch(school_class.id, rights):
            user = _owners_user_name(school_class, rights)
            raise Problem("class_of_colleague", name=school_class.name, user=user)


def _owners_user_name(school_class: SchoolClass, rights: Rights) -> str:
    return user_name(rights.name_of(rights.owner_of(school_class.id)))
