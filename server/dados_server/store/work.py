"""All of a pupil's or a class's work, from games and from practice, in the order it was done."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import attrgetter, itemgetter
from sqlite3 import Connection

from dados_server.learning.summary import Summary
from dados_server.learning.work import Work
from dados_server.progress import OnProgress, Progress, ignore_progress
from dados_server.store import classes, codec, history, practice, summaries
from dados_server.store.practice import Source


@dataclass(frozen=True, slots=True)
class Done:
    """One pupil's part in a game, or one question outside their turns."""

    pupil_id: int
    lesson_id: int | None
    done_at: datetime  # For a game, it is when the game started.
    summary: Summary
    game_id: int | None = None
    source: Source | None = None  # It is None for a game.
    assignment_id: int | None = None

    @property
    def work(self) -> Work:
        return self.summary.work


def of_pupil(db: Connection, pupil_id: int) -> list[Done]:
    """A running game counts as far as its finished turns."""
    played = _played(db, "pupils.id = ?", pupil_id, ignore_progress)
    return sorted([*played, *_practised(db, pupil_id)], key=attrgetter("done_at"))


def of_class(
    db: Connection, class_id: int, on_progress: OnProgress = ignore_progress
) -> list[Done]:
    """It covers the pupils who are on the list, and tells `on_progress` of each game."""
    done = list(_played(db, "class_id = ? AND listed", class_id, on_progress))
    for pupil in classes.pupils(db, class_id):
        done += _practised(db, pupil.id)
    return sorted(done, key=attrgetter("done_at"))


def _played(db: Connection, whose: str, value: int, on_progress: OnProgress) -> Iterator[Done]:
    rows = db.execute(
        f"""
        SELECT seats.game_id, seats.seat, pupil_id, lesson_id, started_at, work, totals
        FROM pupils JOIN seats ON pupil_id = pupils.id JOIN games ON games.id = seats.game_id
        LEFT JOIN summaries ON (summaries.game_id, summaries.seat, version)
            = (seats.game_id, seats.seat, {summaries.VERSION})
        WHERE {whose} ORDER BY seats.game_id, seats.seat
        """,
        (value,),
    ).fetchall()
    total = len({row["game_id"] for row in rows})
    for count, (game_id, seats) in enumerate(groupby(rows, key=itemgetter("game_id")), 1):
        on_progress(Progress(done=count, total=total))
        game = None
        for _, seat, pupil_id, lesson_id, started_at, work, totals in seats:
            summary = summaries.read(work, totals) if work else None
            if summary is None and (game := game or history.replayed(db, game_id)):
                summary = summaries.of_seat(game, seat)
            if summary and summary.counts.turns:
                yield Done(pupil_id, lesson_id, codec.read_time(started_at), summary, game_id)


def _practised(db: Connection, pupil_id: int) -> Iterator[Done]:
    for each in practice.of_pupil(db, pupil_id):
        yield Done(
            pupil_id,
            each.lesson_id,
            each.done_at,
            Summary(each.work),
            source=each.source,
            assignment_id=each.assignment_id,
        )
