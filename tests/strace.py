"""Watching a program's system calls, and interfering with them."""

import os
import shutil
import subprocess
from functools import cache

import pytest


def strace(*options):
    """The words to put before a command. The test is skipped where strace cannot be used."""
    if not _works():
        stop = pytest.fail if os.environ.get("DADOS_REQUIRE_STRACE") else pytest.skip
        stop("strace is not installed, or may not trace here")
    return ["strace", "--follow-forks", "--quiet=all", *options]


@cache
def _works():
    if not shutil.which("strace"):
        return False
    return subprocess.run(["strace", "true"], capture_output=True).returncode == 0
