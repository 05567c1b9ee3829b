"""What a pupil does between games: tables, robots and watching."""

from dados_server.bots import Skill
from dados_server.play.lobby_state import WaitingRoom
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.rules.setup import Setup
from dados_server.sessions.base import intent
from dados_server.sessions.boards import BoardChoices, board_choices
from dados_server.sessions.pupil.state import PupilPart


class LobbyPart(PupilPart):
    async def boards(self) -> BoardChoices:
        return await board_choices(self._state.school.shelf)

    @intent
    async def open_table(self, size: int, setup: Setup | None = None) -> None:
        """In a lesson the rules are the teacher's, whatever `setup` is."""
        state = self._state
        state.require_active()
        if size not in PLAYER_COUNTS:
            raise Problem("player_count")
        chosen = setup if setup and not state.lesson else state.lobby.setup
        await state.lobby.open_table(state.client, chosen, size)

    @intent
    async def go_to_table(self, number: int) -> None:
        """Join it if it is waiting for players, and watch it if it is playing."""
        state = self._state
        state.require_no_game()
        match state.lobby.places.get(number):
            case WaitingRoom() as room:
                await state.lobby.join(state.client, room)
            case Table() as table:
                lesson = state.lesson
                if lesson and lesson.tournament.hides(table) and table is not state.place:
                    raise Problem("rolls_secret")
                state.pastime = table
            case None:
                raise Problem("table_gone", number=number)

    @intent
    async def play_bot(self, skill: Skill) -> None:
        """At the table where the pupil is waiting, or else at a new one."""
        state = self._state
        state.require_active()
        if isinstance(room := state.place, WaitingRoom):
            await state.lobby.add_bot(room, skill)
        else:
            await state.lobby.play_against_bot(state.client, skill)

    @intent
    async def leave_table(self) -> None:
        """A waiting room or a finished game. A game in play has `GamePart.leave`."""
        self._state.require_no_game()
        await self._state.lobby.leave(self._state.people)

    @intent
    async def go_home(self) -> None:
        state = self._state
        state.require_no_game()
        await state.lobby.go_home(state.people)

    @intent
    async def end_pastime(self) -> None:
        state = self._state
        if state.invitation:
            state.put_off_set_practice()
        state.end_pastime()
