"""Works out one person's progress from all that is stored about them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from dados_server.coach.reviews import own_turns
from dados_server.learning.evidence import work_of
from dados_server.learning.learner import Learner
from dados_server.learning.stars import earns_a_star
from dados_server.learning.work import Work
from dados_server.names import folded
from dados_server.store import assignments, codec, history, practice, work
from dados_server.store.assignments import Assignment
from dados_server.store.practice import Source


class Piece(NamedTuple):
    source: Source | None  # It is None for the person's own turn in a game.
    work: Work


@dataclass(frozen=True)
class Loaded:
    learner: Learner
    lesson_work: list[Piece]
    assignments: list[Assignment]


class _Dated(NamedTuple):
    done_at: datetime
    piece: Piece


def of_pupil(db: Connection, pupil_id: int, lesson_id: int) -> Loaded:
    """The running lesson is read turn by turn, and the earlier ones from their summaries."""
    learner = Learner()
    this_lesson = []
    for done in work.of_pupil(db, pupil_id):
        learner.sitting = done.lesson_id
        if done.source:
            learner.add_practice(done.work)
        else:
            learner.add_play(done.work, done.summary.counts.stars)
        if done.lesson_id == lesson_id and done.game_id:
            where = "SELECT seat FROM seats WHERE game_id = ? AND pupil_id = ?"
            (seat,) = db.execute(where, (done.game_id, pupil_id)).fetchone()
            this_lesson += _turns(db, done.game_id, seat)
        elif done.lesson_id == lesson_id:
            this_lesson.append(Piece(done.source, done.work))
    learner.sitting = lesson_id
    return Loaded(learner, this_lesson, assignments.open_for(db, pupil_id))


def of_local_player(db: Connection, name: str) -> Loaded:
    practised = (
        _Dated(each.done_at, Piece(each.source, each.work))
        for each in practice.of_local_player(db, name)
    )
    learner = Learner()
    for done_at, piece in sorted([*_local_turns(db, name), *practised], key=attrgetter("done_at")):
        learner.sitting = done_at.astimezone().date()
        if piece.source:
            learner.add_practice(piece.work)
        else:
            learner.add_play(piece.work, earns_a_star(piece.work))
    learner.sitting = date.today()
    return Loaded(learner, [], [])


def _local_turns(db: Connection, name: str) -> Iterator[_Dated]:
    rows = db.execute(
        """
        SELECT game_id, seat, guest_name, started_at FROM seats JOIN games ON games.id = game_id
        WHERE local AND guest_name IS NOT NULL ORDER BY game_id
        """
    ).fetchall()
    for game_id, seat, seated, started_at in rows:
        if folded(seated) == folded(name):
            for piece in _turns(db, game_id, seat):
                yield _Dated(codec.read_time(started_at), piece)


def _turns(db: Connection, game_id: int, seat: int) -> list[Piece]:
    game = history.replayed(db, game_id)
    turns = own_turns(game.history) if game else []
    return [Piece(None, work_of(turn)) for turn in turns if turn.seat == seat]
