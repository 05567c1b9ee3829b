"""Queries on tournaments.

A match's result is stored, unlike a game's score, because the teacher can correct it.
"""

from collections import defaultdict
from collections.abc import Iterable
from sqlite3 import Connection, Row

from dados_server.problem import Problem
from dados_server.store import codec
from dados_server.tournament.model import Match, Result, Round, System, Tournament


def create(db: Connection, class_id: int, tournament: Tournament) -> int:
    """Add its first round in the same transaction: a tournament is never without one."""
    tournament_id = db.execute(
        "INSERT INTO tournaments (class_id, system, same_rolls) VALUES (?, ?, ?)",
        (class_id, tournament.system, tournament.same_rolls),
    ).lastrowid
    assert tournament_id is not None
    enter(db, tournament_id, tournament.entrants)
    return tournament_id


def enter(db: Connection, tournament_id: int, pupil_ids: Iterable[int]) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO entrants (tournament_id, pupil_id) VALUES (?, ?)",
        [(tournament_id, pupil_id) for pupil_id in pupil_ids],
    )


def set_dropped(db: Connection, tournament_id: int, pupil_id: int, dropped: bool) -> None:
    db.execute(
        "INSERT OR REPLACE INTO entrants (tournament_id, pupil_id, dropped) VALUES (?, ?, ?)",
        (tournament_id, pupil_id, dropped),
    )


def add_round(
    db: Connection, tournament_id: int, lesson_id: int, byes: Iterable[int], dice_seed: str | None
) -> int:
    round_id = db.execute(
        "INSERT INTO rounds (tournament_id, lesson_id, dice_seed) VALUES (?, ?, ?)",
        (tournament_id, lesson_id, dice_seed),
    ).lastrowid
    assert round_id is not None
    db.executemany(
        "INSERT INTO byes (round_id, pupil_id) VALUES (?, ?)", [(round_id, each) for each in byes]
    )
    return round_id


def remove_round(db: Connection, round_id: int) -> None:
    db.execute("DELETE FROM rounds WHERE id = ?", (round_id,))


def add_match(
    db: Connection, round_id: int, game_id: int, table_number: int, pupils: tuple[int, int]
) -> None:
    db.execute(
        """
        INSERT INTO matches (round_id, game_id, table_number, first_id, second_id)
        VALUES (?, ?, ?, ?, ?)
        """,
        (round_id, game_id, table_number, *pupils),
    )


def set_result(db: Connection, match_id: int, result: Result, euros: tuple[int, int]) -> None:
    db.execute(
        "UPDATE matches SET result = ?, first_euros = ?, second_euros = ? WHERE id = ?",
        (result, *euros, match_id),
    )


def correct_result(db: Connection, match_id: int, result: Result) -> None:
    db.execute("UPDATE matches SET result = ?, corrected = 1 WHERE id = ?", (result, match_id))


def finish(db: Connection, tournament_id: int) -> None:
    db.execute("UPDATE tournaments SET ended_at = CURRENT_TIMESTAMP WHERE id = ?", (tournament_id,))


def remove(db: Connection, tournament_id: int) -> None:
    db.execute("DELETE FROM tournaments WHERE id = ?", (tournament_id,))


def swap_pupils(db: Connection, lesson_id: int, one: int, other: int) -> None:
    """Within one lesson, gives each pupil the matches and byes that stood under the other."""
    values = {"one": one, "other": other, "lesson": lesson_id}
    for table, column in (("matches", "first_id"), ("matches", "second_id"), ("byes", "pupil_id")):
        db.execute(
            f"""
            UPDATE {table} SET {column} = CASE {column} WHEN :one THEN :other ELSE :one END
            WHERE {column} IN (:one, :other)
              AND round_id IN (SELECT id FROM rounds WHERE lesson_id = :lesson)
            """,
            values,
        )
    # A pupil from outside a chosen group gets the result, but does not join the group by it.
    db.execute(
        """
        INSERT OR IGNORE INTO entrants (tournament_id, pupil_id, dropped)
        SELECT tournament_id, pupils.id, system != :swiss
        FROM rounds JOIN tournaments ON tournaments.id = tournament_id, pupils
        WHERE lesson_id = :lesson AND pupils.id IN (:one, :other)
        """,
        {**values, "swiss": System.SWISS},
    )


