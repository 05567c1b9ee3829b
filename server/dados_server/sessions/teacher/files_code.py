"""The code on her terminal that opens her files page in a browser."""

from dataclasses import dataclass

from dados_server.accounts.files_passes import CODE_LENGTH, CODE_MINUTES, FilesPass, PassEnding
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart


@dataclass(frozen=True, slots=True)
class FilesCodeView:
    """With neither a code nor a browser, she needs a new code."""

    code: str | None = None
    browser_address: str | None = None  # Where the page is open.
    minutes: int = CODE_MINUTES


class FilesCodePart(TeacherPart):
    """A connection has one pass at a time. The session calls the private methods."""

    _pass: FilesPass | None = None

    def view(self) -> FilesCodeView:
        if not self._pass or self._pass.ending:
            return FilesCodeView()
        if self._seconds_left():
            code, half = self._pass.code, CODE_LENGTH // 2
            return FilesCodeView(code=f"{code[:half]} {code[half:]}")
        return FilesCodeView(browser_address=self._pass.address or None)

    @intent
    async def offer(self, class_id: int | None = None) -> None:
        """Gives her a new code, unless her page is open. The page turns to the class."""
        if class_id is not None:
            await self._access.stored_class(class_id)
        is_open = self._pass and self._pass.browser and not self._pass.ending
        files_pass = self._pass if self._pass and is_open else self._issue()
        files_pass.class_id = class_id
        files_pass.changed.fire()

    @intent
    async def renew(self) -> None:
        """The last code stops working, and a page that it opened ends."""
        class_id = self._pass.class_id if self._pass else None
        self._issue().class_id = class_id

    def _issue(self) -> FilesPass:
        self._access.require_login()
        if self._session._closed:  # She hung up during a read, and nothing would end the pass.
            raise Problem("login_ended")
        self._end(PassEnding.NEW_CODE)
        self._pass = self._access.files_passes.issue(self._access.teacher)
        return self._pass

    def _end(self, why: PassEnding) -> None:
        if self._pass:
            self._access.files_passes.end(self._pass, why)

    def _sources(self) -> list[Signal]:
        return [self._pass.changed] if self._pass else []

    def _seconds_left(self) -> float | None:
        seconds = self._access.files_passes.seconds_left(self._pass) if self._pass else 0
        return seconds or None
