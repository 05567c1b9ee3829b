"""Whose a class is: sharing it with colleagues, and handing it over."""

from dataclasses import dataclass

from dados_server.accounts.teacher import user_name
from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import accounts
from dados_server.store.accounts import SCHOOL_ID


@dataclass(frozen=True, slots=True)
class Colleague:
    id: int
    user: str
    has_it: bool

    @property
    def is_school(self) -> bool:
        return self.id == SCHOOL_ID


@dataclass(frozen=True, slots=True)
class Ownership:
    class_name: str
    owner: str  # Her user name.
    is_own: bool  # It is this very account's, and not merely within its reach.


@dataclass(frozen=True, slots=True)
class SharingView:
    class_name: str
    owner: str
    owner_would_lose_it: bool  # The school's login goes on seeing what it hands over.
    may_manage: bool  # She may share it, hand it over and erase it.
    colleagues: tuple[Colleague, ...]  # Every account but the owner's, the school's included.


class SharingPart(TeacherPart):
    def owners(self) -> dict[int, Ownership]:
        """For each class that she may see, by its id."""
        rights, me = self._access.accounts.rights, self._access.teacher.id
        return {
            each.id: Ownership(
                each.name,
                user_name(rights.name_of(rights.owner_of(each.id))),
                is_own=rights.owner_of(each.id) == me,
            )
            for each in self._access.classes()
        }

    def view(self, class_id: int) -> SharingView | None:
        """Gives None once the class has been erased, or is no longer hers."""
        access = self._access
        try:
            name = access.school_class(class_id).name
        except Problem:
            return None
        rights = access.accounts.rights
        owner = rights.owner_of(class_id)
        colleagues = tuple(
            Colleague(each, user_name(rights.name_of(each)), (class_id, each) in rights.shares)
            for each in (*rights.accounts, SCHOOL_ID)
            if each != owner
        )
        return SharingView(
            name,
            user_name(rights.name_of(owner)),
            owner_would_lose_it=owner != SCHOOL_ID,
            may_manage=access.owns(class_id),
            colleagues=colleagues,
        )

    @intent
    async def set_shared(self, class_id: int, account_id: int, shared: bool) -> None:
        access = self._access
        await access.owned_class(class_id)
        await access.store.write(accounts.set_shared, class_id, account_id, shared)
        access.log_action("share" if shared else "unshare", class_id=class_id, colleague=account_id)
        await access.refresh()

    @intent
    async def leave(self, class_id: int) -> None:
        """She gives up a class that a colleague shared with her."""
        access, me = self._access, self._access.teacher.id
        await access.stored_class(class_id)
        if access.owns(class_id):
            raise Problem("changed_elsewhere")
        await access.store.write(accounts.set_shared, class_id, me, False)
        access.log_action("unshare", class_id=class_id, colleague=me)
        await access.refresh()

    @intent
    async def hand_over(self, class_id: int, account_id: int) -> None:
        """Its owner loses it. A lesson in play goes on."""
        access = self._access
        await access.owned_class(class_id)
        await access.store.write(accounts.set_owner, class_id, account_id)
        access.log_action("hand-over", class_id=class_id, to=account_id)
        await access.refresh()
