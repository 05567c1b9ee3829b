"""The files that a teacher may fetch, by an SSH command or from her files page.

Each one asks her rights, is logged if it has names in it, and is made by a worker.
"""

from dataclasses import asdict, dataclass

from dados_server.exports import documents
from dados_server.i18n.translator import Translator
from dados_server.presets import Preset
from dados_server.reports.documents import Request
from dados_server.rules.board import Board
from dados_server.rules.setup import Setup
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.store import classes
from dados_server.store.privacy import OnePupil, Scope, WholeClass


@dataclass(frozen=True)
class Downloads:
    access: TeacherAccess
    translator: Translator

    async def document(self, class_id: int, request: Request) -> bytes:
        access = self.access
        await access.stored_class(class_id)
        access.log_action(f"export-{request.document.command}", class_id=class_id)
        return await access.workers.read(
            access.store, documents.about_class, class_id, request, self.translator
        )

    async def game_sheets(self, game_id: int | None) -> bytes:
        """With None, it gives her latest game."""
        access = self.access
        game = await access.finished_game(game_id)
        access.log_action("export-game", game_id=game.id)
        return await access.workers.read(
            access.store, documents.game_sheets, str(game.id), self.translator
        )

    async def board_sheets(self, board: Board) -> bytes:
        """A school year's board is printed with that year's rules."""
        presets = (preset.setup for preset in Preset if preset.setup.board == board)
        return await self._blank_sheets(next(presets, Setup(board)))

    async def class_sheets(self, class_id: int) -> bytes:
        """Blank sheets with the board and the rules that the class last had."""
        return await self._blank_sheets(await self.access.setup_of(class_id))

    async def stored_data(self, class_id: int, pupil: str | None) -> bytes:
        """`pupil` is a number or a name. Without one, it gives the whole class's."""
        access = self.access
        school_class = await access.stored_class(class_id)
        scope: Scope = WholeClass(class_id)
        if pupil is not None:
            found = await access.store.read(classes.require_pupil, school_class, pupil)
            scope = OnePupil(found.id)
        access.log_action("export", **asdict(scope))
        return await access.workers.read(access.store, documents.stored_data, scope)

    async def _blank_sheets(self, setup: Setup) -> bytes:
        return await self.access.workers.run(documents.blank_sheets, setup, self.translator)
