"""The boards on offer: those that come with Dados, and those in the teachers' folder."""

import os
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import RLock

import dados_boards
from dados_server.boards.reader import read_board
from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.text_files import printable
from dados_server.whole_files import write_whole

DEFAULT_BOARD = "classico"
_SHIPPED = (DEFAULT_BOARD, "pequeno", "tabuada", "raros")
# These came later, so a school may already use their names. Its own board then keeps the name.
_PRESET_BOARDS = ("ano2", "ano4", "ano5", "ano6", "somas")
_ENDING = re.compile(r"(\.toml)?\.(toml|txt)$", re.IGNORECASE)  # Notepad adds .txt unasked.
_PLAIN_NAME = re.compile(r"[^\W_][\w -]{0,39}")


@dataclass(frozen=True)
class Listing:
    # The keys are file names, without their endings.
    boards: dict[str, Board] = field(default_factory=dict)
    broken: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """One board on the shelf, or one file that was meant to be a board."""

    name: str  # What commands call it.
    file: Path | None  # None for a board that comes with Dados.
    board: Board | None
    problem: Problem | None = None


class Shelf:
    def __init__(self, folder: Path | None = None, limit_kb: int = 64) -> None:
        self._folder = folder
        self._limit_kb = limit_kb
        self._last_read: dict[Path, tuple[bytes, Board | Problem]] = {}
        self._changing = RLock()

    def load(self, name_or_path: str) -> Board:
        """A board by its name, in any case and with or without accents, or else by its file."""
        wanted = folded(name_or_path)
        if wanted in _SHIPPED:
            return shipped_board(wanted)
        if file := self._file_named(wanted):
            return self.read(file)
        if os.path.lexists(name_or_path):
            return self.read(Path(name_or_path))
        boards = self.scan().boards
        for name, board in boards.items():
            if folded(_stem(name_or_path)) in (folded(name), folded(board.name)):
                return board
        raise Problem("board_unknown", name=printable(name_or_path), known=", ".join(boards))

    def scan(self) -> Listing:
        """Every board as it is on disk now. A broken file is reported, and stops nothing."""
        entries = self._entries()
        boards = {each.name: each.board for each in entries if each.board}
        return Listing(boards, [each.problem for each in entries if each.problem])

    def add(self, name: str, data: bytes) -> Board:
        """Check a board and save it, in place of any teacher's board of that name."""
        name = _stem(name.strip())
        if not _PLAIN_NAME.fullmatch(name):
            raise Problem("board_bad_file_name", name=printable(name[:40]))
        if folded(name) in _SHIPPED:
            raise Problem("board_name_taken", file=f"{name}.toml", name=name)
        return self._write(self._file_for(name), data, name)

    def remove(self, name: str) -> str:
        """Delete a teacher's board, broken or not, and return its name. Games keep their copy."""
        wanted, files = folded(_stem(name.strip())), self._files()
        chosen = [file for file in files if folded(_stem(file.name)) == wanted]
        if not chosen and wanted in (*_SHIPPED, *_PRESET_BOARDS):
            raise Problem("board_comes_with_dados", name=wanted)
        if not files:
            raise Problem("board_none_added")
        if not chosen:
            known = ", ".join(printable(_stem(file.name)) for file in files)
            raise Problem("board_not_added", name=printable(name), known=known)
        for file in chosen:
            self._delete(file)
        return printable(_stem(chosen[0].name))

    # `saving.py` uses the next four too. They are private because `Shelf` is a promised interface.

    def _entries(self) -> list[Entry]:
        entries = [Entry(name, None, shipped_board(name)) for name in _SHIPPED]
        try:
            files = self._files()
        except Problem as problem:
            files = []
            entries.append(Entry("", None, None, problem))
        for file in files:
            name = printable(_stem(file.name))
            try:
                if any(each.board and folded(each.name) == folded(name) for each in entries):
                    raise Problem("board_name_taken", file=printable(file.name), name=name)
                entries.append(Entry(name, file, self.read(file, called=file.name)))
            except Problem as problem:
                entries.append(Entry(name, file, None, problem))
        return entries + _preset_entries(entries)

    def _file_for(self, name: str) -> Path:
        if self._folder is None:
            raise Problem("board_no_folder")
        return self._file_named(folded(name)) or self._folder / f"{name}.toml"

    def _write(self, file: Path, data: bytes, called: str) -> Board:
        self._require_small(data, called)
        board = read_board(data, called)
        try:
            with self._changing:
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_whole(file, [data])
        except OSError as error:
            raise Problem("board_not_saved", file=file.name, cause=error.strerror) from error
        return board

    def _delete(self, file: Path) -> None:
        try:
            with self._changing:
                file.unlink(missing_ok=True)
        except OSError as error:
            called = printable(file.name)
            raise Problem("board_not_removed", file=called, cause=error.strerror) from error
        self._last_read.pop(file, None)

    def _files(self) -> list[Path]:
        if self._folder is None:
            return []
        try:
            return sorted(filter(_is_board_file, self._folder.iterdir()), key=_listing_order)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise _unreadable(str(self._folder), error) from error

    def _file_named(self, wanted: str) -> Path | None:
        return next((file for file in self._files() if folded(_stem(file.name)) == wanted), None)

    def read(self, file: Path, called: str | None = None) -> Board:
        """The board in this very file, which messages may call by a shorter name."""
        source = called or str(file)
        try:
            with file.open("rb") as stream:
                data = stream.read(self._limit_kb * 1024 + 1)
        except OSError as error:
            raise _unreadable(source, error) from error
        self._require_small(data, source)
        if file not in self._last_read or self._last_read[file][0] != data:
            self._last_read[file] = (data, _board_or_problem(data, source))
        found = self._last_read[file][1]
        if isinstance(found, Problem):
            raise Problem(found.code, **found.values)
        return found

    def _require_small(self, data: bytes, source: str) -> None:
        if len(data) > self._limit_kb * 1024:
            raise Problem("board_too_big", file=printable(source), limit_kb=self._limit_kb)


@cache
def shipped_board(name: str) -> Board:
    file = Path(dados_boards.__file__).with_name(f"{name}.toml")
    return read_board(file.read_bytes(), file.name)


def _preset_entries(others: list[Entry]) -> list[Entry]:
    """They come last, so that a search by name finds the school's own board first."""
    taken = {folded(each.name) for each in others}
    taken |= {folded(each.board.name) for each in others if each.board}
    entries = []
    for file_name in _PRESET_BOARDS:
        name = file_name
        while name in taken:
            name += "-dados"
        entries.append(Entry(name, None, shipped_board(file_name)))
    return entries


def _board_or_problem(data: bytes, source: str) -> Board | Problem:
    try:
        return read_board(data, source)
    except Problem as problem:
        return problem


def _stem(file_name: str) -> str:
    return _ENDING.sub("", file_name)


def _is_board_file(path: Path) -> bool:
    hidden = path.name.startswith((".", "~"))
    return not hidden and _ENDING.search(path.name) is not None and path.is_file()


def _listing_order(path: Path) -> tuple[str, str]:
    return folded(_stem(path.name)), path.name


def _unreadable(source: str, error: OSError) -> Problem:
    return Problem("board_unreadable", file=printable(source), cause=error.strerror)
