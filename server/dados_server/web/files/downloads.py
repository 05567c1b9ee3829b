"""What the page may fetch. A browser's arguments are checked against these annotations."""

from collections.abc import Mapping
from typing import NamedTuple

from dados_server.exports.downloads import Downloads
from dados_server.i18n.documents import file_name
from dados_server.i18n.files import suggested_name
from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.reports import Order
from dados_server.reports.documents import Document, Request
from dados_server.reports.periods import read_period
from dados_server.sessions.teacher.files_dashboard import FilesDashboard
from dados_server.web.page import Intent


class File(NamedTuple):
    name: str
    data: bytes


class NamedDownloads:
    def __init__(self, dashboard: FilesDashboard, translator: Translator) -> None:
        self._dashboard = dashboard
        self._translator = translator
        # A file is the same through either door. A page's own minus sign is not in PDF's font.
        self._downloads = Downloads(dashboard.access, Translator(translator.language))

    @property
    def offered(self) -> Mapping[str, Intent]:
        methods: list[Intent] = [
            self.document,
            self.stored_data,
            self.blank_sheets,
            self.game_sheets,
        ]
        return {each.__name__: each for each in methods}

    async def document(
        self,
        class_id: int,
        document: Document,
        order: Order = Order.NUMBER,
        pupil: str | None = None,
        lesson: str | None = None,
        first_day: str | None = None,
        last_day: str | None = None,
        number: int | None = None,
    ) -> File:
        period = read_period(lesson, first_day, last_day)
        request = Request(document, period, order, pupil, number)
        name = file_name(self._translator, request, await self._class_word(class_id))
        return File(name, await self._downloads.document(class_id, request))

    async def stored_data(self, class_id: int, pupil: str | None = None) -> File:
        whose = "-".join(filter(None, (await self._class_word(class_id), pupil)))
        name = suggested_name(self._translator, "export", name=whose)
        return File(name, await self._downloads.stored_data(class_id, pupil))

    async def blank_sheets(self, class_id: int | None = None, board_id: str = "") -> File:
        name = suggested_name(self._translator, "blank")
        if class_id is not None:
            return File(name, await self._downloads.class_sheets(class_id))
        for row in self._dashboard.boards.rows():
            if row.id == board_id and row.board:
                return File(name, await self._downloads.board_sheets(row.board))
        raise Problem("editor_changed_meanwhile")

    async def game_sheets(self, game_id: int) -> File:
        name = suggested_name(self._translator, "game", number=game_id)
        return File(name, await self._downloads.game_sheets(game_id))

    async def _class_word(self, class_id: int) -> str:
        return (await self._dashboard.files.view(class_id)).class_word or ""
