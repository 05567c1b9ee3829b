"""Queries on what has been played."""

from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from dados_server.rules.game import Game
from dados_server.rules.turn import Turn
from dados_server.store import codec
from dados_server.store.games import load, seats_of
from dados_server.store.records import SeatRecord


@dataclass(frozen=True)
class FinishedGame:
    id: int  # the number that `print` takes
    started_at: datetime
    class_name: str | None
    seats: tuple[SeatRecord, ...]


def own_turns(game: Game, seat: int) -> list[Turn]:
    """The finished turns that the seat's own player rolled."""
    return [
        turn for turn in game.history if turn.seat == seat and turn.dice and not turn.by_substitute
    ]


def recent_turns(db: Connection, pupil_id: int, games: int = 5) -> list[Turn]:
    """A pupil's own turns in their last games, oldest first."""
    rows = db.execute(
        "SELECT game_id, seat FROM seats WHERE pupil_id = ? ORDER BY game_id DESC LIMIT ?",
        (pupil_id, games),
    ).fetchall()
    return [
        turn
        for game_id, seat in reversed(rows)
        if (record := load(db, game_id))
        for turn in own_turns(record.replayed(), seat)
    ]


def finished_games(db: Connection, class_id: int | None, limit: int) -> list[FinishedGame]:
    """The newest first. With no class, everyone's, guests' too."""
    rows = db.execute(
        f"""
        SELECT games.id, games.started_at, classes.name FROM games
        LEFT JOIN lessons ON lessons.id = lesson_id LEFT JOIN classes ON classes.id = class_id
        WHERE games.ended_at IS NOT NULL {"" if class_id is None else "AND class_id = :class"}
        ORDER BY games.id DESC LIMIT :limit
        """,
        {"class": class_id, "limit": limit},
    ).fetchall()
    return [
        FinishedGame(id_, codec.read_time(started_at), class_name, seats_of(db, id_))
        for id_, started_at, class_name in rows
    ]
