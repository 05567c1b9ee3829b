"""Puzzles for one pupil, and the guided first game. Same screen and referee; nothing is stored."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from dados_server.bots import Skill
from dados_server.play.players import Bot, Person
from dados_server.play.table import Table
from dados_server.practice import first_game, make_puzzle
from dados_server.rules import Options
from dados_server.rules.game import Game
from dados_server.rules.turn import Outcome, Turn
from dados_server.store import history
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, BAR, GOOD, STRONG
from dados_tui.canvas.screens.table.draft import Aim
from dados_tui.canvas.screens.table.turn import Saying, TurnScreen
from dados_tui.canvas.screens.table.watch import Note
from dados_tui.canvas.telling import tell_best
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command


class PuzzleScreen(TurnScreen):
    """One turn, and then what the best move was."""

    def __init__(self, visit: Visit, game: Game) -> None:
        self.pupil = visit.client.people[0]
        super().__init__(visit, Table(visit.school.services, game, [self.pupil, Bot(Skill.EASY)]))

    @abstractmethod
    def following(self) -> "PuzzleScreen | None": ...

    @property
    def solved(self) -> bool:
        return bool(self.table.game.history)

    @property
    def turn(self) -> Turn:
        game = self.table.game
        return game.history[0] if game.history else game.turn

    @property
    def mover(self) -> Person | None:
        return None if self.solved else self.pupil

    def commands(self) -> list[Command]:
        if self.solved:
            return [Command(" ", self.translator("key.next"), self.go_on)]
        return [command for command in super().commands() if command.key != "f"]

    def go_on(self) -> None:
        if following := self.following():
            self.visit.open(following)
        self.close()

    def type(self, key: str) -> None:
        if not self.solved:
            super().type(key)

    def note(self) -> Note:
        if not self.solved:
            return super().note()
        if self.turn.capture.numbers and not self.turn.euros_missed:
            return Note(self.translator("practice.best"), GOOD)
        if self.turn.outcome is Outcome.GAVE_UP:
            return Note()  # the last move's line already shows it
        return Note(tell_best(self.translator, self.turn), STRONG)

    def paint_header(self, row: Canvas) -> None:
        row.fill(BAR)
        row.write(1, 0, self.title(), STRONG)

    def paint_prompt(self, row: Canvas) -> None:
        if self.solved:
            row.write(0, 0, self.translator("practice.next"), ACCENT)
            row.on_click(self.go_on)
        else:
            super().paint_prompt(row)


class PracticeScreen(PuzzleScreen):
    def __init__(self, visit: Visit, past: Sequence[Turn], done: int = 0, best: int = 0) -> None:
        setup, pupil = visit.school.lobby_of(visit.client).setup, visit.client.people[0]
        chance = visit.school.services.randomness.source(f"practice/{len(past)}")
        super().__init__(
            visit,
            make_puzzle(
                setup.board, past, chance, Options(level=pupil.level or setup.options.level)
            ),
        )
        self.past, self.done, self.best = past, done, best

    def following(self) -> "PracticeScreen":
        found_best = self.turn.capture.numbers != () and not self.turn.euros_missed
        return PracticeScreen(
            self.visit, [*self.past, self.turn], self.done + 1, self.best + found_best
        )

    def title(self) -> str:
        return self.translator("practice.title", number=self.done + 1, best=self.best)


class FirstGameScreen(PuzzleScreen):
    def __init__(self, visit: Visit, step: int = 0) -> None:
        self.games, self.step = first_game(visit.school.shelf.load("classico")), step
        self.rolled = False  # the dice are fixed, but rolling them is part of the lesson
        super().__init__(visit, self.games[step])

    @property
    def turn(self) -> Turn:
        return super().turn if self.rolled else replace(super().turn, dice=None)

    async def roll(self) -> None:
        self.rolled = True

    def following(self) -> "FirstGameScreen | None":
        """The last turn is there to be a sum, so it comes again until it was one."""
        if self.step + 1 < len(self.games):
            return FirstGameScreen(self.visit, self.step + 1)
        return None if self.turn.capture.numbers else FirstGameScreen(self.visit, self.step)

    def title(self) -> str:
        return self.translator("first_game.title", number=self.step + 1, last=len(self.games))

    def note(self) -> Note:
        if self.solved and self.step + 1 == len(self.games) and self.turn.capture.numbers:
            return Note(self.translator("first_game.done"), GOOD)
        if self.calculating and self.draft.aim is Aim.FIGURE and self.saying is Saying.NEXT_STEP:
            return Note(self.translator(f"first_game.turn_{self.step + 1}"), ACCENT)
        return super().note()


async def open_practice(visit: Visit) -> None:
    """It leans on this sitting's turns and, for a pupil of a class, on earlier lessons'."""
    pupil = visit.client.people[0]
    stored: list[Turn] = []
    if pupil.pupil_id:
        stored = await visit.school.services.store.read(history.recent_turns, pupil.pupil_id)
    past = list(dict.fromkeys([*stored, *pupil.recent_turns]))
    if pupil.client is visit.client and not visit.school.lobby_of(visit.client).game_of(pupil):
        visit.open(PracticeScreen(visit, past))
