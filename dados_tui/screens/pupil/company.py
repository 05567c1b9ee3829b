"""What the lobby and the waiting room both offer: a robot, a friend at this keyboard, practice."""

from typing import TypeVar

from dados_server.i18n.questions import which_robot
from dados_server.i18n.translator import phrase
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import LobbyView, WaitingView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.dialogs import QuestionDialog, TextDialog

V = TypeVar("V", LobbyView, WaitingView)


class CompanyScreen(ViewScreen[PupilSession, V]):
    def action_bot(self) -> None:
        self.ask(QuestionDialog(which_robot()), self.session.lobby.play_bot)

    async def action_partner(self) -> None:
        if self.view.class_name is None:
            self.app.push_screen(TextDialog(phrase("company.who"), self.session.entry.add_guest))
        else:
            await self.attempt(self.session.entry.open_name_list())

    async def action_practice(self) -> None:
        await self.attempt(self.session.practice.start_practice())
