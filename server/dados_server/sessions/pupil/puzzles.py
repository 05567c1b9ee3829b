"""Practice and the guided first game: single turns at a private table. Nothing is stored."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from dados_server.bots import Skill
from dados_server.play.players import Bot, Person
from dados_server.play.services import Services
from dados_server.play.table import Table
from dados_server.practice import first_game, make_puzzle
from dados_server.rules.board import Board
from dados_server.rules.game import Game
from dados_server.rules.setup import Setup
from dados_server.rules.turn import Outcome, Turn
from dados_server.sessions.notes import Advice, Note, Tone, note
from dados_server.sessions.pupil.own_turn import OwnTurn, Topic
from dados_server.sessions.pupil.views import Aim, PracticeView
from dados_server.sessions.table_view import table_view


class Puzzles(ABC):
    """A series of turns. Each waits, once it is answered, until the pupil goes on."""

    turn: OwnTurn

    def __init__(self, services: Services, person: Person) -> None:
        self._services = services
        self._person = person

    @property
    def answered(self) -> Turn | None:
        return next(iter(self.turn.table.game.history), None)

    def view(self) -> PracticeView:
        if answered := self.answered:
            table = replace(table_view(self.turn.table), on_turn=None)
            return PracticeView(self._title(), table, None, self._judge(answered))
        turn = self.turn
        return PracticeView(self._title(), turn.table_view(), turn.draft_view(), self._advice())

    @abstractmethod
    def go_on(self, answered: Turn) -> bool:
        """Set the next puzzle. False if there is none."""

    @abstractmethod
    def _title(self) -> Note: ...

    @abstractmethod
    def _judge(self, answered: Turn) -> Advice: ...

    def _advice(self) -> Advice:
        return self.turn.advice()

    def _set(self, game: Game, *, rolled: bool = True) -> None:
        dice = game.turn.dice
        assert dice, "a puzzle comes with its dice"
        if not rolled:
            game = replace(game, turn=Turn(seat=0, round=1, level=game.turn.level))
        players = (self._person, Bot(Skill.EASY))
        table = Table(self._services, game, players, roller=lambda _: dice)
        self.turn = OwnTurn(table, self._person)


class Practice(Puzzles):
    """It leans towards what went wrong in the `past` turns, and never ends."""

    def __init__(
        self, services: Services, person: Person, setup: Setup, past: Sequence[Turn]
    ) -> None:
        super().__init__(services, person)
        self._setup = setup
        self._past = list(past)
        self._done = self._found = 0
        self._set_next()

    def go_on(self, answered: Turn) -> bool:
        self._past.append(answered)
        self._done += 1
        self._found += _was_best(answered)
        self._set_next()
        return True

    def _set_next(self) -> None:
        chance = self._services.randomness.source(f"practice/{len(self._past)}")
        options = self._setup.options
        options = replace(options, level=self._person.level or options.level)
        self._set(make_puzzle(self._setup.board, self._past, chance, options))

    def _title(self) -> Note:
        found = self._found + bool(self.answered and _was_best(self.answered))
        return note("practice.title", number=self._done + 1, best=found)

    def _judge(self, answered: Turn) -> Advice:
        if _was_best(answered):
            return Advice((note("practice.best"),), Tone.GOOD)
        if answered.outcome is Outcome.GAVE_UP:
            return Advice()  # The move itself shows what was there.
        best = answered.fair_best
        return Advice((note("move.best", sum=best, euros=best.euros),), Tone.TIP)


class FirstGame(Puzzles):
    """Three steps. Each comes again until the pupil has done what it teaches."""

    def __init__(self, services: Services, person: Person, classic: Board) -> None:
        super().__init__(services, person)
        self._games = first_game(classic)
        self._step = 0
        self._set(self._games[0], rolled=False)

    def go_on(self, answered: Turn) -> bool:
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

    def _advice(self) -> Advice:
        turn = self.turn
        if turn.table.game.turn.dice is None:
            return Advice((note("first_game.roll"),), Tone.TIP)
        if turn.topic is Topic.NEXT_STEP and turn.draft.aim is Aim.FIGURE:
            return Advice((note(f"first_game.turn_{self._step + 1}"),), Tone.TIP)
        return turn.advice()

    def _judge(self, answered: Turn) -> Advice:
        if self._is_done(answered):
            return Advice((note(f"first_game.done_{self._step + 1}"),), Tone.GOOD)
        if answered.capture.numbers:
            return Advice((note("first_game.dearer", euros=answered.best.euros),), Tone.TIP)
        return Advice((note("first_game.again"),), Tone.TIP)


def _was_best(turn: Turn) -> bool:
    return bool(turn.capture.numbers) and not turn.euros_missed
