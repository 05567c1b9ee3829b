"""A class, its teacher and its projector, on the stage."""

import re
from functools import partial

from dados_server.accounts.teacher import Teacher
from dados_server.roster import Entry
from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import importing
from dados_tui.screens.projector.app import ProjectorApp
from dados_tui.screens.teacher.app import TeacherApp
from tests.sessions.teaching import FOUR


async def enrol(stage, names=FOUR, name="4B"):
    entries = [Entry(number, each) for number, each in enumerate(names, 1)]
    return (await stage.store.write(importing.import_class, name, entries)).school_class


async def teacher_at(stage, **how):
    return await stage.connect(TeacherApp, partial(TeacherSession, teacher=Teacher()), **how)


async def teacher_with_a_class(stage, names=FOUR, **how):
    """She is at home, with the cursor on class 4B."""
    await enrol(stage, names)
    return await teacher_at(stage, **how)


async def projector_for(stage, lesson, **how):
    projector = await stage.connect(ProjectorApp, ProjectorSession, **how)
    await projector.type(f"{lesson.record.code}\n")
    return projector


async def arrive(stage, lesson, name, address=None):
    """Gives the pupil's client. `stage.connect(client=...)` gives it a screen."""
    client = stage.new_client(address)
    await stage.school.enter(client, lesson.record.code)
    pupils = [pupil for pupil in lesson.roll_call if pupil.name == name]
    await stage.school.pick_names(client, lesson, pupils)
    return client


class Room:
    """A lesson that she has started from her screen."""

    @classmethod
    async def open(cls, stage, *rolls, names=FOUR, absent=0, seated=True, **how):
        """`rolls` are the first of table 1."""
        room = cls()
        stage.open_school(*rolls)
        room.teacher = await teacher_with_a_class(stage, names, **how)
        await room.teacher.press("enter", "enter")
        (room.lesson,) = stage.school.lessons.values()
        present = names[: len(names) - absent]
        room.clients = {name: await arrive(stage, room.lesson, name) for name in present}
        await room.teacher.sees(f"Presentes: {len(present)} de")
        if seated:
            await room.teacher.press("enter")
        return room

    def names_at(self, number):
        """In playing order."""
        return [person.name for person in self.lesson.places[number].people]

    def raise_hand(self, name):
        self.lesson.raise_hand(self.lesson.named(name))


def chosen_line(viewer):
    """The line that the cursor is on, in the dialog if there is one."""
    in_dialog = re.findall(r"│ +> (.*)│", viewer.text)
    lines = in_dialog if "│" in viewer.text else re.findall(r"(?m)^ *>(.*)", viewer.text)
    return " ".join("".join(lines).split())


async def choose(viewer, label):
    """With the arrows and Enter, in a menu or a list."""
    for _ in range(50):
        if label in chosen_line(viewer):
            await viewer.press("enter")
            return
        await viewer.press("down")
    raise AssertionError(f"No {label!r} to choose:\n{viewer.text}")


async def say_yes(viewer):
    await viewer.press("down", "enter")
