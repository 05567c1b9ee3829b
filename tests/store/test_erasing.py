import json
from datetime import date

import pytest

from dados_server.exports import documents
from dados_server.problem import Problem
from dados_server.reports import class_report
from dados_server.store import classes, erasing, games, lessons, privacy
from dados_server.store.database import Database
from dados_server.store.privacy import Before, OnePupil, WholeClass
from dados_server.store.records import SeatRecord
from dados_server.store.threaded import Store
from tests.stored_school import OPENING, bytes_in, enrol, store_game, teach

SUMMER = Before(date(2020, 8, 1))


def imported_long_ago(db):
    db.execute("UPDATE pupils SET listed_at = '2019-09-15 12:00:00'")


def test_a_pupil_goes_and_the_opponent_keeps_their_report(database, db, tmp_path):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    before = class_report(db, school_class.id).pupils[1:]
    assert b"Quaresma" in bytes_in(tmp_path)

    erasing.erase(database, OnePupil(pupils[0].id))
    assert b"Quaresma" not in bytes_in(tmp_path)
    assert class_report(db, school_class.id).pupils == before
    assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert db.execute("PRAGMA foreign_keys").fetchone()[0] == 1

    erasing.erase(database, OnePupil(pupils[1].id))
    assert db.execute("SELECT count(*) FROM events").fetchone()[0] == 0


def test_copies_that_sqlite_left_in_a_page_go_too(database, db, tmp_path):
    _, pupils = enrol(db)
    db.execute("PRAGMA secure_delete = OFF")  # to get for certain what page splits leave by chance
    classes.rename_pupil(db, pupils[1].id, "Tomé da Luz Valadão")
    db.execute("PRAGMA secure_delete = ON")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert bytes_in(tmp_path).count(b"Valad") == 2

    erasing.erase(database, OnePupil(pupils[1].id))
    assert b"Valad" not in bytes_in(tmp_path)


@pytest.mark.slow
async def test_a_class_goes_while_the_server_has_the_database_open(database, db, tmp_path):
    school_class, pupils = enrol(db)
    teach(db, school_class, *[(pupils[:2], OPENING)] * 250)
    other, _ = enrol(db, "Eva Luz", name="3A")
    lessons.create(db, other, "9999")
    with Store(Database(database.path)) as store:
        await store.write(classes.rename_pupil, pupils[0].id, "Bia Quaresma")
        erased = await erasing.erase_while_serving(store, WholeClass(school_class.id))
        assert not any(name in bytes_in(tmp_path) for name in (b"Quaresma", b"Xavier"))
        assert await store.read(classes.all_classes) == [other]
    assert (len(erased.pupils), len(erased.games)) == (3, 250)
    assert db.execute("SELECT count(*) FROM games").fetchone()[0] == 0


def test_a_school_year_goes_and_the_next_one_stays(database, db, tmp_path):
    old, leavers = enrol(db)
    teach(db, old, (leavers[:2], OPENING), on="2020-05-01")
    current, pupils = enrol(db, "Eva Luz\nRui Sá\nIvo Faltou\nAbel Mudou", name="3A")
    teach(db, current, (pupils[2:], OPENING), on="2020-05-01")
    classes.unlist_pupil(db, pupils[3].id)
    kept = teach(db, current, (pupils[:2], OPENING), on="2020-10-01")
    imported_long_ago(db)
    fresh, _ = enrol(db, "Nuno Novo", name="1A")
    store_game(db, [SeatRecord("Visitante"), SeatRecord(bot="easy")], OPENING, on="2020-05-01")
    guests = [SeatRecord("Lia"), SeatRecord("Gil")]
    kept += [store_game(db, guests, OPENING[:-1], on="2020-05-01", ended=False)]

    erasing.erase(database, SUMMER)
    assert not any(name in bytes_in(tmp_path) for name in (b"Quaresma", b"Mudou", b"Visitante"))
    assert classes.all_classes(db) == [fresh, current]
    assert classes.pupils(db, current.id, also_unlisted=True) == pupils[:3]
    assert [row[0] for row in db.execute("SELECT id FROM games ORDER BY id")] == kept
    assert games.seats_of(db, kept[-1]) == tuple(guests)


@pytest.mark.parametrize(("day", "erased"), [(date.min, 0), (date(2026, 10, 3), 1), (date.max, 1)])
def test_any_date_will_do(db, day, erased):
    store_game(db, [SeatRecord("Lia"), SeatRecord("Gil")], OPENING, on="2026-10-01")
    assert len(privacy.extent(db, Before(day)).games) == erased


def test_nothing_of_a_class_goes_during_its_lesson(database, db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING), on="2020-05-01")
    lessons.create(db, school_class, "9999")
    before = list(db.iterdump())
    for scope in (OnePupil(pupils[2].id), WholeClass(school_class.id), SUMMER):
        with pytest.raises(Problem, match="erase_during_lesson"):
            erasing.erase(database, scope)
    assert list(db.iterdump()) == before


def test_a_reader_that_never_lets_go_is_reported(database, db, monkeypatch):
    monkeypatch.setattr(erasing, "_PATIENCE_SECONDS", 0)
    _, pupils = enrol(db)
    with Database(database.path) as reader, reader.transaction(write=False) as held:
        classes.all_classes(held)
        with pytest.raises(Problem, match="erase_unfinished"):
            erasing.erase(database, OnePupil(pupils[0].id))


def test_a_pupils_export_has_their_turns_and_nobody_elses(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    data = documents.stored_data(db, OnePupil(pupils[0].id))
    export = json.loads(data)
    assert [pupil["name"] for pupil in export["pupils"]] == ["Beatriz Quaresma"]
    ((player,),) = (game["players"] for game in export["games"])
    assert player["turns"][0]["attempts"] == [
        {"written": "(2+5)×3=24", "right": False},
        {"written": "(2+5)×3=21", "right": True},
    ]
    assert "Tomé" not in data.decode()


def test_an_unfinished_local_game_is_erased_by_date(db):
    seats = [SeatRecord("Eva"), SeatRecord("Ivo")]
    local, _on_the_server = (store_game(db, seats, [], ended=False) for _ in range(2))
    db.execute("UPDATE games SET local = 1 WHERE id = ?", (local,))
    assert privacy.extent(db, privacy.Before(date(2026, 10, 2))).games == [local]