def latest(db: Connection, class_id: int) -> Tournament | None:
    query = "SELECT max(id) FROM tournaments WHERE class_id = ?"
    (tournament_id,) = db.execute(query, (class_id,)).fetchone()
    return load(db, tournament_id) if tournament_id else None


def require(db: Connection, class_id: int, number: int | None = None) -> Tournament:
    """With no `number`, it is the class's latest."""
    query = "SELECT id FROM tournaments WHERE class_id = ? ORDER BY id"
    if not (ids := [row[0] for row in db.execute(query, (class_id,))]):
        raise Problem("no_tournament")
    if number is not None and not 1 <= number <= len(ids):
        raise Problem("tournament_unknown", count=len(ids))
    return load(db, ids[number - 1 if number else -1])


def load(db: Connection, tournament_id: int) -> Tournament:
    """A pupil who has left the class counts as dropped."""

    def rows(query: str) -> list[Row]:
        return db.execute(query, (tournament_id,)).fetchall()

    (own,) = rows(
        """
        SELECT *, (SELECT count(*) FROM tournaments WHERE class_id = own.class_id AND id <= own.id)
               AS number
        FROM tournaments AS own WHERE id = ?
        """
    )
    entrants = rows(
        """
        SELECT pupil_id, name,
               dropped OR NOT listed OR pupils.class_id != tournaments.class_id AS dropped
        FROM entrants JOIN pupils ON pupils.id = pupil_id
        JOIN tournaments ON tournaments.id = tournament_id
        WHERE tournament_id = ?
        """
    )
    in_rounds = "round_id IN (SELECT id FROM rounds WHERE tournament_id = ?)"
    matches, byes = defaultdict(list), defaultdict(list)
    for row in rows(f"SELECT * FROM matches WHERE {in_rounds} ORDER BY id"):
        matches[row["round_id"]].append(_match(row))
    for round_id, pupil_id in rows(f"SELECT round_id, pupil_id FROM byes WHERE {in_rounds}"):
        byes[round_id].append(pupil_id)
    rounds = rows("SELECT id, lesson_id, dice_seed FROM rounds WHERE tournament_id = ? ORDER BY id")
    return Tournament(
        id=tournament_id,
        number=own["number"],
        system=System(own["system"]),
        same_rolls=bool(own["same_rolls"]),
        finished_at=own["ended_at"] and codec.read_time(own["ended_at"]),
        entrants={row["pupil_id"]: row["name"] for row in entrants},
        dropped=frozenset(row["pupil_id"] for row in entrants if row["dropped"]),
        rounds=tuple(
            Round(id_, lesson_id, tuple(matches[id_]), tuple(byes[id_]), dice_seed)
            for id_, lesson_id, dice_seed in rounds
        ),
    )


def entered_by(db: Connection, pupil_id: int) -> list[int]:
    query = "SELECT tournament_id FROM entrants WHERE pupil_id = ? ORDER BY tournament_id"
    return [row[0] for row in db.execute(query, (pupil_id,))]


def played_in(db: Connection, lesson_id: int) -> list[int]:
    query = "SELECT DISTINCT tournament_id FROM rounds WHERE lesson_id = ?"
    return [row[0] for row in db.execute(query, (lesson_id,))]


def _match(row: Row) -> Match:
    return Match(
        id=row["id"],
        game_id=row["game_id"],
        table_number=row["table_number"],
        pupils=(row["first_id"], row["second_id"]),
        result=row["result"] and Result(row["result"]),
        euros=(row["first_euros"], row["second_euros"]),
        corrected=bool(row["corrected"]),
    )
