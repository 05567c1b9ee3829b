"""The server's log: one line an event, with ids and never names."""

import asyncio
import logging
import os
import traceback
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

_SYSLOG_PRIORITIES = {logging.INFO: 6, logging.WARNING: 4}


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = record.getMessage()
        if record.exc_info and record.exc_info[1]:
            line += " " + describe(record.exc_info[1])
        line = "".join(each if each.isprintable() else " " for each in line)
        if "JOURNAL_STREAM" in os.environ and not os.isatty(2):  # journald adds the time.
            return f"<{_SYSLOG_PRIORITIES.get(record.levelno, 3)}>{line}"
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {line}"


def describe(error: BaseException) -> str:
    """Gives the error's type and calls, but not its message, which could hold a pupil's name."""
    calls = [
        f"{Path(frame.f_code.co_filename).name}:{line}:{frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f"error={type(error).__name__} at={'<'.join(reversed(calls[-12:]))}"


def start_logging() -> logging.Logger:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    for package in ("dados_server", "dados_tui"):
        logging.getLogger(package).setLevel(logging.INFO)
    asyncio.get_running_loop().set_exception_handler(_log_stray_error)
    return log


def _log_stray_error(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio's own report quotes the error's message and a callback's arguments."""
    log.error("stray-error", exc_info=context.get("exception"))
