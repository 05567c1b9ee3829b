"""What a pupil may see. Below `guided`, none of these holds a result that was not earned."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.coach import Tally
from dados_server.coach.drawings import Drawing
from dados_server.learning.work import Mistake
from dados_server.rules.captures import Capture
from dados_server.rules.dice import Dice
from dados_server.rules.setup import Setup
from dados_server.sessions.notes import Guidance, Note
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.practice_views import (
    InvitationView,
    ProgressView,
    QuestionView,
    SummaryView,
)
from dados_server.sessions.table_view import MenuRow, PlayerView, TableView


@dataclass(frozen=True, slots=True)
class UnfinishedGame:
    players: tuple[PlayerView, ...]
    round: int
    last_round: int | None


@dataclass(frozen=True, slots=True)
class WelcomeView:
    local: bool
    notice: Note | None  # Why this keyboard was sent back here.
    unfinished: UnfinishedGame | None
    guests_welcome: bool  # If not, only a lesson's code leads on.


@dataclass(frozen=True, slots=True)
class NameRow:
    pupil_id: int
    number: int
    name: str
    in_use: bool
    exact: bool  # It is just what was typed. Any other name must be confirmed.


@dataclass(frozen=True, slots=True)
class NameListView:
    class_name: str
    search: str
    names: tuple[NameRow, ...]
    first_of_two: str | None  # The name already chosen, when two pupils share the keyboard.
    may_be_two: bool


@dataclass(frozen=True, slots=True)
class ComeBackView:
    name: str
    guidance: Guidance
    from_class_list: bool
    code_digits: int


@dataclass(frozen=True, slots=True)
class TableRow:
    """A table in the lobby. It is waiting for players if it has free seats."""

    number: int
    setup: Setup
    players: tuple[PlayerView, ...]
    free_seats: int = 0
    round: int = 0
    last_round: int | None = None


@dataclass(frozen=True, slots=True)
class LobbyView:
    names: tuple[str, ...]
    class_name: str | None  # In a lesson, whose rules are the teacher's.
    local: bool
    newcomer: bool
    people_here: int
    what_next: Note
    setup: Setup
    table_sizes: tuple[int, ...]
    tables: tuple[TableRow, ...]


@dataclass(frozen=True, slots=True)
class WaitingView:
    table: TableRow
    local: bool
    class_name: str | None


class Aim(StrEnum):
    FIGURE = "figure"  # A result that is a free figure.
    TARGET = "target"  # The result that a sum will make.
    ADDENDS = "addends"  # The figures of that sum.


@dataclass(frozen=True, slots=True)
class BuilderView:
    """For each of its three parts, the options as text and the index of the chosen one."""

    options: tuple[tuple[str, ...], ...]
    chosen: tuple[int, ...]
    calculation: str


@dataclass(frozen=True, slots=True)
class CoachQuestion:
    """The result of one step; or, if it has options, which of them the calculation starts with."""

    calculation: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class DraftView:
    """The turn of someone at this keyboard."""

    turn_number: int
    aim: Aim
    text: str
    row: int | None  # In the capture menu.
    builder: BuilderView | None  # It takes the menu's place if that would be too long.
    question: str  # What the text answers: a calculation, a sum's target, or nothing.
    given: int | None  # The answer that confirming alone would give.
    picks: frozenset[int]
    may_undo: bool
    offered: frozenset[Key]  # What to show as keys or buttons.
    shortcuts: frozenset[Key]  # These letters act at once. Every other letter is text.
    asked: CoachQuestion | None = None  # While it is there, the text answers it. Undoing skips it.
    drawing: Drawing | None = None  # It shows the `question`, after a second miss on that fact.


class WayOn(StrEnum):
    """What the others may do about a player who is idle or away."""

    SKIP = "skip"
    BOT = "bot"
    STOP = "stop"


class WayOut(StrEnum):
    GIVE_UP = "leave"
    TO_BOT = "to_bot"
    STOP = "stop"
    ONLY_ME = "only"  # The player on turn leaves, and the others at the keyboard stay.


@dataclass(frozen=True, slots=True)
class AlongsideView:
    """An opponent's roll, which the pupil works out in private."""

    roll: int  # Each intent of `session.alongside` names it, so that a late key is dropped.
    dice: Dice  # They stay while a calculation is under way, even if the table has rolled again.
    menu: tuple[MenuRow, ...]
    draft: DraftView
    may_hurry: bool  # A robot is waiting for this pupil, who may tell it to play.


@dataclass(frozen=True, slots=True)
class PlayView:
    table: TableView
    draft: DraftView | None
    guidance: Guidance
    own_seat: int  # Of the player on turn, if that is someone at this keyboard.
    seats_here: tuple[int, ...]
    has_question: bool  # Someone claims an opponent's seat.
    ways_on: tuple[tuple[WayOn, str], ...]  # Each with the name of the player that it concerns.
    ways_out: tuple[WayOut, ...]
    leaving_loses: bool  # It is a tournament's match.
    local: bool
    alongside: AlongsideView | None = None  # It is never there together with `draft`.


@dataclass(frozen=True, slots=True)
class MissedChance:
    round: int
    dice: Dice
    euros: int
    best: Capture


@dataclass(frozen=True, slots=True)
class ReviewView:
    seat: int
    turns: int
    right_first_time: Tally
    singles: Tally
    sums: Tally
    hints: int
    missed: tuple[MissedChance, ...]
    mistakes: tuple[Mistake, ...] = ()  # A few to look at again, each with its right result.


@dataclass(frozen=True, slots=True)
class EndView:
    table: TableView
    reviews: tuple[ReviewView, ...]  # Only of those at this keyboard.
    won: bool  # Whether someone at this keyboard did.
    headline: Guidance
    what_next: Note
    may_play_again: bool
    bot_may_step_in: bool


@dataclass(frozen=True, slots=True)
class PuzzleView:
    title: Note
    table: TableView
    draft: DraftView | None  # None once the puzzle is answered.
    guidance: Guidance


@dataclass(frozen=True, slots=True)
class SeatQuestion:
    """Someone says that they are this absent opponent."""

    claimant: int
    name: str
    asked_now: bool  # It waits during the pupil's own turn, and after being put off.


@dataclass(frozen=True, slots=True)
class HelpView:
    setup: Setup
    seat_code: str | None
    teacher_called: bool


Place = WelcomeView | NameListView | ComeBackView | LobbyView | WaitingView | PlayView | EndView
Practising = QuestionView | PuzzleView | SummaryView | InvitationView | ProgressView
Pastime = NameListView | Practising | TableView
"""What a pupil does without leaving a place: adding a friend, practising, or watching."""


@dataclass(frozen=True, slots=True)
class PupilView:
    place: Place
    pastime: Pastime | None
    paused: bool
    question: SeatQuestion | None
