"""Working an opponent's roll in private, for stars. Nothing of it reaches the game."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from dados_server.learning.evidence import work_of
from dados_server.learning.stars import earns_a_star
from dados_server.learning.work import Work
from dados_server.play.players import Bot, Person
from dados_server.play.table import Table
from dados_server.rules.calculations import Expression
from dados_server.rules.dice import Dice
from dados_server.rules.options import Level, Rule
from dados_server.rules.turn import Turn
from dados_server.sessions.capture_menu import menu_calculations
from dados_server.sessions.notes import Calculation, Guidance, Note, Tone, note
from dados_server.sessions.pupil.own_turn import OwnTurn
from dados_server.sessions.pupil.views import AlongsideView
from dados_server.sessions.table_view import MenuRow, move_view


class Alongside:
    """One roll. Each calculation is a turn at a private table, where no figure is free."""

    def __init__(self, table: Table, person: Person, dice: Dice) -> None:
        self.table = table
        self.person = person
        self.roll = len(table.game.history)
        self.dice = dice
        self.level = table.game.levels[table.seat_of(person)]
        self.touched_at: float | None = None
        self.is_hurried = False  # The pupil has told the robot not to wait.
        self.done = table.solved_along[person, self.roll]
        self._on_show: set[int] = set()  # The mover has shown these results.
        self._said: tuple[Note, ...] = ()  # It is about the calculation that was just finished.
        self._wrote_a_word = False
        self.turn = self._new_turn()

    @property
    def is_busy(self) -> bool:
        """Whether a calculation has been begun and not finished."""
        return bool(self.turn.draft.text or self._written.attempts)

    @property
    def robot_waits(self) -> bool:
        table = self.table
        is_thinking = len(table.game.history) == self.roll and not table.working
        is_robot = isinstance(table.on_turn, Bot)
        return is_robot and is_thinking and self.person in table.calculating_along

    @property
    def may_hurry(self) -> bool:
        """Its key is Space, which is only a space once something has been typed."""
        return self.robot_waits and not self.turn.draft.text

    @property
    def solved(self) -> Expression | None:
        return next(iter(self._written.worked_out), None)

    def write(self, text: str) -> None:
        """A stray letter, such as the key for a hint, does not begin a calculation."""
        self._wrote_a_word = text.isalpha() and not self.turn.coach.question
        if not self._wrote_a_word:
            self.turn.write(text)

    def view(self) -> AlongsideView:
        rows = (
            MenuRow(str(each), each.value if each in self.done else None) for each in self._menu
        )
        draft = self.turn.draft_view()
        return AlongsideView(self.roll, self.dice, tuple(rows), draft, self.may_hurry)

    def guidance(self) -> Guidance | None:
        """None while there is nothing to say about the pupil's own work."""
        if self._wrote_a_word:
            return Guidance((note("problem.number_in_words"),), Tone.TIP)
        if self.turn.coach.question or self.turn.has_news:
            return self.turn.guidance()
        if self._said:
            return Guidance(self._said, Tone.GOOD)
        return Guidance((note("alongside.robot_waits"),)) if self.robot_waits else None

    def notice_results(self) -> None:
        """Copying a result earns nothing. One that shows after the pupil has begun still counts."""
        if self.is_busy:
            return
        for turn in self.table.game.history[self.roll : self.roll + 1]:
            shown = (move_view(turn).revealed or turn.capture).expression
            self._on_show |= {shown.value} if shown else set()
        # A robot's working is shown only while there is nothing to say about the pupil's own.
        if len(self.table.game.history) == self.roll and not self._said:
            self._on_show |= {int(line.partition("=")[2]) for line in self.table.working[1:]}

    def work(self) -> Work | None:
        """What the calculation under way has shown, if anything."""
        work, solved = work_of(self._written), self.solved
        if solved is None:
            return work if work.mistakes else None
        is_own = solved not in self.done and (solved.value not in self._on_show or work.mistakes)
        return replace(work, solved=True) if is_own else None

    async def finish(self, record: Callable[[Work], Awaitable[None]]) -> None:
        """After a right result. It is cleared first, or closing now would save it twice."""
        solved, work, written = self.solved, self.work(), self._written.attempts[-1]
        assert solved
        reward = "repeated" if solved in self.done else "on_show"
        self.turn, self._said = self._new_turn(), ()
        if work:
            await record(work)
            reward = "star" if earns_a_star(work) else "no_star"
        self.done.add(solved)
        self._said = (
            note("alongside.right", sum=Calculation(written)),
            note(f"alongside.{reward}", count=self.person.learner.stars.total),
        )
        self._go_on_from(solved)

    def _go_on_from(self, solved: Expression) -> None:
        listed = self._menu or self.table.game.position.expressions(self.dice)
        after = listed.index(solved) if solved in listed else 0
        left = [each for each in (*listed[after:], *listed[:after]) if each not in self.done]
        if not left:
            self._said += (note("alongside.all_done"),)
        elif self.level is not Level.FREE:
            self.turn.draft.chosen = left[0]

    @property
    def _written(self) -> Turn:
        return self.turn.table.game.turn

    @property
    def _menu(self) -> tuple[Expression, ...]:
        return menu_calculations(self.turn.table.game.position, self._written, self.level)

    def _new_turn(self) -> OwnTurn:
        table, game, dice = self.table, self.table.game, self.dice
        seat = table.seat_of(self.person)
        private = replace(
            game,
            options=replace(game.options, rule=Rule.PASS, sum_cap=None),
            owners=dict.fromkeys(game.board.by_number, seat),
            turn=Turn(seat, game.turn.round, self.level, dice=dice),
        )
        private_table = Table(table.services, private, table.players, roller=lambda _: dice)
        return OwnTurn(private_table, self.person, alongside=True)
