"""The school's boards: listing, renaming and removing them, and storing what the editor made."""

import asyncio
from dataclasses import dataclass, replace

from dados_server.boards import saving
from dados_server.boards.draft import BoardDraft
from dados_server.boards.shelf import Entry
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.sessions.base import intent
from dados_server.sessions.notes import Note, problem_note
from dados_server.sessions.teacher.board_files import add_board_file, remove_entry, save_board
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import lessons
from dados_server.tasks import to_its_end


@dataclass(frozen=True, slots=True)
class BoardRow:
    id: str  # Its file's whole name, or the name of a board that comes with Dados.
    word: str  # What commands call it.
    board: Board | None  # None for a file that cannot be read.
    fault: Note | None
    is_the_schools: bool
    may_change: bool  # It is hers, or she has the school's login.


@dataclass(frozen=True, slots=True)
class Saved:
    id: str
    name: str
    classes: tuple[str, ...]  # Those that had an older version, and now have this one.


class BoardsPart(TeacherPart):
    """A change is refused if the board is no longer as `refresh` last found it.

    The editor's part also calls its private methods. A front end must not.
    """

    _entries: tuple[Entry, ...] = ()
    _saved: Saved | None = None

    def rows(self) -> tuple[BoardRow, ...]:
        """Broken files come first, then the school's boards, then those that come with Dados."""
        rows = map(self._row, self._entries)
        return tuple(sorted(rows, key=lambda row: (row.board is not None, not row.is_the_schools)))

    def last_saved(self) -> Saved | None:
        return self._saved

    @intent
    async def refresh(self) -> None:
        self._entries = tuple(await asyncio.to_thread(saving.entries, self._access.shelf))

    @intent
    async def add_file(self, name: str, data: bytes) -> Board:
        """It replaces a board of hers that has this name."""
        board = await add_board_file(self._access, name, data)
        await self.refresh()
        return board

    @intent
    async def rename(self, board_id: str, name: str) -> None:
        entry, board = self._readable(board_id)
        reading = BoardDraft.of(board).typed("name", name).reading
        if problem := reading.problems.get("name"):
            raise Problem(problem.code, file=board.name, **problem.values)

        async def store() -> None:
            await self._follow(entry, await self._save(reading.board, entry))

        await to_its_end(store())

    @intent
    async def remove(self, board_id: str) -> None:
        """Games and classes that use it keep their own copy."""
        await remove_entry(self._access, self._entry(board_id))
        await self.refresh()

    def _row(self, entry: Entry) -> BoardRow:
        fault = problem_note(entry.problem) if entry.problem else None
        is_the_schools = entry.file is not None
        may_change = is_the_schools and self._access.may_change_board(entry.name)
        return BoardRow(_id(entry), entry.name, entry.board, fault, is_the_schools, may_change)

    def _entry(self, board_id: str) -> Entry:
        for entry in self._entries:
            if _id(entry) == board_id:
                return entry
        raise Problem("editor_changed_meanwhile")

    def _readable(self, board_id: str) -> tuple[Entry, Board]:
        entry = self._entry(board_id)
        if entry.board is None:
            raise entry.problem or Problem("editor_changed_meanwhile")
        return entry, entry.board

    async def _save(self, board: Board, original: Entry | None, overwrite: bool = False) -> Entry:
        saved = await save_board(self._access, board, original, overwrite)
        self._saved = Saved(_id(saved), board.name, ())
        await self.refresh()
        return saved

    async def _follow(self, original: Entry | None, saved: Entry) -> None:
        """Her classes that had an older version of the board go on with the new one."""
        if not (original and original.board and saved.board):
            return
        access, on_shelf = self._access, [entry.board for entry in self._entries]
        followers = []
        for school_class in await access.stored_classes():
            setup = await access.store.read(lessons.remembered_setup, school_class.id)
            if setup and setup.board.name == original.board.name and setup.board not in on_shelf:
                await access.change_setup(school_class.id, replace(setup, board=saved.board))
                followers.append(school_class.name)
        self._saved = Saved(_id(saved), saved.board.name, tuple(followers))


def _id(entry: Entry) -> str:
    return entry.file.name if entry.file else entry.name
