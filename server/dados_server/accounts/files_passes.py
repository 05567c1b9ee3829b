"""Lets one browser use a teacher's files, by a code from her terminal. Nothing here is stored."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from dados_server.accounts.teacher import Teacher
from dados_server.play.guess_queue import GuessQueue
from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.problem import Problem

CODE_MINUTES = 5
CODE_LENGTH = 8
# Without vowels a code spells no word. Letters that look like others are left out too.
_LETTERS = "bcdfghjkmnprstvxz"


class PassEnding(StrEnum):
    LEFT_TERMINAL = "left_terminal"
    LOGIN_ENDED = "login_ended"
    NEW_CODE = "new_code"
    CLOSED = "closed"


@dataclass(eq=False)
class FilesPass:
    teacher: Teacher
    code: str = field(repr=False)
    expires_at: float  # This is for the code. Once it is used, the pass lasts until it is ended.
    class_id: int | None = None  # The class that she was looking at when she last asked for it.
    browser: str = field(default="", repr=False)
    address: str = ""  # This is the browser's IP address.
    ending: PassEnding | None = None
    changed: Signal = field(default_factory=Signal)
    ended: Signal = field(default_factory=Signal)


class FilesPasses:
    def __init__(self, guesses: GuessQueue, clock: Callable[[], float]) -> None:
        self._guesses = guesses
        self._clock = clock
        self._passes: set[FilesPass] = set()

    def issue(self, teacher: Teacher) -> FilesPass:
        code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
        self._passes.add(issued := FilesPass(teacher, code, self._clock() + 60 * CODE_MINUTES))
        return issued

    def seconds_left(self, files_pass: FilesPass) -> float:
        """How much longer its code can be used."""
        is_spent = files_pass.browser or files_pass.ending
        return 0 if is_spent else max(0, files_pass.expires_at - self._clock())

    async def redeem(self, client: Client, typed: str, browser: str) -> FilesPass:
        """Gives the pass to `browser`. A wrong code is slowed down as a lesson's is."""
        code = "".join(filter(str.isalnum, typed)).lower().encode()

        def take() -> FilesPass | None:
            for each in self._passes:
                if self.seconds_left(each) and secrets.compare_digest(each.code.encode(), code):
                    each.browser, each.address = browser, client.address
                    each.changed.fire()
                    return each
            return None

        if (taken := await self._guesses.attempt(client, take)) is None:
            raise Problem("files_wrong_code")
        return taken

    def held_by(self, browser: str) -> FilesPass | None:
        return next((each for each in self._passes if browser and each.browser == browser), None)

    def end(self, files_pass: FilesPass, why: PassEnding) -> None:
        if not files_pass.ending:
            files_pass.ending = why
            self._passes.discard(files_pass)
            files_pass.ended.fire()
            files_pass.changed.fire()
