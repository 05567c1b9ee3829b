"""Moving a pupil, with their history, to another of the teacher's classes."""

from dataclasses import dataclass

from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import transfers
from dados_server.store.transfers import Transfer


@dataclass(frozen=True, slots=True)
class Destination:
    class_id: int
    name: str
    has_namesake: bool  # Its list has the pupil's name, so she is asked if that is the same child.
    name_today: str  # It differs from `name` in the preview of a new year.


class TransfersPart(TeacherPart):
    async def destinations(self, pupil_id: int) -> tuple[Destination, ...]:
        access = self._access
        own_class, pupil = await access.stored_pupil(pupil_id)
        found = []
        for each in access.classes():
            if each.id != own_class.id and not each.archived:
                namesake = transfers.namesake_among(access.pupils(each.id), pupil.name)
                found.append(Destination(each.id, each.name, bool(namesake), each.name))
        if not found:
            raise Problem("no_other_class")
        return tuple(found)

    @intent
    async def move(self, pupil_id: int, class_id: int, joins_namesake: bool = False) -> None:
        """It takes the pupil's history out of the class, so only the class's owner may do it."""
        access = self._access
        old_class, _ = await access.stored_pupil(pupil_id)
        await access.owned_class(old_class.id)
        await access.stored_class(class_id)
        await access.store.write(transfers.transfer, Transfer(pupil_id, class_id, joins_namesake))
        access.log_action("move-pupil", pupil_id=pupil_id, to=class_id)
        await access.directory.refresh()
