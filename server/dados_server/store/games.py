"""Queries on games: their seats and their events."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection

from dados_server.bots import Skill
from dados_server.problem import Problem
from dados_server.rules.moves import Event, Stop
from dados_server.rules.setup import Setup
from dados_server.store import codec
from dados_server.store.records import GameRecord, SeatRecord, reporting_damage

log = logging.getLogger(__name__)


def setup_id(db: Connection, setup: Setup) -> int:
    text = codec.write_setup(setup)
    db.execute("INSERT OR IGNORE INTO setups (json) VALUES (?)", (text,))
    return int(db.execute("SELECT id FROM setups WHERE json = ?", (text,)).fetchone()[0])


def create(
    db: Connection,
    setup: Setup,
    seats: Sequence[SeatRecord],
    events: Sequence[Event] = (),
    *,
    table_number: int = 1,
    lesson_id: int | None = None,
    local: bool = False,
) -> int:
    game_id = db.execute(
        "INSERT INTO games (setup_id, lesson_id, local, table_number) VALUES (?, ?, ?, ?)",
        (setup_id(db, setup), lesson_id, local, table_number),
    ).lastrowid
    assert game_id is not None
    save_seats(db, game_id, seats)
    append(db, game_id, 0, events)
    return game_id


def append(db: Connection, game_id: int, position: int, events: Sequence[Event]) -> None:
    db.executemany(
        "INSERT INTO events (game_id, position, seat, move) VALUES (?, ?, ?, ?)",
        [
            (game_id, index, seat, codec.write_move(move))
            for index, (seat, move) in enumerate(events, position)
        ],
    )


def set_ended(db: Connection, game_id: int, ended: bool) -> None:
    db.execute(
        "UPDATE games SET ended_at = CASE WHEN ? THEN CURRENT_TIMESTAMP END WHERE id = ?",
        (ended, game_id),
    )
    if ended:
        db.execute("UPDATE seats SET ticket = NULL WHERE game_id = ?", (game_id,))


def stop(db: Connection, record: GameRecord) -> None:
    """Ends a stored game that no table is hosting."""
    append(db, record.id, len(record.events), [Event(record.replayed().turn.seat, Stop())])
    set_ended(db, record.id, True)


def save_seats(db: Connection, game_id: int, seats: Sequence[SeatRecord]) -> None:
    """A seat keeps the person that it was saved with when a computer takes it over."""
    db.executemany(
        """
        INSERT INTO seats (game_id, seat, guest_name, pupil_id, bot, ticket)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (game_id, seat) DO UPDATE SET bot = excluded.bot, ticket = excluded.ticket
        """,
        [
            (
                game_id,
                index,
                None if seat.pupil_id else seat.name or None,
                seat.pupil_id,
                seat.bot,
                seat.ticket and codec.write_ticket(seat.ticket),
            )
            for index, seat in enumerate(seats)
        ],
    )


def rename_guest(db: Connection, game_id: int, seat: int, name: str) -> None:
    db.execute(
        "UPDATE seats SET guest_name = ? WHERE game_id = ? AND seat = ?", (name, game_id, seat)
    )


def load_running(db: Connection, *, local: bool) -> list[GameRecord]:
    """The oldest comes first. A damaged game is logged and skipped, and stays as it is."""
    rows = db.execute(
        "SELECT id FROM games WHERE ended_at IS NULL AND local = ? AND NOT erased", (local,)
    )
    records = []
    for game_id in sorted(row["id"] for row in rows):
        with suppress(Problem):
            if (record := load(db, game_id)) and record.replayed().ending is None:
                records.append(record)
                continue
        log.error("game %d is damaged: it cannot go on, and was left as it is", game_id)
    return records


def load(db: Connection, game_id: int) -> GameRecord | None:
    game = db.execute(
        """
        SELECT games.*, json FROM games JOIN setups ON setups.id = setup_id
        WHERE games.id = ? AND NOT erased
        """,
        (game_id,),
    ).fetchone()
    if game is None:
        return None
    rows = db.execute("SELECT position, seat, move FROM events WHERE game_id = ?", (game_id,))
    with reporting_damage("game", game_id):
        events = {position: Event(seat, codec.read_move(move)) for position, seat, move in rows}
        return GameRecord(
            id=game_id,
            table_number=game["table_number"],
            lesson_id=game["lesson_id"],
            started_at=codec.read_time(game["started_at"]),
            setup=codec.read_setup(game["json"]),
            seats=seats_of(db, game_id),
            events=tuple(events[position] for position in range(len(events))),  # A gap raises.
        )


def seats_of(db: Connection, game_id: int) -> tuple[SeatRecord, ...]:
    rows = db.execute(
        """
        SELECT coalesce(pupils.name, guest_name, ''), pupil_id, bot, ticket
        FROM seats LEFT JOIN pupils ON pupils.id = pupil_id
        WHERE game_id = ? ORDER BY seat
        """,
        (game_id,),
    )
    with reporting_damage("game", game_id):
        return tuple(
            SeatRecord(name, pupil_id, bot and Skill(bot), ticket and codec.read_ticket(ticket))
            for name, pupil_id, bot, ticket in rows
        )
