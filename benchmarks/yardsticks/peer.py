"""The peer: textish, serving a plain board with a widget for each figure."""

import sys
from importlib import import_module

from textual.app import App, ComposeResult
from textual.containers import Grid
from textual.widgets import Label, Static


class Board(App[None]):
    CSS = """
    Grid { grid-size: 10 9; height: 18; }
    """

    def compose(self) -> ComposeResult:
        yield Grid(*(Static(f"({number})") for number in range(1, 91)))
        yield Label("ready")


if __name__ == "__main__":
    textish = import_module("textish")  # by name, since it is not there for mypy on Python 3.11
    textish.serve(Board, port=int(sys.argv[1]), host_key_path=sys.argv[2], log_level="WARNING")
