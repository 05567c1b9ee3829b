"""The rules that a board is being made for, and how a board goes under them."""

from dataclasses import dataclass

from dados_server.board_trials import Trial, grant_wish, try_board
from dados_server.boards.wishes import Wish, board_from_wish
from dados_server.problem import Problem
from dados_server.progress import OnProgress
from dados_server.rules.board import Board
from dados_server.rules.dice import rollable
from dados_server.rules.options import Options
from dados_server.sessions.base import Session, intent
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.tasks import LatestJob
from dados_server.workers import send_progress


@dataclass(frozen=True, slots=True)
class AssumedRules:
    options: Options
    class_name: str | None = None  # The class whose rules these are.

    @property
    def rollable(self) -> frozenset[int]:
        return rollable(self.options.ops, self.options.sides)

    def out_of_reach(self, board: Board) -> list[int]:
        return sorted(board.by_number.keys() - self.rollable)


class BoardChecksPart(TeacherPart):
    """One simulation runs at a time. Cancelling its call stops it, and so does hanging up."""

    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session, access)
        self._first = self._rules = AssumedRules(Options())
        self._job = LatestJob()

    def rules(self) -> AssumedRules:
        return self._rules

    @intent
    async def assume_class(self, class_id: int | None) -> None:
        """Takes the rules of a class, or the usual rules if there is no class."""
        rules = AssumedRules(self._access.lobby(None).setup.options)
        if class_id is not None:
            name = (await self._access.stored_class(class_id)).name
            rules = AssumedRules((await self._access.setup_of(class_id)).options, name)
        self._first = self._rules = rules

    @intent
    async def assume(self, options: Options) -> None:
        """This changes the rules of no class."""
        self._rules = self._first if options == self._first.options else AssumedRules(options)

    async def simulate(self, board: Board, on_progress: OnProgress | None = None) -> Trial:
        workers, options = self._access.workers, self._rules.options
        job = workers.run(try_board, board, options, send_progress, on_progress=on_progress)
        return await self._job.run(job)

    def sketch(self, wish: Wish) -> Board | None:
        """The figures that a wish would give. Their price is not known until it is granted."""
        try:
            return board_from_wish(wish, "", self._rules.rollable, euros=0)
        except Problem:
            return None

    async def grant(self, wish: Wish, name: str) -> Board:
        """A board that favours the wish under these rules. `editor.start_from` can open it."""
        job = self._access.workers.run(grant_wish, wish, name, self._rules.options)
        return await self._job.run(job)

    def cancel(self) -> None:
        self._job.cancel()
