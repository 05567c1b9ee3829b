"""The guided step into a new school year, archived classes, and pupils who change class."""

from datetime import date

import pytest

from dados_server.roster import Entry
from dados_server.sessions.teacher.new_year import Fate
from dados_server.store import accounts, assignments, classes, erasing, importing, tournaments
from tests.sessions.teaching import FOUR, enrol, log_in
from tests.sessions.tournaments import gathered, play_round
from tests.stored_school import bytes_in
from tests.world import play_turn, refused, until

YEAR = date.today().year


async def school_of(world, *names):
    """Class number N has the id N, and its one pupil has the id N too."""
    for name, pupil in zip(
        names, ["Ana Lopes", "Bruno Reis", "Carla Dias", "Eva Sá"], strict=False
    ):
        await enrol(world, [pupil], name)
    return await log_in(world)


def at_home(teacher):
    view = teacher.classes.view
    return {row.name: [p.name for p in view(row.id).pupils] for row in teacher.lesson.classes()}


def fates(plan):
    return {
        row.name: row.new_name if row.fate is Fate.MOVE_UP else row.fate for row in plan.classes
    }


def obstacles(plan):
    return {row.name: row.obstacle.code for row in plan.classes if row.obstacle}


@pytest.mark.parametrize(
    "suggested",
    [
        {"3B": "4B"},
        {"3.º B": "4.º B", "4B": "archive", "Golfinhos": "Golfinhos"},
        {"3B": "4B", "4B": "5B", "5B": "6B", "6B": "archive"},
    ],
)
async def test_the_suggestion_needs_no_correction(world, suggested):
    teacher = await school_of(world, *suggested)
    before = at_home(teacher)
    assert fates(await teacher.new_year.begin()) == suggested
    await teacher.new_year.review()
    assert at_home(await log_in(world)) == before
    await teacher.new_year.confirm()
    staying = {new: before[old] for old, new in suggested.items() if new != "archive"}
    assert at_home(teacher) == staying


async def test_history_goes_up_with_the_class(world):
    teacher = await school_of(world, "3B")
    await teacher.lesson.start(1)
    (lesson,) = world.school.lessons.values()
    await world.attend(lesson, "Ana Lopes")
    await lesson.seat_everyone()
    await until(lambda: lesson.tables[0].on_turn in lesson.people)
    await play_turn(lesson.tables[0])
    assert obstacles(await teacher.new_year.begin()) == {"3B": "problem.class_in_lesson"}
    with refused("class_in_lesson"):
        await teacher.new_year.confirm()
    await teacher.lesson.end(lesson.record.id)
    await teacher.new_year.confirm()
    (game,) = await teacher.files.finished_games(1)
    assert game.class_name == "4B"


async def test_two_classes_can_swap_names_but_not_share_one(world):
    teacher = await school_of(world, "3A", "3B")
    await teacher.new_year.begin()
    plan = await teacher.new_year.set_fate(1, Fate.MOVE_UP, "4.º b")
    assert set(obstacles(plan).values()) == {"problem.new_year_name_twice"}
    with refused("new_year_name_twice"):
        await teacher.new_year.confirm()
    with refused("class_bad_name"):
        await teacher.new_year.set_fate(1, Fate.MOVE_UP, " ")
    await teacher.new_year.set_fate(1, Fate.MOVE_UP, "3B")
    await teacher.new_year.set_fate(2, Fate.MOVE_UP, "3A")
    await teacher.new_year.confirm()
    assert at_home(teacher) == {"3B": ["Ana Lopes"], "3A": ["Bruno Reis"]}


async def test_doing_it_twice_is_noticed_even_from_a_window_that_was_already_open(world):
    teacher = await school_of(world, "2B", "Golfinhos")
    other_window = await log_in(world)
    await other_window.new_year.begin()
    await other_window.new_year.set_fate(1, Fate.STAY)
    assert (await teacher.new_year.begin()).done_before is None
    await teacher.new_year.confirm()
    with refused("new_year_changed"):
        await other_window.new_year.confirm()
    again = await teacher.new_year.begin()
    assert again.done_before
    assert fates(again) == {"3B": "stay", "Golfinhos": "stay"}
    with refused("new_year_nothing"):
        await teacher.new_year.confirm()


async def test_erasing_takes_the_typed_names_cleans_the_files_and_spares_a_repeater(world):
    teacher = await school_of(world, "3B", "4A", "4B")
    await teacher.new_year.begin()
    for class_id in (2, 3):
        await teacher.new_year.set_fate(class_id, Fate.ERASE)
    (target,) = await teacher.new_year.destinations(3)
    assert (target.name, target.name_today) == ("4B", "3B")
    await teacher.new_year.move_pupil(3, target.class_id)
    review = await teacher.new_year.review()
    assert (review.phrase, review.erased_pupils) == ("4A 4B", 1)
    for typed in ("", "4A"):
        with refused("erase_not_confirmed"):
            await teacher.new_year.confirm(typed)
    assert b"Bruno Reis" in bytes_in(world.folder)
    await teacher.new_year.confirm("4a, 4b")
    assert at_home(teacher) == {"4B": ["Ana Lopes", "Carla Dias"]}
    assert b"Bruno Reis" not in bytes_in(world.folder)


