"""Who is calling, and the names that accounts may have."""

import re
from dataclasses import dataclass

from dados_server.names import LONGEST_NAME, folded, plain
from dados_server.problem import Problem
from dados_server.store.accounts import SCHOOL_ID

_PREFIX = "prof."
_NAME = re.compile(rf"[a-z][a-z0-9._-]{{0,{LONGEST_NAME - 1}}}")


@dataclass(frozen=True)
class Teacher:
    """An account as it was when she logged in. The default is the school's login."""

    id: int = SCHOOL_ID
    name: str = ""
    password_stamp: str = ""  # It changes with the password, which is how a login comes to an end.

    @property
    def is_school(self) -> bool:
        return self.id == SCHOOL_ID


def user_name(account_name: str) -> str:
    """What she types before the @. The school's login has no account name."""
    return _PREFIX + account_name if account_name else "professor"


def is_schools_name(user: str) -> bool:
    return user.casefold() in ("professor", "professora", "teacher")


def account_name_in(user: str) -> str | None:
    """Gives ana for prof.ana, and None for a user name that could be no account's."""
    text = folded(user) if len(user) < 100 and user.isprintable() else ""
    name = text.removeprefix(_PREFIX)
    return name if name != text and _NAME.fullmatch(name) else None


def checked_account_name(text: str) -> str:
    """Inês, ines and prof.ines are one name."""
    name = folded(plain(text[:200])).removeprefix(_PREFIX)
    if not _NAME.fullmatch(name):
        raise Problem("account_bad_name", limit=LONGEST_NAME)
    if is_schools_name(name):
        raise Problem("account_is_the_schools", name=name)
    return name
