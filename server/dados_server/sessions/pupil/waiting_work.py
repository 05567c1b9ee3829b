"""When a pupil's work on an opponent's roll begins and ends, and the keys that come too late."""

from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.rules.options import Level
from dados_server.sessions.pupil.alongside import Alongside
from dados_server.sessions.pupil.late_answer import LateAnswer
from dados_server.store.practice import Source

_STILL_THINKING_SECONDS = 10


class WaitingWork:
    """There is one for each keyboard. It follows the table, and holds the roll being worked."""

    def __init__(self) -> None:
        self.current: Alongside | None = None
        self.late: LateAnswer | None = None  # It is there from the end of the work to the roll.
        self._lobby: Lobby | None = None
        self._keen: Person | None = None  # This pupil worked on the last roll that was offered.
        self._is_finishing = False  # The table has rolled again, and the pupil is finishing.

    @property
    def was_cut_short(self) -> bool:
        """Whether the pupil's own turn came in the middle of a calculation."""
        return self.late is not None and self.late.was_begun

    def follow(self, lobby: Lobby, table: Table, person: Person) -> None:
        game, current = table.game, self.current
        level = game.levels[table.seat_of(person)]
        if table.on_turn is person:
            self._close_for_own_turn()
            self.late = None if game.turn.dice else self.late
            return
        if current and ((current.table, current.level) != (table, level) or self._is_over(current)):
            self.close()
        if self.current is None and game.turn.dice and level is not Level.GUIDED:
            self.current, self._lobby = Alongside(table, person, game.turn.dice), lobby
        self.late = None
        if current := self.current:
            current.notice_results()
            keen = self._keen is person or current.touched_at is not None
            if not current.is_hurried and (current.is_busy or (keen and not current.done)):
                table.calculating_along.add(person)
            else:
                table.calculating_along.discard(person)

    def move_on(self) -> None:
        """The pupil has finished a calculation or dropped it, and is ready for a newer roll."""
        if self._is_finishing:
            self.close()

    def close(self) -> None:
        """A mistake counts even if there was no time to put it right."""
        current, self.current, self._is_finishing = self.current, None, False
        self.late = None
        if current is None:
            return
        has_worked = current.touched_at is not None and not current.is_hurried
        self._keen = current.person if has_worked else None
        current.table.calculating_along.discard(current.person)
        if self._lobby and (work := current.work()):
            self._lobby.learners.record_soon(current.person, Source.ALONGSIDE, work)

    def _close_for_own_turn(self) -> None:
        if (current := self.current) is None:
            return
        self.close()
        draft = current.turn.draft
        self.late = LateAnswer(
            is_begun=current.is_busy,
            is_half_typed=bool(draft.text),
            has_spaces=current.level is Level.FREE or not draft.is_bare,
        )

    def _is_over(self, current: Alongside) -> bool:
        """At a table of three, a pupil who is at work may finish after the mover has."""
        table = current.table
        if len(table.game.history) == current.roll or self._is_finishing:
            return False
        since = current.touched_at
        thinking = since is not None and table.services.clock() - since < _STILL_THINKING_SECONDS
        self._is_finishing = current.is_busy or thinking
        return not self._is_finishing
