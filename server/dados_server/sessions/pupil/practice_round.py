"""A short round of practice for one person. A question is saved before it shows as over."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from dados_server.learning.evidence import work_of
from dados_server.learning.stars import earns_a_star
from dados_server.learning.topics import Fact, fact_of
from dados_server.learning.work import Work
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.practice import choosing
from dados_server.practice.puzzles import make_puzzle
from dados_server.practice.question import Question
from dados_server.problem import Problem
from dados_server.rules.calculations import Step
from dados_server.rules.options import Rule
from dados_server.rules.turn import Turn
from dados_server.sessions.notes import Note, note
from dados_server.sessions.pupil import practice_guidance
from dados_server.sessions.pupil.letter_keys import Key, ask_to_confirm, split_request
from dados_server.sessions.pupil.practice_views import QuestionState, QuestionView, SummaryView
from dados_server.sessions.pupil.puzzles import BoardPuzzle
from dados_server.sessions.pupil.views import PuzzleView
from dados_server.store.practice import Source

_LONGEST_ANSWER = 8
_MOST_DIGITS = 4
_PUZZLES_IN_A_ROUND = 4


class PracticeRound:
    """What a teacher has set comes first, unless the pupil asked for puzzles alone."""

    def __init__(
        self, lobby: Lobby, person: Person, past: Sequence[Turn], *, only_puzzles: bool = False
    ) -> None:
        self.person = person
        self._lobby = lobby
        self.past = list(past)  # Puzzles lean towards what went wrong in these turns.
        self._only_puzzles = only_puzzles
        self._assignment = None if only_puzzles else next(iter(person.assignments), None)
        usual = _PUZZLES_IN_A_ROUND if only_puzzles else choosing.ROUND_LENGTH
        self._length = min(usual, self._left) if self._assignment else usual
        self._done: list[Work] = []
        self._mastered: list[Fact] = []
        self._won = self._last_won = 0
        self._typed = ""
        self._request: Key | None = None
        self._saving = self._finished_what_was_set = False
        self.current: Question | BoardPuzzle | None = self._next()

    def view(self) -> QuestionView | PuzzleView | SummaryView:
        stars, current = self.person.learner.stars.total, self.current
        if isinstance(current, BoardPuzzle):
            return current.view()
        if current is None:
            headline = practice_guidance.headline(self._won, len(self._done))
            remarks = practice_guidance.remarks(self._done, self._mastered)
            remarks += self._on_set_practice()
            return SummaryView(self._title, stars, self._marks, self._won, headline, remarks)
        return QuestionView(
            title=self._title,
            stars=stars,
            marks=self._marks,
            calculation=str(current.task if current.over else current.asked),
            text=self._typed + (self._request or ""),
            result=current.task.value if current.over else None,
            guidance=ask_to_confirm(self._request)
            if self._request
            else practice_guidance.on_question(current, self._last_won),
            drawing=practice_guidance.drawing(current),
        )

    @property
    def may_go_on(self) -> bool:
        current = self.current
        if isinstance(current, BoardPuzzle):
            return current.answered is not None
        return current is not None and current.over

    def write(self, text: str) -> None:
        """Keys that come after the question is over are dropped."""
        if self._open_question:
            self._typed, self._request = split_request(text[:_LONGEST_ANSWER], {Key.DONT_KNOW})

    async def confirm(self) -> None:
        """An empty answer is no answer, so a held Enter costs nothing and earns nothing."""
        digits = self._typed.strip().removeprefix("=").strip()
        if self._request:
            await self.reply(None)
        elif digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS:
            await self.reply(int(digits))
        else:
            self.write("")
            if digits:
                raise Problem("only_the_result")

    async def reply(self, claimed: int | None) -> None:
        if (question := self._open_question) is None:
            raise Problem("stale_move")
        question = question.after(claimed)
        if question.over:
            await self._record(question.work)
        self.current, self._typed, self._request = question, "", None

    def go_on(self) -> None:
        """Set practice that was cancelled in the meantime ends here."""
        if self._assignment and not self._left:
            self._length = len(self._done)
        self.current = self._next() if len(self._done) < self._length else None

    def leave(self) -> None:
        """A miss counts even if the pupil goes, or is seated, before putting it right."""
        if work := self._unfinished_work():
            self._lobby.learners.record_soon(self.person, Source.PRACTICE, work)

    def _unfinished_work(self) -> Work | None:
        current = self.current
        if current is None or self.may_go_on or self._saving:
            return None
        if isinstance(current, Question):
            return current.work if current.replies else None
        work = work_of(current.turn.table.game.turn)
        return work if work.mistakes else None

    @property
    def _open_question(self) -> Question | None:
        current = self.current
        if isinstance(current, Question) and not current.over and not self._saving:
            return current
        return None

    @property
    def _left(self) -> int:
        wanted = self._assignment and self._assignment.id
        still_open = (each for each in self.person.assignments if each.id == wanted)
        return sum(each.left_for(self.person.pupil_id or 0) for each in still_open)

    def _on_set_practice(self) -> tuple[Note, ...]:
        """It says nothing of practice that was cancelled."""
        if self._left:
            return (note("practice.set.left", count=self._left),)
        return (note("practice.set.done"),) if self._finished_what_was_set else ()

    @property
    def _title(self) -> Note:
        code = "practice.set.title" if self._assignment else "practice.round"
        return note(code, name=self.person.name)

    @property
    def _marks(self) -> tuple[QuestionState, ...]:
        marks = [
            QuestionState.STAR if earns_a_star(each) else QuestionState.DONE for each in self._done
        ]
        if self.current and not self.may_go_on:
            marks.append(QuestionState.NOW)
        return (*marks, *[QuestionState.TO_COME] * self._length)[: self._length]

    def _next(self) -> Question | BoardPuzzle:
        learner, ops = self.person.learner, self._lobby.setup.options.ops
        rng = self._lobby.services.randomness.source(f"practice/{len(self.person.lesson_work)}")
        if self._only_puzzles:
            return self._puzzle(choosing.Puzzle(), rng)
        if wanted := self._assignment:
            task = choosing.set_task(learner, ops, wanted.topics, wanted.facts, rng)
        else:
            task = choosing.next_task(learner, ops, len(self._done), rng)
        if isinstance(task, choosing.Puzzle):
            try:
                return self._puzzle(task, rng)
            except Problem:  # No roll captures anything on this board.
                task = choosing.any_fact(learner, ops, rng)
        return Question(task, isinstance(task, Step) and fact_of(task) in learner.missed)

    def _puzzle(self, task: choosing.Puzzle, rng: Random) -> BoardPuzzle:
        setup, person = self._lobby.setup, self.person
        options = replace(setup.options, level=person.level or setup.options.level)
        if task.wants_sum and options.rule is Rule.PASS:
            options = replace(options, rule=Rule.SUM)
        game = make_puzzle(setup.board, self.past, rng, options, task.wants_sum)
        title = note(
            "practice.puzzle", name=person.name, number=len(self._done) + 1, last=self._length
        )
        return BoardPuzzle(self._lobby.services, person, game, title, self._record_turn)

    async def _record_turn(self, turn: Turn) -> int:
        await self._record(work_of(turn))
        self.past.append(turn)
        return self._last_won

    async def _record(self, work: Work) -> None:
        before = self.person.learner.stars
        total, mastered = before.total, set(before.mastered)
        counts_for = self._assignment.id if self._assignment and self._left else None
        self._saving = True
        try:
            await self._lobby.learners.record(self.person, Source.PRACTICE, work, counts_for)
        finally:
            self._saving = False
        stars = self.person.learner.stars
        self._done.append(work)
        self._finished_what_was_set = counts_for is not None and not self._left
        self._mastered += [each for each in stars.mastered if each not in mastered]
        self._last_won = max(0, stars.total - total)
        self._won += self._last_won
