"""Pupils' sessions, for tests that need no screen."""

from dados_server.i18n.descriptions import describe_note, describe_notes
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.sessions.notes import problem_note
from dados_server.sessions.pupil.session import PupilSession

ENGLISH = Translator(Language.EN)
SINGLES_OF_566 = ["5+6+6=17", "5x6+6=36", "6x6+5=41", "(6+6)x5=60", "(5+6)x6=66"]


async def connect(world, client=None):
    session = PupilSession(world.school, client or world.connect())
    await session.open()
    return session


async def arrive(world, name_or_code, address=None):
    session = await connect(world, world.connect(address))
    await session.entry.enter(name_or_code)
    return session


async def attend(world, lesson, name, address=None):
    session = await arrive(world, lesson.record.code, address)
    (row,) = (row for row in session.view().place.names if row.name == name)
    await session.entry.pick_name(row.pupil_id)
    return session


async def game(world, *rolls, keyboards=("Ana", "Rui"), **options):
    """Gives the table, and a session for each keyboard in playing order."""
    world.school.services.randomness.first_rolls = rolls
    table, *clients = await world.game(*keyboards, **options)
    return table, *[await connect(world, client) for client in clients]


async def sum_is_due(world, **options):
    """Rui has rolled 5, 6 and 6, and every result on the board is taken."""
    table, *players = await game(world, *[(5, 6, 6)] * 6, **options)
    for index, calculation in enumerate(SINGLES_OF_566):
        await players[index % 2].turn.roll()
        await answer(players[index % 2], calculation)
    await players[1].turn.roll()
    return table, players[1]


def doing(session):
    view = session.view()
    return view.pastime or view.place


def guidance(session):
    return " ".join(describe_notes(ENGLISH, doing(session).guidance.notes).split())


async def answer(session, *lines):
    """Adds each line to the field and confirms it. Gives the refusal or the guidance."""
    for line in lines:
        try:
            await session.turn.write(doing(session).draft.text + line)
            await session.turn.confirm()
        except Problem as problem:
            return describe_note(ENGLISH, problem_note(problem))
    return guidance(session) if hasattr(doing(session), "guidance") else ""


def last_capture(table):
    capture = table.game.history[-1].capture
    return sorted(capture.numbers), capture.euros
