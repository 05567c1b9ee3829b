"""Who has connected, and what a teacher's command gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from dados_server.accounts.teacher import Teacher, account_name_in, is_schools_name
from dados_server.problem import Problem


class Role(StrEnum):
    PUPIL = "pupil"
    TEACHER = "teacher"
    PROJECTOR = "projector"

    @classmethod
    def of(cls, user_name: str) -> "Role":
        """The role that the name asks for."""
        if is_schools_name(user_name) or account_name_in(user_name):
            return cls.TEACHER
        return cls.PROJECTOR if user_name.casefold() in ("projetor", "projector") else cls.PUPIL


@dataclass(frozen=True)
class Login:
    id: int
    role: Role
    address: str
    term: str
    teacher: Teacher | None = None
    notice: Problem | None = None  # Why a name like a teacher's got the game.


@dataclass(frozen=True)
class CommandResult:
    stdout: bytes = b""
    stderr: str = ""
    status: int = 0


ReadStdin = Callable[[int], Awaitable[bytes]]
"""Given a limit, reads standard input to its end, or to one byte past the limit."""

RunCommand = Callable[[Teacher, str, ReadStdin], Awaitable[CommandResult]]
