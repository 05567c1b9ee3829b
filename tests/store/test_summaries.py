"""A summary only saves time: with it or without it, a pupil's work is the same."""

import json
import shutil
from pathlib import Path
from zlib import crc32

import pytest

from dados_server.bots import Skill
from dados_server.exports import documents
from dados_server.reports.older_games import summarise_older_games
from dados_server.store import erasing, history, lessons, summaries, work
from dados_server.store.privacy import OnePupil, WholeClass
from dados_server.workers import Workers
from tests.reports.made_up import Child, class_of
from tests.stored_school import OPENING, enrol, teach
from tests.world import World, play_turn


def summarise_all(db):
    summaries.save(db, summaries.make(db, summaries.games_without(db)))


def stored(db):
    return [tuple(row) for row in db.execute("SELECT game_id, seat FROM summaries ORDER BY 1, 2")]


@pytest.fixture
def pupils(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    return pupils


def test_summaries_give_the_same_work_with_no_replay(db, monkeypatch):
    school_class, _ = class_of(db, {"Ana": Child(slips=0.4), "Rui": Child()}, games=1)
    replayed = work.of_class(db, school_class.id)
    summarise_all(db)
    monkeypatch.delattr(history, "replayed")
    assert work.of_class(db, school_class.id) == replayed != []


@pytest.mark.parametrize("damage", ["version = 0, totals = '[{}, {}]'", "work = '{'", "totals = 1"])
def test_an_old_or_damaged_summary_is_not_believed(db, pupils, damage):
    replayed = work.of_pupil(db, pupils[0].id)
    summarise_all(db)
    db.execute(f"UPDATE summaries SET {damage}")
    assert work.of_pupil(db, pupils[0].id) == replayed


def test_a_change_to_what_a_summary_holds_needs_a_new_version(db, pupils):
    """If this fails, raise `summaries.VERSION`, so that schools make their summaries again."""
    text = "".join(row.work + row.totals for row in summaries.make(db, [1]))
    assert (summaries.VERSION, crc32(text.encode())) == (2, 728276003)


def test_a_summary_follows_a_swap_of_names(db, pupils):
    summarise_all(db)
    (before,) = work.of_pupil(db, pupils[0].id)
    lessons.swap_pupils(db, before.lesson_id, pupils[0].id, pupils[2].id)
    assert work.of_pupil(db, pupils[0].id) == []
    assert work.of_pupil(db, pupils[2].id)[0].summary == before.summary


def test_a_pupils_export_has_their_summary(db, pupils):
    (game,) = json.loads(documents.stored_data(db, OnePupil(pupils[1].id)))["games"]
    (summary,) = (player["summary"] for player in game["players"])
    assert (summary["right"], summary["singles_available"]) == (1, 3)
    assert {"what": "5×6", "right": True} in summary["seen"]


def test_erasing_takes_the_summaries_and_a_late_one_is_not_saved(database, db, pupils):
    rows = summaries.make(db, [1])
    summaries.save(db, rows)
    erasing.erase(database, OnePupil(pupils[0].id))
    summaries.save(db, rows)
    assert stored(db) == [(1, 1)]
    erasing.erase(database, WholeClass(1))
    summaries.save(db, rows)
    assert stored(db) == []


async def test_a_game_is_summarised_when_it_ends_and_forgotten_if_a_robot_revives_it(world):
    lesson = await world.lesson("Ana", "Rui")
    people = [(await world.attend(lesson, name)).people[0] for name in ("Ana", "Rui")]
    table = await lesson.start_game(people, world.setup())
    await play_turn(table)
    assert world.disk.look(stored) == []

    await table.release(people[1:])
    assert world.disk.look(stored) == [(1, 0), (1, 1)]
    out_of_date = world.disk.look(summaries.make, [1])

    await table.substitute(1, Skill.HARD)
    await world.disk.write(summaries.save, out_of_date)
    assert world.disk.look(stored) == []


@pytest.mark.slow
async def test_the_games_of_an_older_release_are_caught_up(tmp_path):
    shutil.copy(Path(__file__).with_name("formats") / "1.db", tmp_path / "dados.db")
    with World(tmp_path) as world:
        replayed = world.disk.look(work.of_class, 1)
        assert world.disk.look(summaries.games_without) == [1]
        await summarise_older_games(world.disk, Workers())
        assert world.disk.look(summaries.games_without) == []
        assert world.disk.look(work.of_class, 1) == replayed