async def test_a_failure_half_way_changes_nothing(world, monkeypatch):
    teacher = await school_of(world, "3B", "4B")
    await teacher.new_year.begin()
    await teacher.new_year.set_fate(2, Fate.ERASE)
    monkeypatch.setattr(
        erasing, "delete_records", lambda db, _: db.execute("SELECT * FROM nowhere")
    )
    with refused("database_unusable"):
        await teacher.new_year.confirm("4B")
    assert at_home(await log_in(world)) == {"3B": ["Ana Lopes"], "4B": ["Bruno Reis"]}


async def test_a_pupil_cannot_be_sent_to_a_class_that_then_leaves(world):
    teacher = await school_of(world, "2B", "3B")
    await teacher.new_year.begin()
    await teacher.new_year.move_pupil(2, 1)
    await teacher.new_year.set_fate(1, Fate.ERASE)
    with refused("new_year_class_leaves"):
        await teacher.new_year.confirm("2B")


async def test_a_teacher_moves_up_only_her_own_and_is_told_whom_to_ask(world):
    school = await school_of(world, "3B", "4B", "1A")
    for name, class_id in (("ana", 1), ("rui", 2)):
        account_id = await world.disk.write(accounts.add, name, "hash")
        await world.disk.write(accounts.set_owner, class_id, account_id)
    await world.disk.write(accounts.set_shared, 3, 1, True)
    await world.school.accounts.refresh()
    ana, rui = [await log_in(world, world.school.accounts.teacher(n)) for n in (1, 2)]
    (row,) = (await ana.new_year.begin()).classes
    assert dict(row.obstacle.values) == {"name": "4B", "user": "prof.rui"}
    with refused("new_year_name_taken"):
        await ana.new_year.confirm()
    await rui.new_year.begin()
    await rui.new_year.confirm()
    await ana.new_year.confirm()
    assert [each.name for each in rui.archive.classes()] == [f"4B-{YEAR}"]
    assert ana.archive.classes() == ()
    assert fates(await school.new_year.begin()) == {"1A": "2A", "4B": "stay"}


async def test_an_archived_class_frees_its_name_has_no_lessons_and_can_come_back(world):
    teacher = await school_of(world, "4B")
    for pupil in ("Bruno Reis", "Carla Dias"):
        await teacher.new_year.begin()
        await teacher.new_year.confirm()
        await enrol(world, [pupil], "4B")
    newer, older = teacher.archive.classes()
    assert (older.name, newer.name, newer.former_name) == (f"4B-{YEAR}", f"4B-{YEAR}-v2", "4B")
    for change in (
        teacher.lesson.start(older.id),
        teacher.classes.add_pupil(older.id, "Zé"),
        teacher.classes.rename(older.id, "5B"),
        enrol(world, ["Zé"], older.name),
    ):
        with refused("class_archived"):
            await change
    with refused("class_name_taken"):
        await teacher.archive.bring_back(older.id, "4B")
    await teacher.archive.bring_back(older.id, "5B")
    await teacher.erasing.propose_class(newer.id)
    await teacher.erasing.confirm(newer.name)
    assert at_home(teacher) == {"4B": ["Carla Dias"], "5B": ["Ana Lopes"]}
    assert teacher.archive.classes() == ()


async def test_a_pupil_changes_class_at_any_time_except_during_their_lesson(world):
    teacher = await school_of(world, "3A", "3B")
    await teacher.lesson.start(1)
    with refused("class_in_lesson"):
        await teacher.transfers.move(1, 2)
    await teacher.transfers.move(2, 1)
    assert [(p.id, p.number) for p in world.disk.look(classes.pupils, 1)] == [(1, 1), (2, 2)]
    assert teacher.view().lesson.missing == ["Ana Lopes", "Bruno Reis"]


@pytest.mark.parametrize("fate", [Fate.MOVE_UP, Fate.ARCHIVE, Fate.STAY])
async def test_a_tournament_and_set_practice_end_with_their_year(world, fate):
    room = await gathered(world, FOUR)
    teacher, class_id = room.teacher, room.lesson.record.school_class.id
    await room.lesson.change_setup(world.setup(rounds=1))
    await teacher.tournament.start_swiss(room.id, same_rolls=False)
    await play_round(room.lesson)
    await teacher.reports.set_practice(class_id, [1])
    await teacher.lesson.end(room.id)
    before = world.disk.look(tournaments.latest, class_id)
    await world.disk.write(importing.import_class, "1A", [Entry(1, "Eva Luz")])
    await teacher.new_year.begin()
    await teacher.new_year.set_fate(class_id, fate)
    ends = fate is not Fate.STAY
    assert (await teacher.new_year.review()).ends_unfinished_work == ends
    assert world.disk.look(tournaments.latest, class_id) == before
    await teacher.new_year.confirm()
    after = world.disk.look(tournaments.latest, class_id)
    assert after.finished == ends and after.rounds == before.rounds and after.results
    assert bool(world.disk.look(assignments.open_for, 1)) != ends
    assert len(world.disk.look(assignments.of_pupil, 1)) == 1


async def test_a_class_still_goes_up_after_the_year_above_has_gone_first(world):
    teacher = await school_of(world, "4B", "5B")
    await teacher.new_year.begin()
    await teacher.new_year.set_fate(1, Fate.STAY)
    await teacher.new_year.confirm()
    assert fates(await teacher.new_year.begin()) == {"4B": "5B", "6B": Fate.STAY}


async def test_with_no_class_for_a_repeater_she_is_told_what_to_do(world):
    teacher = await school_of(world, "4B")
    await teacher.new_year.begin()
    with refused("new_year_no_destination"):
        await teacher.new_year.destinations(1)
