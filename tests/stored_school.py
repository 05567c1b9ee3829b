"""A made-up school in a database, with games whose every move the tests know."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dados_server.boards import Shelf
from dados_server.bots import Skill, plan
from dados_server.i18n.translator import Language, Translator
from dados_server.roster import Choices, propose_from_file
from dados_server.rules.game import Game, apply
from dados_server.rules.moves import Answer, Event, Roll, Stop
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.store import classes, games, importing, lessons
from dados_server.store.database import Database
from dados_server.store.records import SeatRecord

PT, EN = Translator(Language.PT), Translator(Language.EN)
CLASSIC = Shelf().load("classico")
NAMES = "Beatriz Quaresma\nTomé Valadão\nLuísa Xavier"

# Seat 0 misses once and then takes the best; seat 1 is right at once, but leaves 1 € behind.
OPENING = [
    Event(0, Roll((2, 3, 5))),
    Event(0, Answer("(2+5)x3=24")),
    Event(0, Answer("(2+5)x3=21")),
    Event(1, Roll((5, 6, 6))),
    Event(1, Answer("5x6+6=36")),
    Event(0, Stop()),
]


def entries_in(text):
    return propose_from_file(text.encode(), "4B", Choices()).entries()


def enrol(db, text=NAMES, name="4B"):
    summary = importing.import_class(db, name, entries_in(text))
    return summary.school_class, classes.pupils(db, summary.school_class.id)


def teach(db, school_class, *tables, on="2026-10-01", options=None, board=CLASSIC, ended=True):
    """One lesson. A table is its pupils and its events. Returns the games' ids."""
    lesson_id = lessons.create(db, school_class, "1234").id
    db.execute("UPDATE lessons SET started_at = ? WHERE id = ?", (f"{on} 12:00:00", lesson_id))
    setup = Setup(board, options or Options())
    ids = [
        store_game(db, [SeatRecord(p.name, p.id) for p in pupils], events, on, setup, lesson_id)
        for pupils, events in tables
    ]
    if ended:
        lessons.end(db, lesson_id)
    return ids


def store_game(db, seats, events, on="2026-10-01", setup=None, lesson_id=None, ended=True):
    game_id = games.create(db, setup or Setup(CLASSIC), seats, events, lesson_id=lesson_id)
    db.execute("UPDATE games SET started_at = ? WHERE id = ?", (f"{on} 12:00:00", game_id))
    games.set_ended(db, game_id, ended)
    return game_id


def whole_game(seed, players=2, board=CLASSIC, options=None):
    """The events of a game between children who slip now and then."""
    rng, events = random.Random(seed), []
    game = Game.start(board, players, options)

    def play(move):
        nonlocal game
        events.append(Event(game.turn.seat, move))
        game = apply(game, *events[-1])

    while not game.ending:
        play(Roll(tuple(rng.randint(1, 6) for _ in range(3))))
        for move in plan(game, Skill.MEDIUM, rng):
            if isinstance(move, Answer) and rng.random() < 0.25:
                calculation, result = move.text.split("=")
                play(Answer(f"{calculation}={int(result) + rng.randint(1, 6)}", move.for_sum))
            play(move)
    return events


def folder_with_a_lesson(folder, on="2026-10-01"):
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        school_class, pupils = enrol(db)
        teach(db, school_class, (pupils[:2], OPENING), on=on)
    return folder


def dados(*arguments, folder, stdin=""):
    """Run the installed command on a data folder."""
    return subprocess.run(
        [Path(sys.executable).with_name("dados"), *map(str, arguments), "--data-dir", folder],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=False,
    )


def bytes_in(folder):
    """Read by another process: closing a file here would drop this one's SQLite locks."""
    return subprocess.check_output(["cat", *folder.glob("dados.db*")])


def pdf_text(data):
    if not shutil.which("pdftotext"):
        pytest.skip("reading a PDF needs pdftotext, from poppler-utils")
    return subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=data).decode()
