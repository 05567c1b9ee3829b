"""A school with three teachers. Ana owns 4B and 3C, and shares them with Rui. Eva has only 1A."""

from dados_server.accounts.passwords import hash_of
from dados_server.i18n.translator import Language, Translator
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.store import accounts
from dados_server.store.records import SeatRecord
from tests.sessions.teaching import log_in
from tests.stored_school import OPENING, enrol, store_game, teach

SCHOOL, ANA, RUI, EVA = range(4)  # The ids of the accounts.
CLASS_4B, CLASS_3C, CLASS_1A = 1, 2, 3
EVAS_GAME, ANAS_GAME, GUESTS_GAME = 1, 2, 3
PASSWORD = "três dados"
PUPILS_4B = ["Beatriz Quaresma", "Tomé Valadão", "Luísa Xavier", "Nuno Zarco", "Olga Urbano"]
PUPILS_3C = ["Filipa Jordão", "Hugo Queirós"]
BOARD = b'name = "Meu"\ncolumns = 2\n[oval]\neuros = 2\nnumbers = [4, 6]\n'
EN = Translator(Language.EN)


def fill(db):
    for name in ("ana", "rui", "eva"):
        accounts.add(db, name, hash_of(PASSWORD))
    anas, pupils = enrol(db, "\n".join(PUPILS_4B), "4B")
    enrol(db, "\n".join(PUPILS_3C), "3C")
    evas, her_pupils = enrol(db, "Inês Melo\nPedro Luz", "1A")
    for class_id in (CLASS_4B, CLASS_3C):
        accounts.set_owner(db, class_id, ANA)
        accounts.set_shared(db, class_id, RUI, True)
    accounts.set_owner(db, CLASS_1A, EVA)
    teach(db, evas, (her_pupils, OPENING))
    teach(db, anas, (pupils[:2], OPENING))
    store_game(db, [SeatRecord("Visita"), SeatRecord("Outra Visita")], OPENING)


async def session_of(world, account_id):
    await world.school.accounts.refresh()
    return await log_in(world, world.school.accounts.teacher(account_id))


async def command(world, account_id, line, stdin=b""):
    async def read_stdin(_):
        return stdin

    await world.school.accounts.refresh()
    access = TeacherAccess(world.school, world.school.accounts.teacher(account_id))
    return await run_command(access, EN, line, read_stdin)
