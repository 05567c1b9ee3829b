"""Looking at a table without playing: someone else's game, or one's own final board."""

from textual.binding import Binding

from dados_server.i18n.table_descriptions import describe_working
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.table_view import TableView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.pupil.reminder import PupilSheetScreen
from dados_tui.screens.table.table import TableScreen
from dados_tui.widgets.text import Paragraph


class WatchScreen(TableScreen, ViewScreen[PupilSession, TableView]):
    BINDINGS = [Binding("f,F", "sheet", "key.sheet")]

    def show(self) -> None:
        self.show_table(self.view, Paragraph(describe_working(self.translator, self.view)))

    def action_sheet(self) -> None:
        self.app.push_screen(PupilSheetScreen(self.session))

    async def action_back(self) -> None:
        await self.session.lobby.end_pastime()
