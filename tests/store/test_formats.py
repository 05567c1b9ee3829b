"""`formats/N.db` is a backup in format N. Never rewrite one: every later release must open it."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.rules.game import Ending
from dados_server.rules.moves import AnswerOrder, AnswerStep, MissSum, Move
from dados_server.rules.options import Level, Options, Rule
from dados_server.store import erasing, games, learners, preparations
from dados_server.store.database import Database
from dados_server.store.schema import MIGRATIONS
from dados_server.store.work_codec import read_fact
from tests.accounts.staffroom import session_of
from tests.sessions.tournaments import pairs, points
from tests.shell import dados
from tests.world import World, names_at, play_turn

FORMATS = Path(__file__).with_name("formats")
NEW_IN_3 = {AnswerOrder, AnswerStep, MissSum}


def schema_of(path):
    """Comments and spacing aside."""
    with Database.open(path) as database, database.transaction() as db:
        rows = db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
        return [re.sub(r"--.*", "", sql).split() for (sql,) in rows]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_format_is_kept_and_migrates_to_what_a_fresh_database_has(tmp_path, version):
    kept = Path(shutil.copy(FORMATS / f"{version}.db", tmp_path))
    assert schema_of(kept) == schema_of(tmp_path / "fresh.db")


async def test_format_1_opens_whole(tmp_path):
    shutil.copy(FORMATS / "1.db", tmp_path / "dados.db")
    with World(tmp_path) as world:
        await world.restart()
        (lesson,) = world.school.lessons.values()
        assert (lesson.record.school_class.name, lesson.record.locked) == ("4.º B", True)
        assert lesson.setup.options == Options(rounds=10, sum_cap=3)
        levels = {pupil.name: pupil.level for pupil in lesson.roll_call}
        assert levels == {"Ana": None, "Inês": Level.GUIDED, "Rui": None}

        finished, running = (world.disk.look(games.load, game_id) for game_id in (1, 2))
        kinds = {type(move) for _, move in finished.events + running.events}
        assert kinds == set(get_args(Move)) - NEW_IN_3
        game = finished.replayed()
        assert game.owners == {21: 0, 72: 1, 42: 2, 18: 0, 90: 1, 89: 1, 37: 1}
        assert [game.score(seat) for seat in game.seats] == [3, 11, 2]
        assert game.ending is Ending.STOPPED

        (table,) = lesson.tables
        assert (table.number, table.game.turn.dice) == (2, (1, 4, 6))
        assert (await world.enter("Ana", "10.0.0.1")).people == [table.on_turn]
        claim = world.recovery.claim_of(await world.enter("Inês", "10.0.0.2"))  # a shared one
        await world.recovery.give_code(claim, "2222")
        await play_turn(table)
        assert table.on_turn is claim.person
        assert world.stored(table) == table.game

        assert names_at(await world.enter("Zé", "10.0.0.3")) == ["Zé"]
        assert world.lobby.tables[0].game.options == Options(
            rounds=None, rule=Rule.PASS, level=Level.FREE, hints=False
        )
        (local,) = world.disk.look(games.load_running, local=True)
        assert [seat.name for seat in local.seats] == ["Eva", "Gil"]


async def test_format_2_hides_names_and_finishes_the_erasure_that_it_holds(tmp_path):
    shutil.copy(FORMATS / "2.db", tmp_path / "dados.db")
    with World(tmp_path) as world:
        await world.restart()
        (lesson,) = world.school.lessons.values()
        assert lesson.record.names_hidden
        assert world.disk.look(game_ids) == [1, 2, 3, 4, 5, 6]
        await erasing.finish_if_cut_off(world.disk)
        assert world.disk.look(game_ids) == [1, 2, 3, 4]


async def test_format_3_has_its_teachers_its_tournament_and_what_pupils_know(tmp_path):
    shutil.copy(FORMATS / "3.db", tmp_path / "dados.db")
    with World(tmp_path) as world:
        await world.restart()
        (lesson,) = world.school.lessons.values()
        colleague = await session_of(world, 2)
        await colleague.lesson.enter(lesson.record.id)
        assert sorted(points(colleague).values()) == [0, 3, 3, 3, 3]
        assert frozenset({"Ana Lopes", "Carla Dias"}) in pairs(lesson)
        assert world.disk.look(preparations.kept_apart, 1) == {frozenset({1, 2})}

        ana = world.disk.look(learners.of_pupil, 1, lesson.record.id)
        (set_for_her,) = ana.assignments
        assert set_for_her.topics == (TimesTable(7), MathSkill.ORDER)
        assert set_for_her.left_for(1) == 7
        gil = world.disk.look(learners.of_local_player, "Gil")
        for each in (ana, gil):
            assert each.learner.knowledge.of_fact(read_fact("7×8")).wrong == 1

        (table,) = world.lobby.tables
        record = world.disk.look(games.load, table.game_id)
        assert {type(move) for _, move in record.events} > NEW_IN_3
        assert [each.numbers for each in table.game.turn.wrong_sums] == [(10, 12)]


def game_ids(db):
    return [row[0] for row in db.execute("SELECT id FROM games ORDER BY id")]


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.slow
def test_the_format_stays_for_as_long_as_an_older_dados_has_the_file_open(tmp_path):
    path = shutil.copy(FORMATS / "1.db", tmp_path / "dados.db")
    hold = f"""
import sqlite3
db = sqlite3.connect({str(path)!r})
db.execute("PRAGMA journal_mode = WAL")
db.execute("SELECT * FROM classes").fetchall()
input("open\\n")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as older:
        older.stdout.readline()
        assert "Inês" in dados("class show 4B", tmp_path).out
        assert "older version of Dados" in dados("erase --class 4B", tmp_path).err
        assert format_of(path) == 1
        older.communicate(b"\n")
    assert "Inês" in dados("class show 4B", tmp_path).out
    assert format_of(path) == len(MIGRATIONS)
