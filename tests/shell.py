"""Runs the `dados` command in this process."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from dados_tui.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


def dados(line, data_dir):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with (
        patch.object(sys, "argv", ["dados", *line.split()]),
        patch.dict(os.environ, LC_ALL="C.UTF-8", DADOS_DATA_DIR=str(data_dir)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stopped,
    ):
        main()
    return Run(stopped.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
