"""Runs what a connection asks for: an app on its terminal, or one of the teacher's commands."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace

import asyncssh

from dados_server.accounts.teacher import Teacher
from dados_server.connections.pacing import wait_for_turn
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.settings import Settings
from dados_server.ssh.connection import SshConnection
from dados_server.ssh.credentials import ReadAccounts
from dados_server.ssh.login import Login, RunCommand
from dados_server.ssh.password import PasswordChecker
from dados_server.ssh.terminal_app import Terminal, TerminalApp

log = logging.getLogger(__name__)

STDIN_SECONDS = 60
APP_EXIT_SECONDS = 30
"""How long an app may take to end. It may be waiting for a slow disk."""
GOODBYE_SECONDS = 60
"""How long a client may take to read the last output, which may be a whole report."""


@dataclass(frozen=True)
class ServerContext:
    """What all connections share."""

    settings: Settings
    folder: DataFolder
    make_app: Callable[[Login], TerminalApp]
    run_command: RunCommand
    say: Callable[..., str]
    read_accounts: ReadAccounts
    passwords: PasswordChecker = field(default_factory=PasswordChecker)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)


class ChannelHandler(asyncssh.SSHServerSession[bytes]):
    def __init__(self, context: ServerContext, tcp: SshConnection, login: Login) -> None:
        self._context = context
        self._tcp = tcp
        self._login = login
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_command = False
        self._app: TerminalApp | None = None
        self._terminal: Terminal | None = None
        self._has_terminal = False
        self._window_is_full = False
        self._unread = bytearray()
        self._wanted = 0
        self._input_ended = False
        self._input_is_in = asyncio.Event()
        self.started = False

    # asyncssh calls these.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """We accept a command from anyone, so that we can tell a pupil why it will not run."""
        return True

    def session_started(self) -> None:
        assert self._channel
        self.started = True
        self._tcp.cancel_deadline()
        term, command = self._channel.get_terminal_type(), self._channel.get_command()
        self._has_terminal = term is not None
        login = self._login = replace(self._login, term=term or "")
        account = f" account={login.teacher.id}" if login.teacher else ""
        log.info("login id=%d address=%s role=%s%s", login.id, login.address, login.role, account)
        if command and login.teacher:
            self._is_command = True
            self._start(self._run_command(login.teacher, command))
        elif command and login.notice:
            self._end_with(login.notice)
        elif command:
            self.end(self._context.say("ssh.no_commands"), status=1)
        elif self._has_terminal:
            self._start(self._run_app())
        else:
            self.end(self._context.say("ssh.no_terminal"), status=1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal:
            self._terminal.feed(data)
        elif self._channel:
            self._unread += data
            if len(self._unread) > self._wanted:
                self._channel.pause_reading()
                self._input_is_in.set()

    def eof_received(self) -> bool:
        self._input_ended = True
        self._input_is_in.set()
        return True

    def terminal_size_changed(self, width: int, height: int, *_pixels: int) -> None:
        if self._terminal:
            self._terminal.resize(width, height)

    def pause_writing(self) -> None:
        self._window_is_full = True
        self._adjust_output()

    def resume_writing(self) -> None:
        self._window_is_full = False
        self._adjust_output()

    def _adjust_output(self) -> None:
        if self._terminal:
            self._terminal.pause_output(self._window_is_full or self._tcp.congested)

    def connection_lost(self, exc: Exception | None) -> None:
        self._channel = None
        if self._is_command and self._task:
            self._task.cancel()  # Nobody is left to read its result.
        self.end()

    # Running the app or the command, and ending it.

    def end(self, message: str = "", status: int = 0) -> None:
        """Restores the client's terminal and prints a last line. The app may take longer to end."""
        app, terminal, self._app, self._terminal = self._app, self._terminal, None, None
        if app and terminal and self._task:
            terminal.stop_application_mode()
            app.exit()
            overdue = asyncio.get_running_loop().call_later(APP_EXIT_SECONDS, self._task.cancel)
            self._task.add_done_callback(lambda _: overdue.cancel())
        if message:
            lines = ("".join(filter(str.isprintable, line)) for line in message.splitlines())
            self._send_text("".join(f"{line}\n" for line in lines).encode(), is_error=not app)
        if self._channel:
            self._channel.exit(status)
            self._channel = None
        self._input_is_in.set()
        self._tcp.drop_in(GOODBYE_SECONDS, "lingered")

    def _end_with(self, problem: Problem) -> None:
        self.end(self._context.say(f"problem.{problem.code}", **problem.values), status=1)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._task = asyncio.create_task(self._report_errors(work))
        self._context.tasks.add(self._task)
        self._task.add_done_callback(self._context.tasks.discard)

    async def _report_errors(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except Problem as problem:
            self._end_with(problem)
        except Exception:
            log.exception("crash id=%d", self._login.id)
            self.end(self._context.say("ssh.crashed"), status=1)

    async def _run_app(self) -> None:
        await wait_for_turn()
        if not self._channel:
            return
        app = self._app = self._context.make_app(self._login)
        self._terminal = app.connect(self._send, self._context.settings)
        self._terminal.resize(*self._channel.get_terminal_size()[:2])
        self._terminal.feed(bytes(self._unread))
        self._unread.clear()
        self._tcp.on_congestion = self._adjust_output
        self._channel.resume_reading()
        await app.run_async()
        if app.crash:
            raise app.crash
        self.end(app.farewell)

    async def _run_command(self, teacher: Teacher, command: str) -> None:
        result = await self._context.run_command(teacher, command, self._read_stdin)
        log.info("command id=%d status=%d", self._login.id, result.status)
        self._send_text(result.stdout)
        self.end(result.stderr, result.status)

    async def _read_stdin(self, limit: int) -> bytes:
        if self._channel and not self._input_ended and len(self._unread) <= limit:
            self._wanted = limit
            self._input_is_in.clear()
            self._channel.resume_reading()
            try:
                await asyncio.wait_for(self._input_is_in.wait(), STDIN_SECONDS)
            except TimeoutError:
                raise Problem("input_never_ended", seconds=STDIN_SECONDS) from None
        if not self._input_ended and len(self._unread) <= limit:
            raise Problem("input_cut_short")  # Half a class list must not pass for the whole.
        return bytes(self._unread[: limit + 1])

    def _send_text(self, data: bytes, is_error: bool = False) -> None:
        if self._has_terminal and _is_plain_text(data):  # A report must arrive byte for byte.
            data = data.replace(b"\n", b"\r\n")
        self._send(data, asyncssh.EXTENDED_DATA_STDERR if is_error else None)

    def _send(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        if self._channel:
            # Writing fails if the channel has closed and asyncssh has not told us yet.
            with suppress(BrokenPipeError):
                self._channel.write(data, datatype)


def _is_plain_text(data: bytes) -> bool:
    """Messages are. A PDF or a workbook is not UTF-8, and a CSV has its own line endings."""
    return b"\r" not in data and "\ufffd" not in data.decode(errors="replace")
