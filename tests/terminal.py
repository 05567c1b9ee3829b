"""Real programs on a real pseudo-terminal, read the way a person would see them."""

import fcntl
import os
import re
import signal
import subprocess
import sys
import termios
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyte

DADOS = str(Path(sys.executable).with_name("dados"))
TIMEOUT = 20

KEYS = {
    **{"enter": "\r", "escape": "\x1b", "tab": "\t", "space": " ", "backspace": "\x7f"},
    **{"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"},
    **{"home": "\x1b[H", "end": "\x1b[F", "pageup": "\x1b[5~", "pagedown": "\x1b[6~"},
    **{"delete": "\x1b[3~", "shift+tab": "\x1b[Z"},
    **{f"f{n}": f"\x1bO{letter}" for n, letter in enumerate("PQRS", 1)},
    **{f"f{n}": f"\x1b[{code}~" for n, code in enumerate([15, 17, 18, 19, 20, 21, 23, 24], 5)},
    **{f"ctrl+{chr(n + 96)}": chr(n) for n in range(1, 27)},
}


def wait_until(condition, describe, timeout=TIMEOUT):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.01)
    return result


def deliberate(text, last_sent=b""):
    """The app drops a key that seems doubled or held, and reads Esc before a character as Alt.

    A NUL in between stands for the pause that a person would make.
    """
    data = re.sub(rb"(?<=\r)(?=\r)|(?<=\x1b)\Z", b"\0", text.encode())
    return b"\0" + data if data and data[:1] in (last_sent, b"\x1b") else data


def find(wanted, text):
    """`wanted` is a string, a compiled pattern, or a function of the text."""
    if isinstance(wanted, str):
        return wanted in text
    return wanted.search(text) if isinstance(wanted, re.Pattern) else wanted(text)


def ssh_command(port, user="aluno", *options):
    """OpenSSH, deaf to this machine's own configuration and keys. Append a remote command."""
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    settings += ["IdentityAgent=none", "IdentityFile=none", "EscapeChar=none"]
    flags = [f"-o{setting}" for setting in settings]
    return ["ssh", "-F", "/dev/null", *options, *flags, "-p", str(port), "-l", user, "127.0.0.1"]


class Terminal:
    """`env` adds to the environment; a value of None removes a variable."""

    def __init__(self, argv, columns=80, rows=24, env=None):
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self._screen)
        self._output = bytearray()
        self._shown = 0
        self._last_sent = b""
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (rows, columns))
        plain = {"TERM": "xterm-256color", "NO_COLOR": None, "COLUMNS": None, "LINES": None}
        variables = {**os.environ, **plain, **(env or {})}
        self.process = subprocess.Popen(
            [str(word) for word in argv],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={name: str(value) for name, value in variables.items() if value is not None},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._master, 65536):
                self._output += data

    @property
    def raw(self):
        """Every byte received so far."""
        return bytes(self._output)

    @property
    def screen(self):
        """The pyte screen: `screen.buffer[y][x]` has a cell's `data`, `fg` and `bg`."""
        fresh = bytes(self._output[self._shown :])
        self._shown += len(fresh)
        self._stream.feed(fresh)
        return self._screen

    @property
    def text(self):
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        return "\n".join("".join(row[x].data for x in range(screen.columns)) for row in rows)

    def send(self, data):
        """Exactly these bytes, as from a key that is held down or pressed twice by accident."""
        self._last_sent = data[-1:]
        while data:
            data = data[os.write(self._master, data) :]

    def type(self, text):
        """Text is typed deliberately, as `deliberate` explains. Bytes go as they are."""
        self.send(deliberate(text, self._last_sent) if isinstance(text, str) else text)

    def press(self, *keys):
        for key in keys:
            self.type(key if len(key) == 1 else KEYS[key])

    def paste(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~".encode())

    def click(self, x, y):
        """Cells count from 0."""
        self.type(f"\0\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._master, (rows, columns))

    def wait_for(self, wanted, timeout=TIMEOUT):
        """Waits for a string, a pattern (whose match is returned) or a function of the text."""
        return wait_until(
            lambda: find(wanted, self.text),
            lambda: f"Never saw {wanted!r}. The screen:\n{self.text}",
            timeout,
        )

    def wait_exit(self, timeout=TIMEOUT):
        """Returns the exit status, once all the output is in."""
        wait_until(
            lambda: self.process.poll() is not None,
            lambda: f"Still running. The screen:\n{self.text}",
            timeout,
        )
        self._reader.join(timeout)
        return self.process.returncode

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._reader.join(TIMEOUT)
        os.close(self._master)


class Server:
    """`dados serve` on a free port. After `stop` or `kill`, `start` brings it back there."""

    def __init__(self, data_dir, *flags, program=(DADOS,), env=None):
        self.data_dir = Path(data_dir)
        self.port = 0
        self._argv = [*program, "serve", "--host", "127.0.0.1", "--data-dir", data_dir, *flags]
        self._env = {**os.environ, "LC_ALL": "C.UTF-8", **(env or {})}
        self.start()

    def start(self):
        self._lines = []
        self.process = subprocess.Popen(
            [str(word) for word in [*self._argv, "--port", self.port]],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self._env,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        try:
            self.wait_for(lambda log: "listening" in log or not self._reader.is_alive())
            self.port = int(self.wait_for(re.compile(r"listening .*port=(\d+)"), timeout=0)[1])
        except AssertionError:
            self.kill()
            raise

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self._lines.append(line)

    @property
    def log(self):
        """All that it has printed since it last started."""
        return "".join(self._lines)

    def wait_for(self, wanted, timeout=TIMEOUT):
        return wait_until(
            lambda: find(wanted, self.log),
            lambda: f"Never logged {wanted!r}. The log:\n{self.log}",
            timeout,
        )

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
        self._reader.join(TIMEOUT)
        return self.process.returncode

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
