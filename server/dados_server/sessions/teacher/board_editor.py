"""The board that the teacher is making. The school keeps unsaved work, in case she is cut off."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from uuid import uuid4

from dados_server.boards.draft import BoardDraft
from dados_server.boards.reader import LONGEST_NAME
from dados_server.boards.saving import EditedBoard, name_problem
from dados_server.problem import Problem
from dados_server.rules.board import Board, Shape
from dados_server.sessions.base import Session, intent
from dados_server.sessions.notes import Note, problem_note
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.boards import BoardsPart
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.tasks import to_its_end

_MOST_UNSAVED = 10


@dataclass(frozen=True, slots=True)
class EditorView:
    id: str
    texts: Mapping[str, str]  # By field. `boards.draft.FIELDS` lists them.
    mistakes: Mapping[str, Note]
    board: Board  # It holds as much as could be read.
    replaces: str | None  # The name of the board that saving will replace.
    is_unsaved: bool


@dataclass(frozen=True, slots=True)
class UnsavedRow:
    id: str
    board: Board


class BoardEditorPart(TeacherPart):
    def __init__(self, session: Session[object], access: TeacherAccess, boards: BoardsPart) -> None:
        super().__init__(session, access)
        self._boards = boards
        self._id = ""
        self._work: EditedBoard | None = None
        self._was_checked = False

    def view(self) -> EditorView | None:
        """An empty field is not shown as a mistake until she has asked to save."""
        if (work := self._work) is None:
            return None
        texts, board = work.draft.texts, work.draft.reading.board
        mistakes = {
            field: problem_note(problem)
            for field, problem in self._problems(work).items()
            if self._was_checked or texts[field].strip()
        }
        replaces = work.original.board.name if work.original and work.original.board else None
        return EditorView(self._id, dict(texts), mistakes, board, replaces, work.is_unsaved)

    def unsaved(self) -> tuple[UnsavedRow, ...]:
        """The newest comes first. Unsaved boards do not outlive a restart."""
        kept = reversed(self._access.unsaved_boards.items())
        return tuple(UnsavedRow(work_id, work.draft.reading.board) for work_id, work in kept)

    @intent
    async def start_blank(self) -> None:
        await self._start(EditedBoard(BoardDraft.blank()))

    @intent
    async def start_from(self, board: Board, name: str) -> None:
        """Starts a new board as a copy of another."""
        await self._start(
            EditedBoard(BoardDraft.of(replace(board, name=name[:LONGEST_NAME].strip())))
        )

    @intent
    async def edit(self, board_id: str) -> None:
        await self._boards.refresh()
        entry, board = self._boards._readable(board_id)
        if entry.file is None:
            raise Problem("editor_comes_with_dados", name=board.name)
        self._access.require_board(entry.name)
        await self._start(EditedBoard(BoardDraft.of(board), entry))

    @intent
    async def resume(self, work_id: str) -> None:
        if (work := self._access.unsaved_boards.get(work_id)) is None:
            raise Problem("editor_changed_meanwhile")
        await self._start(work, work_id)

    @intent
    async def type(self, field: str, text: str) -> None:
        work = self._open_work()
        self._keep(replace(work, draft=work.draft.typed(field, text)))

    @intent
    async def pick(self, shape: Shape, number: int) -> None:
        work = self._open_work()
        try:
            self._keep(replace(work, draft=work.draft.picked(shape, number)))
        except Problem:
            raise Problem("editor_cannot_pick") from None

    @intent
    async def check(self) -> None:
        """Refuses while any field has a mistake. The view says which."""
        await self._boards.refresh()
        self._was_checked = True
        if self._problems(self._open_work()):
            raise Problem("editor_has_mistakes")

    @intent
    async def save(self, overwrite: bool = False) -> None:
        """If someone else has changed the file meanwhile, it refuses without `overwrite`."""
        await self.check()
        await to_its_end(self._store(self._open_work(), overwrite))

    @intent
    async def keep_both(self) -> None:
        """Go on as a new board, and leave the original as it now is."""
        await self._boards.refresh()
        self._keep(EditedBoard(self._open_work().draft))

    @intent
    async def discard(self) -> None:
        self._access.unsaved_boards.pop(self._id, None)
        self._work = None

    async def _start(self, work: EditedBoard, work_id: str = "") -> None:
        await self._boards.refresh()
        self._id, self._was_checked = work_id or uuid4().hex, False
        self._keep(work)

    async def _store(self, work: EditedBoard, overwrite: bool) -> None:
        saved = await self._boards._save(work.draft.reading.board, work.original, overwrite)
        self._keep(EditedBoard(BoardDraft.of(work.draft.reading.board), saved))
        try:
            await self._boards._follow(work.original, saved)
        except Problem:
            raise Problem("editor_classes_not_changed") from None
        await self.discard()

    def _open_work(self) -> EditedBoard:
        if self._work is None:
            raise Problem("editor_changed_meanwhile")
        return self._work

    def _keep(self, work: EditedBoard) -> None:
        """It runs at every change, as she may reconnect before her old connection is closed."""
        self._work, kept = work, self._access.unsaved_boards
        kept.pop(self._id, None)
        if work.is_unsaved:
            kept[self._id] = work
        if len(kept) > _MOST_UNSAVED:
            del kept[next(iter(kept))]

    def _problems(self, work: EditedBoard) -> Mapping[str, Problem]:
        board, problems = work.draft.reading
        taken = name_problem(board.name, work.original, self._boards._entries)
        return {"name": taken, **problems} if taken else problems
