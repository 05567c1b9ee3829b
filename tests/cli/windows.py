"""Runs `dados` with what Windows lacks taken away. It tests our own code, and not Windows."""

import fcntl
import os
import shutil
import signal
import sys
import sysconfig
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from textual.drivers import linux_driver

# These look at the platform as they load, and would ask for parts of the real Windows.
LOADED_FIRST = ("asyncio", "ctypes", "getpass", "fpdf", "platformdirs", "textual.app", "typer")
POSIX_MODULES = ("fcntl", "termios", "tty", "pty", "pwd", "grp", "resource")
POSIX_NAMES = {
    os: "chown fchown fchmod geteuid getuid nice fork killpg setsid pread O_NOFOLLOW O_DIRECTORY",
    signal: "SIGHUP SIGWINCH SIGKILL SIGALRM SIGPIPE alarm",
}


def locking(descriptor, mode, _length):
    try:
        fcntl.flock(descriptor, mode)
    except BlockingIOError:
        raise PermissionError from None


def open_no_folder(path, flags, *args, real=os.open, **kwargs):
    if Path(path).is_dir():
        raise PermissionError(13, "Permission denied")
    return real(path, flags, *args, **kwargs)


def flush_only_if_writable(descriptor):
    if fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
        raise OSError(9, "Bad file descriptor")


def disguise():
    for name in LOADED_FIRST:
        import_module(name)
    sysconfig.get_config_vars()
    sys.modules["asyncio"].new_event_loop().close()  # It chooses its kind of loop only now.
    sys.platform = "win32"
    sys.modules |= dict.fromkeys(POSIX_MODULES)
    sys.modules["msvcrt"] = SimpleNamespace(
        locking=locking, LK_NBLCK=fcntl.LOCK_EX | fcntl.LOCK_NB, LK_UNLCK=fcntl.LOCK_UN
    )
    # Textual's own driver for Linux stands in for the one that it has for Windows.
    linux_driver.signal = SimpleNamespace(**vars(signal))
    for module, names in POSIX_NAMES.items():
        for name in names.split():
            delattr(module, name)
    os.open, os.fsync, shutil._use_fd_functions = open_no_folder, flush_only_if_writable, False
    shutil._rmtree_impl = shutil._rmtree_unsafe  # Newer Pythons choose it as they load.
    loop = sys.modules["asyncio"].SelectorEventLoop
    loop.add_signal_handler = loop.add_reader = None


if __name__ == "__main__":
    disguise()
    import_module("dados_tui.cli").main()
