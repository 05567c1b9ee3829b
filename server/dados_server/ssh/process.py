"""What the server asks of the operating system."""

import asyncio
import signal
import socket
import sys
from contextlib import suppress

import ifaddr


def stop_signal() -> asyncio.Event:
    """The event is set by Ctrl+C, by SIGTERM, or by closing the terminal without nohup."""
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    if sys.platform != "win32":  # On Windows, Ctrl+C cancels the main task.
        loop.add_signal_handler(signal.SIGINT, told.set)
        loop.add_signal_handler(signal.SIGTERM, told.set)
        if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, told.set)
    return told


def own_address(host: str) -> str:
    """Where other machines are most likely to find a server that listens on `host`."""
    if host not in ("", "0.0.0.0", "::"):
        return host
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254.")):
                return each.ip
    return socket.gethostname()


def allow_open_files(wanted: int) -> None:
    """Each connection is a file, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
