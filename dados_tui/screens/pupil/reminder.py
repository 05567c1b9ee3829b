"""The record sheet covers a game, so it says when the pupil's turn has come."""

from dados_server.i18n.table_descriptions import turn_reminder
from dados_server.sessions.pupil.session import PupilSession
from dados_tui.screens.table.sheet import SheetScreen
from dados_tui.widgets.text import Text


class PupilSheetScreen(SheetScreen):
    def __init__(self, session: PupilSession, seat: int = 0) -> None:
        super().__init__(session.game.sheet, seat)
        self._session = session

    def show(self) -> None:
        super().show()
        reminder = turn_reminder(self.translator, self._session.view().place)
        self.query_one("#reminder", Text).show(reminder)
