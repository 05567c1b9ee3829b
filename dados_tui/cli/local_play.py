"""Play on one machine: the same school, session and app, with no listener."""

import logging
import os

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language
from dados_server.play.local_games import Lineup, latest_unfinished, start_or_resume
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.sessions.pupil.session import PupilSession
from dados_server.store import erasing
from dados_server.store.database import Database
from dados_server.store.threaded import Store
from dados_tui.runtime.look import Look
from dados_tui.screens.pupil.app import PupilApp


async def play(
    folder: DataFolder,
    language: Language,
    setup: Setup,
    randomness: RandomSource,
    lineup: Lineup,
    new: bool,
) -> int:
    """Gives the exit status."""
    with Store(Database.open(folder.create().database)) as store:
        await erasing.finish_if_cut_off(store)
        school = School(Services(store, randomness, local=True), Shelf(folder.boards))
        lobby, client = school.open_lobby, Client(0, "local")
        lobby.setup = setup
        if lineup:
            await start_or_resume(lobby, client, lineup, new=new)
        unfinished = None if lineup or new else await latest_unfinished(lobby)
        logging.disable()  # From here on, a log line would tear the screen.
        app = PupilApp(PupilSession(school, client, unfinished), language, _look())
        await app.run_async()
        school.close()
        return app.return_code or 0


def _look() -> Look:
    look = Look.suited_to(os.getenv("TERM", ""))
    return Look.PLAIN if os.getenv("NO_COLOR") and look is Look.COLOUR else look
