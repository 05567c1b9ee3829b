"""A class, its teacher and its pupils, on the stage."""

from itertools import product

from dados_server.roster import Entry
from dados_server.store import classes
from dados_tui.canvas.screens.projector.visit import ProjectorVisit
from dados_tui.canvas.screens.teacher.visit import TeacherVisit
from tests.canvas.stage import until

FOUR = ["Ana Lopes", "Bruno Reis", "Carla Dias", "Duarte Sá"]
MANY = [
    f"{first} {last}"
    for last, first in product(
        ["Albuquerque", "Brito", "Cruz", "Dias", "Esteves"],
        ["Ana", "Beatriz", "Gonçalo", "Inês", "Leonardo", "Rui", "Tomé", "Vera"],
    )
]


async def enrol(stage, names=FOUR, name="4B"):
    entries = [Entry(number, each) for number, each in enumerate(names, 1)]
    return (await stage.store.write(classes.import_class, name, entries)).school_class


async def teacher_at(stage, **how):
    teacher = stage.connect(TeacherVisit, **how)
    await until(lambda: teacher.visit.register.loaded)
    return teacher


async def projector_for(stage, lesson, **how):
    projector = stage.connect(ProjectorVisit, **how)
    await projector.type(f"{lesson.record.code}\n")
    return projector


async def arrive(stage, lesson, name, **how):
    return await stage.pupil(f"{lesson.record.code}\n{name}", **how)


class Room:
    """A lesson that she has started from her screen."""

    @classmethod
    async def open(cls, stage, *rolls, names=FOUR, absent=0, seated=True, **how):
        """`rolls` are the first of table 1."""
        room = cls()
        stage.open_school(*rolls)
        await enrol(stage, names)
        room.teacher = await teacher_at(stage, **how)
        await room.teacher.press("enter", "enter")
        (room.lesson,) = stage.school.lessons.values()
        present = names[: len(names) - absent]
        room.pupils = {name: await arrive(stage, room.lesson, name) for name in present}
        if seated:
            await room.teacher.press("enter")
        return room

    def names_at(self, number):
        """In playing order."""
        return [person.name for person in self.lesson.places[number].people]

    def players_at(self, number):
        return [self.pupils[name] for name in self.names_at(number)]


async def choose(viewer, label):
    """With the arrows and Enter, in a menu or a list."""
    for _ in range(50):
        if any(label in line.partition("> ")[2] for line in _chosen_lines(viewer)):
            await viewer.press("enter")
            return
        await viewer.press("down")
    raise AssertionError(f"No {label!r} to choose:\n{viewer.text}")


def _chosen_lines(viewer):
    lines = viewer.text.split("\n")
    if any("│" in line for line in lines):
        return [line.split("│")[1] for line in lines if "│  > " in line]
    return [line for line in lines if line.lstrip().startswith("> ")]
