"""What practice says to a pupil, during a question and at the end of a round."""

from collections.abc import Sequence

from dados_server.coach.drawings import Drawing, drawing_of
from dados_server.learning.topics import Fact
from dados_server.learning.work import Work
from dados_server.practice.question import Question
from dados_server.rules.calculations import Expression, Form, Step
from dados_server.sessions.notes import Calculation, Guidance, Note, Tone, note

_MOST_FACTS_NAMED = 4


def on_question(question: Question, won: int) -> Guidance:
    if question.over:
        return _on_ending(question, won)
    if not question.replies:
        return Guidance((note("practice.again" if question.missed_before else "practice.ask"),))
    task, last = question.task, question.replies[-1]
    if last.right:
        return Guidance((note("practice.second_step", whole=Calculation(task)),), Tone.TIP)
    said = note("practice.no_matter" if last.claimed is None else "practice.not", no=last.claimed)
    if isinstance(task, Expression) and last.asked == task:
        first = "brackets" if task.form is Form.BRACKETS else "product"
        then = note(f"practice.first.{first}", whole=Calculation(task))
    else:
        then = note("practice.use_drawing" if drawing(question) else "practice.try_again")
    return Guidance((said, then), Tone.TIP)


def drawing(question: Question) -> Drawing | None:
    asked = question.asked
    wanted = question.needs_drawing and not question.over
    return drawing_of(asked) if wanted and isinstance(asked, Step) else None


def headline(won: int, questions: int) -> Note:
    if not won:
        return note("practice.end.no_stars")
    cheer = "great" if won >= questions else "good" if 2 * won >= questions else "some"
    return note("practice.end.won", cheer=note(f"practice.end.{cheer}"), count=won)


def remarks(done: Sequence[Work], mastered: Sequence[Fact]) -> tuple[Note, ...]:
    wrong = (each.subject for work in done for each in work.observations if not each.right)
    missed = [each for each in dict.fromkeys(wrong) if isinstance(each, Fact)]
    notes = []
    if mastered:
        notes.append(note("practice.end.mastered", facts=_written_out(mastered)))
    if missed := [each for each in missed if each not in mastered]:
        notes.append(note("practice.end.missed", facts=_written_out(missed)))
    return tuple(notes)


def _on_ending(question: Question, won: int) -> Guidance:
    if not question.solved:
        return Guidance((note("practice.told"),), Tone.TIP)
    praise = note("practice.right" if len(question.replies) == 1 else "practice.put_right")
    if won > 1:
        return Guidance((praise, note("practice.mastered", count=won)), Tone.GOOD)
    return Guidance((praise, note("practice.won", count=won)) if won else (praise,), Tone.GOOD)


def _written_out(facts: Sequence[Fact]) -> tuple[Calculation, ...]:
    return tuple(Calculation(f"{each}={each.value}") for each in facts[:_MOST_FACTS_NAMED])
