"""Changing the shelf for the board editor, without undoing anyone else's work.

Each change writes or deletes one file, so it is whole or does not happen. That is why a board keeps
its file when it is renamed.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

from dados_server.boards.draft import BoardDraft
from dados_server.boards.shelf import Entry, Shelf, _stem
from dados_server.boards.writer import write_board
from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.rules.board import Board

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class EditedBoard:
    """A draft, and where it came from."""

    draft: BoardDraft
    original: Entry | None = None  # The board that saving will replace.

    @property
    def is_unsaved(self) -> bool:
        board = self.original and self.original.board
        return self.draft != (BoardDraft.of(board) if board else BoardDraft.blank())


def entries(shelf: Shelf) -> list[Entry]:
    return shelf._entries()


def word_for(name: str) -> str:
    """The board that `Shelf.add` and `Shelf.remove` take this name to mean."""
    return _stem(name.strip())


def save(shelf: Shelf, board: Board, original: Entry | None, *, even_if_changed: bool) -> Entry:
    """Write a new board, or a new version of `original`."""
    with shelf._changing:
        present = entries(shelf)
        if original and not even_if_changed:
            _require_unchanged(original, present)
        if problem := name_problem(board.name, original, present):
            raise problem
        name = original.name if original else _free_name(board.name, present)
        if (file := original.file if original else shelf._file_for(name)) is None:
            raise Problem("editor_comes_with_dados", name=name)
        return Entry(name, file, shelf._write(file, write_board(board), name))


def remove(shelf: Shelf, entry: Entry) -> None:
    if entry.file is None:
        raise Problem("board_comes_with_dados", name=entry.name)
    with shelf._changing:
        _require_unchanged(entry, entries(shelf))
        shelf._delete(entry.file)


def name_problem(name: str, original: Entry | None, present: Iterable[Entry]) -> Problem | None:
    """People tell boards apart by name. Files made by hand may share one, and may keep it."""
    if original and original.board and folded(original.board.name) == folded(name):
        return None
    for each in present:
        is_another = not (original and each.file == original.file)
        if is_another and each.board and folded(each.board.name) == folded(name):
            return Problem("editor_name_taken", name=each.board.name)
    return None


def _require_unchanged(entry: Entry, present: Sequence[Entry]) -> None:
    if not any((each.file, each.board) == (entry.file, entry.board) for each in present):
        raise Problem("editor_changed_meanwhile")


def _free_name(board_name: str, present: Sequence[Entry]) -> str:
    """One word that needs no quotes in a command, and that means no other board there."""
    word = "-".join(re.findall("[a-z0-9]+", folded(board_name)))[:30] or "tabuleiro"
    taken = {folded(each.name) for each in present}
    taken |= {folded(each.board.name) for each in present if each.board}
    names = chain([word], (f"{word}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken and not _WINDOWS_DEVICE.fullmatch(name))
