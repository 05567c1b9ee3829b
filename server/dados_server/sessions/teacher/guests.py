"""Switching the open lobby off and on. It is the whole school's, and any teacher may do it."""

from dataclasses import dataclass

from dados_server.play.open_lobby import OpenLobby
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart


@dataclass(frozen=True, slots=True)
class GuestsView:
    welcome: bool
    here: int
    games: int


class GuestsPart(TeacherPart):
    def view(self) -> GuestsView:
        lobby = self._lobby
        here = sum(not person.away for person in lobby.people)
        return GuestsView(lobby.is_open, here, sum(table.running for table in lobby.tables))

    @intent
    async def set_welcome(self, welcome: bool) -> None:
        await self._lobby.set_open(welcome)

    @property
    def _lobby(self) -> OpenLobby:
        lobby = self._access.lobby(None)
        assert isinstance(lobby, OpenLobby)
        return lobby
