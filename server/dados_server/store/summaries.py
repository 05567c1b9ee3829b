"""A summary of each pupil's seat in each finished game.

A game is still its log. A summary only saves replaying it, and may be deleted at any time. It
belongs to the seat and not to the pupil, so it stays right when two pupils' names are swapped.
"""

import json
import logging
from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from dados_server.coach import Tally
from dados_server.learning.summary import Counts, Summary, summarise
from dados_server.problem import Problem
from dados_server.rules.game import Game
from dados_server.store import games
from dados_server.store.work_codec import read_work, write_work

log = logging.getLogger(__name__)

VERSION = 2
"""Raise it whenever the same game would get another summary. The older ones are then made again."""


class Row(NamedTuple):
    game_id: int
    seat: int
    events: int  # How long the game's log was.
    work: str
    totals: str


def read(work: str, totals: str) -> Summary | None:
    """A damaged summary gives None, so that its game is replayed."""
    try:
        counts, forms = json.loads(totals)
        tallies = {form: Tally(*tally) for form, tally in forms.items()}
        return Summary(read_work(work), Counts(**counts), tallies)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def of_seat(game: Game, seat: int) -> Summary:
    return summarise(turn for turn in game.history if turn.seat == seat)


def follow_ending(db: Connection, game_id: int, game: Game, events: int) -> None:
    """Call this when a game ends, and when a computer takes a seat and so revives it."""
    db.execute("DELETE FROM summaries WHERE game_id = ?", (game_id,))
    pupils = "SELECT seat FROM seats WHERE game_id = ? AND pupil_id IS NOT NULL"
    if game.ending:
        seats = db.execute(pupils, (game_id,)).fetchall()
        save(db, [_row(game_id, seat, events, game) for (seat,) in seats])


def save(db: Connection, rows: Iterable[Row]) -> None:
    """It skips a row whose game has moved on, or whose pupil was erased, since it was made."""
    db.executemany(
        f"""
        INSERT OR REPLACE INTO summaries (game_id, seat, version, work, totals)
        SELECT game_id, seat, {VERSION}, :work, :totals FROM seats
        WHERE game_id = :game_id AND seat = :seat AND pupil_id IS NOT NULL
        AND :events = (SELECT count(*) FROM events WHERE game_id = :game_id)
        """,
        (row._asdict() for row in rows),
    )


def games_without(db: Connection) -> list[int]:
    """The finished games in which a pupil's seat has no current summary, the newest first."""
    rows = db.execute(
        """
        SELECT DISTINCT game_id FROM seats JOIN games ON games.id = game_id
        LEFT JOIN summaries USING (game_id, seat)
        WHERE pupil_id IS NOT NULL AND ended_at IS NOT NULL AND version IS NOT ?
        ORDER BY game_id DESC
        """,
        (VERSION,),
    )
    return [game_id for (game_id,) in rows]


def make(db: Connection, game_ids: Sequence[int]) -> list[Row]:
    """Replays the games, and gives the rows to `save`. It only reads."""
    rows = []
    for game_id in game_ids:
        try:
            if record := games.load(db, game_id):
                game = record.replayed()
                rows += [_row(game_id, seat, len(record.events), game) for seat in game.seats]
        except Problem:
            log.error("game %d is damaged, and was left out", game_id)
    return rows


def _row(game_id: int, seat: int, events: int, game: Game) -> Row:
    summary = of_seat(game, seat)
    forms = {form: (tally.got, tally.out_of) for form, tally in summary.forms.items()}
    totals = json.dumps([summary.counts._asdict(), forms], separators=(",", ":"))
    return Row(game_id, seat, events, write_work(summary.work), totals)
