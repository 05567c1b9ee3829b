"""What a player does about a game as a whole: going on without someone, leaving, playing again."""

from dados_server.bots import Skill
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.pupil.game_views import ways_on, ways_out
from dados_server.sessions.pupil.state import PupilPart
from dados_server.sessions.pupil.views import WayOn, WayOut
from dados_server.sessions.table_view import SheetView, sheet_view


class GamePart(PupilPart):
    """An intent's `name` is the player whom the question named. The game goes on meanwhile."""

    def sheet(self) -> SheetView | None:
        """Of the table that the pupil is watching, or else sitting at."""
        state = self._state
        tables = (each for each in (state.current_pastime, state.place) if isinstance(each, Table))
        return next((sheet_view(table, state.people) for table in tables), None)

    @intent
    async def go_on(self, way: WayOn, name: str | None = None) -> None:
        """A robot may also take over a game that ended because the others left."""
        state = self._state
        me, table = state.require_active()[0], self._table()
        if table.match and way is not WayOn.SKIP:  # A dropped connection must not decide a match.
            raise Problem("match_goes_on")
        if name is not None and (way, name) not in ways_on(state, table):
            raise Problem("stale_move")
        match way:
            case WayOn.SKIP if state.own_turn is None:
                await table.skip_stalled(me, table.version)
            case WayOn.BOT:
                await state.lobby.play_on_with_bot(table, Skill.MEDIUM)
            case WayOn.STOP:
                await table.stop_without_absentees(me, table.version)
            case _:
                raise Problem("stale_move")

    @intent
    async def leave(self, way: WayOut, name: str | None = None) -> None:
        state = self._state
        if way not in ways_out(state, state.require_game()):
            raise Problem("stale_move")
        if way is WayOut.ONLY_ME and (turn := state.own_turn):
            if name not in (None, turn.person.name):
                raise Problem("stale_move")
            await state.lobby.go_home([turn.person])
        else:
            await state.lobby.leave(state.people, Skill.MEDIUM if way is WayOut.TO_BOT else None)

    @intent
    async def rematch(self) -> None:
        state = self._state
        state.require_active()
        if self._table().match:
            raise Problem("no_rematch_in_tournament")
        await state.lobby.rematch(state.client, self._table())

    def _table(self) -> Table:
        if not isinstance(table := self._state.place, Table):
            raise Problem("not_playing")
        return table
