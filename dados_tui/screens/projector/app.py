"""The projector's app. Its keys change only the language and the look."""

from pathlib import Path
from typing import Any

from textual.screen import Screen

from dados_server.i18n.translator import phrase
from dados_server.sessions.projector import AskingForCode, ProjectorSession
from dados_server.sessions.slides import DiceSlide, MistakeSlide, TableSlide
from dados_server.sessions.tournament_slides import PairingsSlide, PodiumSlide, StandingsSlide
from dados_tui.app import SHARED_STYLES, DadosApp, Layer
from dados_tui.screens.dialogs import MessageDialog
from dados_tui.screens.projector.code import CodeScreen
from dados_tui.screens.projector.slides import DiceScreen, JoinScreen, MistakeScreen
from dados_tui.screens.projector.table import ProjectedTableScreen
from dados_tui.screens.projector.tournament import PairingsScreen, PodiumScreen, StandingsScreen


class ProjectorApp(DadosApp[ProjectorSession]):
    CSS_PATH = [*SHARED_STYLES, Path(__file__).with_name("projector.tcss")]

    def layers(self) -> list[Layer]:
        view = self.session.view()
        if isinstance(view, AskingForCode):
            return [Layer(CodeScreen, view)]
        match view.slide:
            case TableSlide(table):
                return [Layer(ProjectedTableScreen, view, table.game_id)]
            case DiceSlide():
                return [Layer(DiceScreen, view)]
            case MistakeSlide():
                return [Layer(MistakeScreen, view)]
            case PairingsSlide():
                return [Layer(PairingsScreen, view)]
            case StandingsSlide():
                return [Layer(StandingsScreen, view)]
            case PodiumSlide():
                return [Layer(PodiumScreen, view)]
        return [Layer(JoinScreen, view)]

    async def help_screen(self) -> Screen[Any]:
        return MessageDialog(phrase("projector.help"))
