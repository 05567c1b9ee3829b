"""Screens that cover a game say when the pupil's turn has come."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import PlayView
from dados_tui.screens.table.sheet import SheetScreen
from dados_tui.widgets.text import Text


def turn_reminder(translator: Translator, session: PupilSession) -> str:
    place = session.view().place
    if isinstance(place, PlayView) and place.draft and not place.table.dice:
        return translator("play.reminder", name=place.table.players[place.own_seat].name)
    return ""


class PupilSheetScreen(SheetScreen):
    def __init__(self, session: PupilSession, seat: int = 0) -> None:
        super().__init__(session.game.sheet, seat)
        self._session = session

    def show(self) -> None:
        super().show()
        self.query_one("#reminder", Text).show(turn_reminder(self.translator, self._session))
