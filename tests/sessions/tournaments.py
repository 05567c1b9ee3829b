"""A class with a tournament, for tests that need no screen."""

from dados_server.i18n.descriptions import describe_note
from dados_server.rules.moves import GiveUp
from dados_server.sessions.projector import ProjectorSession
from tests.sessions.pupils import ENGLISH, connect
from tests.sessions.teaching import FOUR, Classroom
from tests.world import play_turn


async def gathered(world, names=FOUR, **how):
    """Its games have two rounds."""
    room = await Classroom.open(world, names, seated=False, **how)
    await room.lesson.change_setup(world.setup(rounds=2))
    return room


async def started(world, names=FOUR, *, same_rolls=False, **how):
    room = await gathered(world, names, **how)
    await room.teacher.tournament.start_swiss(room.id, same_rolls)
    return room


async def win(table, seat=0):
    """That seat plays its best, and the other one gives up every turn."""
    while table.running:
        if table.game.turn.seat == seat:
            await play_turn(table)
        else:
            await table.roll(table.on_turn, table.version)
            await table.submit(table.on_turn, table.version, GiveUp())


async def play_round(lesson):
    for table in lesson.tables:
        await win(table)


def points(teacher):
    return {row.name: row.standing.points for row in teacher.tournament.view().standings}


def results(teacher):
    """Of the latest round, by table."""
    matches = teacher.tournament.view().rounds[-1].matches
    return {match.table_number: match.result for match in matches}


def pairs(lesson):
    playing = (table for table in lesson.tables if table.running and table.match)
    return {frozenset(person.name for person in table.people) for table in playing}


async def session_of(world, person):
    return await connect(world, person.client)


def news(session):
    """What the lobby or a game's end says, in English."""
    place = session.view().place
    return describe_note(ENGLISH, place.what_next)


async def projector_for(world, lesson):
    projector = ProjectorSession(world.school, world.connect())
    await projector.open()
    await projector.follow_lesson(lesson.record.code)
    return projector
