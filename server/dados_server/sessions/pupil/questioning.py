"""The coach's questions as a pupil meets them: what is shown, and what a typed reply means."""

from dataclasses import replace

from dados_server.coach.drawings import Drawing, drawing_of
from dados_server.coach.questions import (
    OrderQuestion,
    Question,
    StepQuestion,
    next_question,
)
from dados_server.coach.wrong_results import NEARLY
from dados_server.learning.causes import missed_facts
from dados_server.learning.topics import Fact, fact_of
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.moves import AnswerOrder, AnswerStep
from dados_server.rules.notation import read_equations
from dados_server.rules.turn import Turn
from dados_server.sessions.notes import Calculation, Guidance, Tone, note
from dados_server.sessions.pupil import coaching
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.pupil.views import CoachQuestion, DraftView

_LETTERS = "AB"


class Questioning:
    """It lasts for one turn. Replies are moves, so only what was skipped is kept here."""

    def __init__(self, table: Table, person: Person) -> None:
        self._table = table
        self._person = person
        self._skipped_at = 0  # The turn had this many attempts when the coach was waved away.
        self._reminded = False  # The pupil has just been told that only the step is wanted.

    @property
    def question(self) -> Question | None:
        return None if self._is_skipped else next_question(self._turn)

    def skip(self) -> None:
        self._skipped_at, self._reminded = len(self._turn.attempts), False

    def shown_in(self, view: DraftView, draft: Draft) -> DraftView:
        """The view, with the coach's question in place of the turn's own."""
        view = replace(view, drawing=self.drawing(draft))
        match self.question:
            case StepQuestion(step=step):
                asked, question = CoachQuestion(str(step)), str(step) if draft.is_bare else ""
            case OrderQuestion(calculation, options):
                asked, question = CoachQuestion(calculation, tuple(map(str, options))), ""
            case _:
                return replace(view, may_undo=True) if view.drawing else view
        return replace(view, asked=asked, question=question, given=None, may_undo=True)

    def guidance(self) -> Guidance | None:
        question = self.question
        if self._reminded and isinstance(question, StepQuestion):
            only = note("coach.ask.only_the_step", step=Calculation(question.step))
            return Guidance((only,), Tone.TIP)
        return coaching.asking(self._turn, question) if question else None

    def drawing(self, draft: Draft) -> Drawing | None:
        """Of the step that is waiting for its result, if that fact has now been missed twice."""
        turn, question = self._turn, self.question
        step = question.step if isinstance(question, StepQuestion) else draft.retry
        if self._is_skipped or not isinstance(step, Step):
            return None
        fact = fact_of(step)
        misses = missed_facts(turn).count(fact)
        return drawing_of(step) if misses > 1 or (misses and self._missed_before(fact)) else None

    async def take(self, text: str) -> bool:
        """False if the text is no reply, because the pupil has gone on with the turn."""
        if (question := self.question) is None:
            return False
        if not text:
            return True
        attempt = self._turn.attempts[-1]
        if (reply := _read_reply(question, attempt, text)) is None:
            return False
        # No fact is blamed for what may have been meant for the whole calculation.
        self._reminded = not self._reminded and _may_mean_the_whole(reply, attempt)
        if not self._reminded:
            await self._table.submit(self._person, self._table.version, reply)
        return True

    async def choose(self, option: int) -> None:
        question = self.question
        if not isinstance(question, OrderQuestion) or option not in range(len(question.signs)):
            raise Problem("stale_move")
        reply = AnswerOrder(question.signs[option])
        await self._table.submit(self._person, self._table.version, reply)

    @property
    def _turn(self) -> Turn:
        return self._table.game.turn

    @property
    def _is_skipped(self) -> bool:
        return len(self._turn.attempts) <= self._skipped_at

    def _missed_before(self, fact: Fact) -> bool:
        """In a game or in practice, however long ago."""
        return self._person.learner.knowledge.of_fact(fact).wrong > 0


def _read_reply(question: Question, attempt: Attempt, text: str) -> AnswerStep | AnswerOrder | None:
    """The right result of the whole calculation is always taken as that, unless it was asked."""
    assert attempt.expression
    is_whole = text == str(attempt.expression.value)
    if isinstance(question, OrderQuestion):
        return None if is_whole else _read_option(question, text.replace(" ", ""))
    claimed = _read_result(question, attempt, text)
    if claimed is None or (is_whole and claimed != question.step.value):
        return None
    return AnswerStep(question.index, claimed)


def _may_mean_the_whole(reply: AnswerStep | AnswerOrder, attempt: Attempt) -> bool:
    """Whether it looks like another try at the whole calculation, from a pupil who did not read."""
    if not (isinstance(reply, AnswerStep) and reply.step == 0 and attempt.expression):
        return False
    near_whole = abs(reply.claimed - attempt.expression.value) <= NEARLY
    far_from_step = abs(reply.claimed - attempt.steps[0].value) > NEARLY
    return far_from_step and (near_whole or reply.claimed == attempt.claimed)


def _read_result(question: StepQuestion, attempt: Attempt, text: str) -> int | None:
    """A bare number, or the step written out with its result."""
    step = question.step
    written = f"{step}={text}" if text.isdecimal() else text
    try:
        first, *more = read_equations(written, attempt.ops)
    except Problem:
        return None  # The turn itself says what is wrong with the text.
    return first.claimed if first.written == str(step) and not more else None


def _read_option(question: OrderQuestion, text: str) -> AnswerOrder | None:
    for place, (option, sign) in enumerate(zip(question.options, question.signs, strict=True)):
        written = str(option), str(option).replace("÷", ":")
        if text.upper() in (_LETTERS[place], str(place + 1), *written):
            return AnswerOrder(sign)
    if text.isalnum():
        raise Problem("choose_an_option")
    return None
