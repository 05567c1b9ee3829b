"""The classes that have left. Reports, exports and erasing reach them like any other class."""

from dataclasses import dataclass

from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import archive


@dataclass(frozen=True, slots=True)
class ArchivedClass:
    id: int
    name: str
    former_name: str
    size: int


class ArchivePart(TeacherPart):
    def classes(self) -> tuple[ArchivedClass, ...]:
        """The newest class comes first."""
        access = self._access
        return tuple(
            ArchivedClass(
                each.id, each.name, archive.former_name(each.name), len(access.pupils(each.id))
            )
            for each in sorted(access.classes(), key=lambda each: -each.id)
            if each.archived
        )

    @intent
    async def bring_back(self, class_id: int, name: str) -> None:
        access = self._access
        await access.owned_class(class_id)
        await access.require_free_name(name, class_id)
        await access.store.write(archive.bring_back, class_id, name)
        await access.directory.refresh()
