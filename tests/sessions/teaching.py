"""A teacher's session with a class in its lesson, for tests that need no screen."""

from dataclasses import dataclass, fields, is_dataclass
from itertools import product

from dados_server.accounts.teacher import Teacher
from dados_server.classroom.lesson import Lesson
from dados_server.roster import Entry
from dados_server.rules.moves import Answer
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import importing

FOUR = ["Ana Lopes", "Bruno Reis", "Carla Dias", "Duarte Sá"]
MANY = [
    f"{first} {last}"
    for last, first in product(
        ["Albuquerque", "Brito", "Cruz", "Dias", "Esteves"],
        ["Ana", "Beatriz", "Gonçalo", "Inês", "Leonardo", "Rui", "Tomé", "Vera"],
    )
]


async def enrol(world, names=FOUR, name="4B"):
    entries = [Entry(number, each) for number, each in enumerate(names, 1)]
    return (await world.disk.write(importing.import_class, name, entries)).school_class


async def log_in(world, teacher=None):
    session = TeacherSession(world.school, world.connect(), teacher or Teacher())
    await session.open()
    return session


async def answer(table, dice, *texts):
    """Whoever is on turn rolls `dice`, unless they have rolled already, and writes `texts`."""
    if table.game.turn.dice is None:
        table._roll_dice = lambda _: dice
        await table.roll(table.on_turn, table.version)
    for text in texts:
        await table.submit(table.on_turn, table.version, Answer(text))


def leaves(view):
    """Every plain value inside a view."""
    if is_dataclass(view):
        return [leaf for each in fields(view) for leaf in leaves(getattr(view, each.name))]
    if isinstance(view, tuple | list):
        return [leaf for each in view for leaf in leaves(each)]
    return [view]


@dataclass
class Classroom:
    teacher: TeacherSession
    lesson: Lesson
    clients: dict

    @classmethod
    async def open(cls, world, names=FOUR, *, absent=0, seated=True, address=None):
        school_class, teacher = await enrol(world, names), await log_in(world)
        await teacher.lesson.start(school_class.id)
        lesson = world.school.lessons[teacher.view().lesson.id]
        present = names[: len(names) - absent]
        clients = {name: await world.attend(lesson, name, address=address) for name in present}
        if seated:
            await teacher.lesson.seat_those_not_playing(lesson.record.id)
        return cls(teacher, lesson, clients)

    @property
    def id(self):
        return self.lesson.record.id

    def person(self, name):
        return next(each for each in self.teacher.people.everyone() if each.name == name)

    def names_at(self, number):
        """In playing order."""
        return [person.name for person in self.lesson.places[number].people]
