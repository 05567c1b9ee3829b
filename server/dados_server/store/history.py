"""Queries on what has been played."""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.rules.game import Game
from dados_server.rules.turn import Turn
from dados_server.store import codec
from dados_server.store.games import load, seats_of
from dados_server.store.records import GameRecord, SeatRecord

log = logging.getLogger(__name__)

_HAS_A_MOVE = """EXISTS (
    SELECT 1 FROM events WHERE game_id = games.id
    AND (move GLOB '??answer"*' OR move IN ('["pass"]', '["give_up"]'))
)"""


@dataclass(frozen=True)
class FinishedGame:
    id: int  # This is the number that `print` takes.
    started_at: datetime
    class_name: str | None
    seats: tuple[SeatRecord, ...]


def has_played(db: Connection, pupil_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM seats WHERE pupil_id = ?", (pupil_id,)).fetchone())


def has_any_work(db: Connection, pupil_id: int) -> bool:
    practised = db.execute("SELECT 1 FROM practice WHERE pupil_id = ?", (pupil_id,)).fetchone()
    return bool(practised) or has_played(db, pupil_id)


def recent_turns(db: Connection, pupil_id: int, games: int = 5) -> list[Turn]:
    """A pupil's own turns in their last games, oldest first."""
    rows = db.execute(
        "SELECT game_id, seat FROM seats WHERE pupil_id = ? ORDER BY game_id DESC LIMIT ?",
        (pupil_id, games),
    ).fetchall()
    return [
        turn
        for game_id, seat in reversed(rows)
        if (game := replayed(db, game_id))
        for turn in _own_turns(game, seat)
    ]


def lesson_starts(db: Connection, lesson_ids: Iterable[int]) -> list[tuple[int, int, datetime]]:
    """Gives each lesson's id, its class's id and when it started. The oldest comes first.

    The class's id is 0 if that class was erased, and a pupil took the lesson's work to another.
    """
    rows = db.execute(
        """
        SELECT id, CASE WHEN inherited THEN 0 ELSE class_id END, started_at FROM lessons
        WHERE id IN (SELECT value FROM json_each(?)) ORDER BY started_at, id
        """,
        (json.dumps([*lesson_ids]),),
    )
    return [(id_, class_id, codec.read_time(started_at)) for id_, class_id, started_at in rows]


def finished_game(db: Connection, number: int | None) -> GameRecord:
    """With no number, it gives the latest game."""
    if number is None:
        latest = finished_games(db, None, limit=1)
        if not latest:
            raise Problem("no_finished_games")
        number = latest[0].id
    record = load(db, number)
    if record is None:
        raise Problem("game_unknown", number=number)
    if db.execute("SELECT 1 FROM games WHERE id = ? AND ended_at IS NULL", (number,)).fetchone():
        raise Problem("game_unfinished", number=number)
    return record


def class_of_game(db: Connection, game_id: int) -> int | None:
    """None for a game that was played outside a lesson."""
    row = db.execute(
        "SELECT class_id FROM games JOIN lessons ON lessons.id = lesson_id WHERE games.id = ?",
        (game_id,),
    ).fetchone()
    return int(row["class_id"]) if row else None


def finished_games(
    db: Connection, class_id: int | None, limit: int, *, among: Sequence[int] | None = None
) -> list[FinishedGame]:
    """The newest comes first. With no class, it gives every class's and guests' games.

    `among` keeps it to those classes. A game that was stopped before anyone moved is left out.
    """
    rows = db.execute(
        f"""
        SELECT games.id, games.started_at, classes.name FROM games
        LEFT JOIN lessons ON lessons.id = lesson_id LEFT JOIN classes ON classes.id = class_id
        WHERE games.ended_at IS NOT NULL AND NOT erased AND {_HAS_A_MOVE}
        {"" if class_id is None else "AND class_id = :class"}
        {"" if among is None else "AND class_id IN (SELECT value FROM json_each(:among))"}
        ORDER BY games.id DESC LIMIT :limit
        """,
        {"class": class_id, "among": json.dumps(among), "limit": limit},
    ).fetchall()
    return [
        FinishedGame(id_, codec.read_time(started_at), class_name, seats_of(db, id_))
        for id_, started_at, class_name in rows
    ]


def replayed(db: Connection, game_id: int) -> Game | None:
    """One damaged game must not cost a class its reports."""
    try:
        record = load(db, game_id)
        return record.replayed() if record else None
    except Problem:
        log.error("game %d is damaged, and was left out", game_id)
        return None


def _own_turns(game: Game, seat: int) -> list[Turn]:
    """The finished turns that the seat's own player rolled."""
    return [
        turn for turn in game.history if turn.seat == seat and turn.dice and not turn.by_substitute
    ]
