"""Fills a database with school years: every class has a lesson a week, at ten tables."""

from itertools import product
from random import Random
from sqlite3 import Connection
from string import ascii_uppercase

from dados_server.boards import Shelf
from dados_server.bots import Skill, plan
from dados_server.folder import DataFolder
from dados_server.roster import Entry
from dados_server.rules import Answer, Game, Roll, apply
from dados_server.rules.dice import expressions, faces
from dados_server.rules.moves import Event, Move
from dados_server.rules.setup import Setup
from dados_server.store import classes, codec, games, importing, lessons
from dados_server.store.database import Database
from dados_server.store.records import SchoolClass, SeatRecord

CLASS = "4B"
"""One of the last year's classes."""
TABLES = 10
NAMES = [f"Aluno {letter}" for letter in ascii_uppercase[: 2 * TABLES]]

_DIFFERENT_GAMES = 400  # as many as a class plays in a year, so that no cache is flattered
_CHANCE_OF_A_SLIP = 0.15

Rows = list[tuple[int, int, str]]


def fill(folder: DataFolder, years: int, class_count: int, lesson_count: int) -> int:
    """Gives the number of games."""
    setup, chance = Setup(Shelf().load("classico")), Random(1)
    different = min(_DIFFERENT_GAMES, lesson_count * TABLES)
    played = [_play(setup, chance) for _ in range(different)]
    with Database.open(folder.database) as database, database.transaction() as db:
        setup_id = games.setup_id(db, setup)
        for year in range(1, years + 1):
            names = [f"Ano {year} turma {number}" for number in range(class_count)]
            if year == years:
                names[0] = CLASS
            school = [_enrol(db, name) for name in names]
            for week, school_class in product(range(lesson_count), school):
                tables = [played[(week * TABLES + table) % different] for table in range(TABLES)]
                _store_lesson(db, school_class, setup_id, tables)
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def _enrol(db: Connection, name: str) -> SchoolClass:
    entries = [Entry(*each) for each in enumerate(NAMES, 1)]
    return importing.import_class(db, name, entries).school_class


def _store_lesson(
    db: Connection, school_class: SchoolClass, setup_id: int, tables: list[Rows]
) -> None:
    lesson, pupils = lessons.create(db, school_class, "1000"), classes.pupils(db, school_class.id)
    for table, rows in enumerate(tables):
        [(game_id,)] = db.execute(
            """
            INSERT INTO games (setup_id, lesson_id, local, table_number, ended_at)
            VALUES (?, ?, 0, ?, CURRENT_TIMESTAMP) RETURNING id
            """,
            (setup_id, lesson.id, table + 1),
        )
        games.save_seats(db, game_id, [SeatRecord("", each.id) for each in pupils[table::TABLES]])
        db.executemany(
            f"INSERT INTO events (game_id, position, seat, move) VALUES ({game_id}, ?, ?, ?)", rows
        )
    lessons.end(db, lesson.id)


def _play(setup: Setup, chance: Random) -> Rows:
    """A game between two middling players, as its rows in the table of events."""
    game, events = Game.start(setup.board), []

    def make(move: Move) -> None:
        nonlocal game
        events.append(Event(game.turn.seat, move))
        game = apply(game, game.turn.seat, move)

    while not game.ending:
        a, b, c = chance.choices(faces(), k=3)
        make(Roll((a, b, c)))
        if chance.random() < _CHANCE_OF_A_SLIP:
            tried = chance.choice(expressions((a, b, c)))
            make(Answer(f"{tried}={tried.value + chance.randint(1, 10)}"))
        for move in plan(game, Skill.MEDIUM, chance):
            make(move)
    return [(index, seat, codec.write_move(move)) for index, (seat, move) in enumerate(events)]
