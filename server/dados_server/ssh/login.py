"""Who has connected, and what a teacher's command gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    PUPIL = "pupil"
    TEACHER = "teacher"
    PROJECTOR = "projector"

    @classmethod
    def of(cls, user_name: str) -> "Role":
        match user_name.casefold():
            case "professor" | "professora" | "teacher":
                return cls.TEACHER
            case "projetor" | "projector":
                return cls.PROJECTOR
        return cls.PUPIL


@dataclass(frozen=True)
class Login:
    id: int
    role: Role
    address: str
    term: str


@dataclass(frozen=True)
class CommandResult:
    stdout: bytes = b""
    stderr: str = ""
    status: int = 0


ReadStdin = Callable[[int], Awaitable[bytes]]
"""Given a limit, reads standard input to its end, or to one byte past the limit."""

RunCommand = Callable[[str, ReadStdin], Awaitable[CommandResult]]
