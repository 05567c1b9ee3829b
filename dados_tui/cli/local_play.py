"""Play on one machine: the same school, app and store, with no listener."""

import logging
import os
from collections.abc import Sequence
from functools import partial

from dados_server.boards import Shelf
from dados_server.bots import Skill
from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language, Translator, phrase
from dados_server.names import folded
from dados_server.play.players import Bot, Client, Player
from dados_server.play.randomness import RandomSource
from dados_server.play.restore import restore_table
from dados_server.play.services import Services
from dados_server.rules.dice import Dice
from dados_server.rules.moves import Roll
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.store import erasing, games
from dados_server.store.database import Database
from dados_server.store.records import GameRecord
from dados_server.store.threaded import Store
from dados_tui.canvas.app import DadosApp
from dados_tui.canvas.drawing.look import Look
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog
from dados_tui.canvas.screens.pupil.visit import PupilVisit
from dados_tui.canvas.telling import tell_round

Lineup = Sequence[str | Skill]  # names and bots, in playing order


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
        school.open_lobby.setup = setup
        look = Look.suited_to(os.getenv("TERM", ""))
        if os.getenv("NO_COLOR") and look is Look.COLOUR:
            look = Look.PLAIN
        visit = PupilVisit(school, Client(0, "local"), language, look)
        await begin(visit, setup, lineup, new)
        logging.disable()  # from here on, a log line would tear the screen
        app = DadosApp(visit)
        await app.run_async()
        school.close()
        return app.return_code or 0


async def begin(visit: PupilVisit, setup: Setup, lineup: Lineup, new: bool) -> None:
    """The same players and setup go on with their unfinished game; no players are offered one."""
    store, lobby = visit.school.services.store, visit.school.open_lobby
    unfinished = await store.read(games.load_running, local=True)
    same = [each for each in unfinished if each.setup == setup and _seats(each, lineup)]
    if not lineup:
        if unfinished and not new:
            _offer(visit, unfinished[-1])
    elif same and not new and _began_with(same[-1], visit.school.services.randomness.first_rolls):
        _resume(visit, same[-1])
    else:
        for record in same:  # or it would come back once the new game is over
            await store.write(games.stop, record)
        players: list[Player] = []
        for wanted in lineup:
            if not isinstance(wanted, Skill):
                await lobby.admit(visit.client, wanted)
            players.append(Bot(wanted) if isinstance(wanted, Skill) else visit.client.people[-1])
        await lobby.start_game(players, setup)


def _seats(record: GameRecord, lineup: Lineup) -> bool:
    """In any order, since a rematch rotates them."""
    seated = [(bool(seat.bot), folded(seat.bot or seat.name)) for seat in record.seats]
    return sorted(seated) == sorted((isinstance(each, Skill), folded(each)) for each in lineup)


def _began_with(record: GameRecord, fixed: Sequence[Dice]) -> bool:
    rolled = (move.dice for _, move in record.events if isinstance(move, Roll))
    return all(one == other for one, other in zip(rolled, fixed, strict=False))


def _resume(visit: PupilVisit, record: GameRecord) -> None:
    table = restore_table(visit.school.open_lobby, record)
    for person in table.people:
        person.ticket = visit.client.new_ticket()
        visit.client.take_in(person)
    table.changed.fire()


def _offer(visit: PupilVisit, record: GameRecord) -> None:
    def question(translator: Translator) -> str:
        names = (translator(f"bot.{seat.bot}") if seat.bot else seat.name for seat in record.seats)
        round_ = tell_round(translator, record.replayed())
        return translator("resume.question", names=translator.listing(names), round=round_)

    choices = [
        Choice(phrase("resume.yes"), partial(_resume, visit, record)),
        Choice(phrase("resume.no"), partial(visit.school.services.store.write, games.stop, record)),
    ]
    visit.open(ChoiceDialog(visit, question, choices))
