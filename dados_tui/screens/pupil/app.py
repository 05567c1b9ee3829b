"""The pupil's app: which screens each view calls for."""

from pathlib import Path
from typing import Any

from textual.screen import Screen

from dados_server.sessions.pupil import practice_views, views
from dados_server.sessions.pupil.navigation import identity
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.table_view import TableView
from dados_tui.app import SHARED_STYLES, DadosApp, Layer
from dados_tui.screens.pupil.come_back import ComeBackScreen, SeatQuestionDialog
from dados_tui.screens.pupil.end import EndScreen
from dados_tui.screens.pupil.how_to_play import HowToPlayScreen
from dados_tui.screens.pupil.lobby import LobbyScreen
from dados_tui.screens.pupil.name_list import NameListScreen
from dados_tui.screens.pupil.own_progress import InvitationScreen, ProgressScreen
from dados_tui.screens.pupil.play import PlayScreen
from dados_tui.screens.pupil.puzzle import PuzzleScreen
from dados_tui.screens.pupil.quick_questions import QuestionScreen, SummaryScreen
from dados_tui.screens.pupil.waiting import PausedScreen, WaitingScreen
from dados_tui.screens.pupil.watch import WatchScreen
from dados_tui.screens.pupil.welcome import UnfinishedGameDialog, WelcomeScreen

_SCREENS: dict[type, type[Any]] = {
    views.WelcomeView: WelcomeScreen,
    views.NameListView: NameListScreen,
    views.ComeBackView: ComeBackScreen,
    views.LobbyView: LobbyScreen,
    views.WaitingView: WaitingScreen,
    views.PlayView: PlayScreen,
    views.EndView: EndScreen,
    views.PuzzleView: PuzzleScreen,
    practice_views.QuestionView: QuestionScreen,
    practice_views.SummaryView: SummaryScreen,
    practice_views.InvitationView: InvitationScreen,
    practice_views.ProgressView: ProgressScreen,
    TableView: WatchScreen,
}


class PupilApp(DadosApp[PupilSession]):
    CSS_PATH = [*SHARED_STYLES, *map(Path(__file__).with_name, ("pupil.tcss", "practice.tcss"))]

    def layers(self) -> list[Layer]:
        view = self.session.view()
        shown = (each for each in (view.place, view.pastime) if each)
        layers = [Layer(_SCREENS[type(each)], each, identity(each)) for each in shown]
        if isinstance(view.place, views.WelcomeView) and view.place.unfinished:
            layers.append(Layer(UnfinishedGameDialog, view.place.unfinished))
        if view.paused:
            layers.append(Layer(PausedScreen, view.question))
        # It goes over the pause, or after a restart nobody could get back until play went on.
        if view.question and view.question.asked_now:
            layers.append(Layer(SeatQuestionDialog, view.question, view.question.claimant))
        return layers

    async def help_screen(self) -> Screen[Any]:
        await self.session.ask_for_help()
        return HowToPlayScreen(self.session)

    def parting_words(self) -> str:
        playing = isinstance(self.session.view().place, views.PlayView)
        return self.translator("app.game_kept") if playing else super().parting_words()

    async def action_interrupt(self) -> None:
        """In a game it asks first. A second Ctrl+C disconnects, and keeps the seat."""
        if isinstance(self.screen, PlayScreen):
            await self.screen.action_back()
        else:
            await super().action_interrupt()
