"""Runs `dados` with what Windows lacks taken away. It shows our own code, and not Windows."""

import asyncio  # noqa: F401  These choose their ways on import, so they come before the disguise.
import ctypes  # noqa: F401
import fcntl
import getpass  # noqa: F401
import os
import signal
import sys
import sysconfig
import types
import urllib.request  # noqa: F401
import uuid  # noqa: F401

import asyncssh  # noqa: F401
import fpdf  # noqa: F401
import platformdirs  # noqa: F401
import textual.app  # noqa: F401
import typer  # noqa: F401

POSIX_ONLY = {
    os: "chown fchown fchmod geteuid getuid nice fork killpg setsid pread O_NOFOLLOW O_DIRECTORY",
    signal: "SIGHUP SIGWINCH SIGKILL SIGALRM SIGPIPE alarm",
}


def locking(descriptor, mode, _length):
    try:
        fcntl.flock(descriptor, mode)
    except BlockingIOError:
        raise PermissionError from None


def open_no_folder(path, flags, *args, real=os.open, **kwargs):
    if os.path.isdir(path):  # noqa: PTH112
        raise PermissionError(13, "Permission denied")
    return real(path, flags, *args, **kwargs)


def flush_only_if_writable(descriptor):
    if fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
        raise OSError(9, "Bad file descriptor")


def disguise():
    import shutil

    sysconfig.get_config_vars()
    sys.platform = "win32"
    sys.modules |= dict.fromkeys(["fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"])
    sys.modules["msvcrt"] = types.SimpleNamespace(
        locking=locking, LK_NBLCK=fcntl.LOCK_EX | fcntl.LOCK_NB, LK_UNLCK=fcntl.LOCK_UN
    )
    for module, names in POSIX_ONLY.items():
        for name in names.split():
            delattr(module, name)
    os.open, os.fsync, shutil._use_fd_functions = open_no_folder, flush_only_if_writable, False


if __name__ == "__main__":
    disguise()
    from dados_tui.cli import main

    main()
