"""What a pupil sees in practice. A question's view has its result only once it is over."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.coach.drawings import Drawing
from dados_server.learning.knowledge import MasteryLevel
from dados_server.sessions.notes import Guidance, Note


class QuestionState(StrEnum):
    """One place in a round."""

    STAR = "star"
    DONE = "done"  # It earned no star.
    NOW = "now"
    TO_COME = "to_come"


@dataclass(frozen=True, slots=True)
class QuestionView:
    title: Note
    stars: int
    marks: tuple[QuestionState, ...]
    calculation: str
    text: str  # What stands in the answer field.
    result: int | None  # It is there once the question is over, and the pupil may go on.
    guidance: Guidance
    drawing: Drawing | None


@dataclass(frozen=True, slots=True)
class SummaryView:
    """The end of a round."""

    title: Note
    stars: int
    marks: tuple[QuestionState, ...]
    won: int
    headline: Note
    remarks: tuple[Note, ...]


@dataclass(frozen=True, slots=True)
class Invited:
    person_id: int
    label: Note
    set_practice: Note | None


@dataclass(frozen=True, slots=True)
class InvitationView:
    """It announces set practice, or asks which of the people at the keyboard is meant."""

    question: Note
    people: tuple[Invited, ...]


@dataclass(frozen=True, slots=True)
class GridCell:
    mastery: MasteryLevel
    result: int | None  # Only a known fact shows it.


@dataclass(frozen=True, slots=True)
class SkillRow:
    name: Note
    mastery: MasteryLevel


@dataclass(frozen=True, slots=True)
class ProgressView:
    name: str
    stars: int
    sign: str  # A class that does not multiply has a table of sums.
    numbers: tuple[int, ...]  # They head both the rows and the columns.
    grid: tuple[tuple[GridCell, ...], ...]
    skills: tuple[SkillRow, ...]
    remark: Note
    kept: bool  # A guest's progress goes when they do.
