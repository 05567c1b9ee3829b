"""Puzzles and the guided first game: single turns at a private table."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from dados_server.bots import Skill
from dados_server.play.players import Bot, Person, Player
from dados_server.play.services import Services
from dados_server.play.table import Table
from dados_server.practice.puzzles import first_game
from dados_server.rules.board import Board
from dados_server.rules.game import Game, replay
from dados_server.rules.moves import Event
from dados_server.rules.turn import Outcome, Turn
from dados_server.sessions.notes import Guidance, Note, Tone, note
from dados_server.sessions.pupil.own_turn import OwnTurn
from dados_server.sessions.pupil.views import Aim, PuzzleView
from dados_server.sessions.table_view import table_view


class _PrivateTable(Table):
    """It has no log. A finished turn goes to `finish` instead, before anyone sees it."""

    finish: Callable[[Turn], Awaitable[None]]

    async def _commit(self, events: Sequence[Event], players: list[Player] | None = None) -> None:
        for turn in replay(self.game, events).history:
            await self.finish(turn)
        await super()._commit(events, players)


class Puzzles(ABC):
    """A turn that waits, once it is answered, until the pupil goes on."""

    turn: OwnTurn

    def __init__(self, services: Services, person: Person) -> None:
        self._services = services
        self._person = person

    @property
    def answered(self) -> Turn | None:
        return next(iter(self.turn.table.game.history), None)

    def view(self) -> PuzzleView:
        if answered := self.answered:
            table = replace(table_view(self.turn.table), on_turn=None)
            return PuzzleView(self._title(), table, None, self._judge(answered))
        turn = self.turn
        return PuzzleView(self._title(), turn.table_view(), turn.draft_view(), self._guidance())

    @abstractmethod
    async def _finish(self, turn: Turn) -> None: ...

    @abstractmethod
    def _title(self) -> Note: ...

    @abstractmethod
    def _judge(self, answered: Turn) -> Guidance: ...

    def _guidance(self) -> Guidance:
        return self.turn.guidance()

    def _set(self, game: Game, *, rolled: bool = True) -> None:
        dice = game.turn.dice
        assert dice, "a puzzle comes with its dice"
        if not rolled:
            game = replace(game, turn=Turn(seat=0, round=1, level=game.turn.level))
        players = (self._person, Bot(Skill.EASY))
        table = _PrivateTable(self._services, game, players, roller=lambda _: dice)
        table.finish = self._finish
        self.turn = OwnTurn(table, self._person)


class BoardPuzzle(Puzzles):
    """One puzzle in a round of practice. `save` stores its turn, and gives the stars won."""

    def __init__(
        self,
        services: Services,
        person: Person,
        game: Game,
        title: Note,
        save: Callable[[Turn], Awaitable[int]],
    ) -> None:
        super().__init__(services, person)
        self._heading = title
        self._save = save
        self._won = 0
        self._set(game)

    async def _finish(self, turn: Turn) -> None:
        self._won = await self._save(turn)

    def _title(self) -> Note:
        return self._heading

    def _judge(self, answered: Turn) -> Guidance:
        stars = (note("practice.won", count=self._won),) if self._won else ()
        if _was_best(answered):
            return Guidance((note("practice.best"), *stars), Tone.GOOD)
        if answered.outcome is Outcome.GAVE_UP:
            return Guidance()  # The move itself shows what was there.
        best = answered.fair_best
        return Guidance((*stars, note("move.best", sum=best, euros=best.euros)), Tone.TIP)


class FirstGame(Puzzles):
    """Three steps. Each comes again until the pupil has done what it teaches."""

    def __init__(self, services: Services, person: Person, classic: Board) -> None:
        super().__init__(services, person)
        self._games = first_game(classic)
        self._step = 0
        self._set(self._games[0], rolled=False)

    async def _finish(self, turn: Turn) -> None:
        """These turns are the same for everyone, and say nothing about the pupil."""

    def go_on(self, answered: Turn) -> bool:
        """Sets the next step. False if there is none."""
        if self._is_done(answered):
            if self._is_last_step:
                return False
            self._step += 1
        self._set(self._games[self._step], rolled=False)
        return True

    @property
    def _is_last_step(self) -> bool:
        return self._step == len(self._games) - 1

    def _is_done(self, answered: Turn) -> bool:
        """Any sum will do in the last step. The others are about finding the dearest figure."""
        return bool(answered.capture.numbers) if self._is_last_step else _was_best(answered)

    def _title(self) -> Note:
        return note("first_game.title", number=self._step + 1, last=len(self._games))

    def _guidance(self) -> Guidance:
        turn = self.turn
        if turn.table.game.turn.dice is None:
            return Guidance((note("first_game.roll"),), Tone.TIP)
        if not turn.has_news and turn.draft.aim is Aim.FIGURE:
            return Guidance((note(f"first_game.turn_{self._step + 1}"),), Tone.TIP)
        return turn.guidance()

    def _judge(self, answered: Turn) -> Guidance:
        if self._is_done(answered):
            return Guidance((note(f"first_game.done_{self._step + 1}"),), Tone.GOOD)
        if answered.capture.numbers:
            return Guidance((note("first_game.dearer", euros=answered.best.euros),), Tone.TIP)
        return Guidance((note("first_game.again"),), Tone.TIP)


def _was_best(turn: Turn) -> bool:
    return bool(turn.capture.numbers) and not turn.euros_missed
