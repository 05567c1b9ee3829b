"""Editing a class, its files and erasing, through the teacher's session."""

from datetime import date, timedelta

import pytest

from dados_server.accounts.teacher import Teacher
from dados_server.bots import Skill
from dados_server.classroom import class_directory
from dados_server.rules.moves import Stop
from dados_server.rules.options import Level
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import classes
from tests.sessions.teaching import FOUR, enrol
from tests.world import play_turn, refused, until

TOMORROW = date.today() + timedelta(days=1)


def stored(world):
    return {
        each.name: [pupil.name for pupil in world.disk.look(classes.pupils, each.id)]
        for each in world.disk.look(classes.all_classes)
    }


def id_of(teacher, class_id, name):
    return next(each.id for each in teacher.classes.view(class_id).pupils if each.name == name)


@pytest.fixture
async def log_in(world):
    sessions = []

    async def log_in():
        sessions.append(TeacherSession(world.school, world.connect(), Teacher()))
        await sessions[-1].open()
        return sessions[-1]

    yield log_in
    for session in sessions:
        await session.close()


@pytest.fixture
async def class_id(world):
    return (await enrol(world)).id


@pytest.fixture
async def teacher(log_in, class_id):
    return await log_in()


async def test_changes_to_the_list_reach_a_running_lesson(world, teacher, class_id):
    lesson = await world.lesson(*FOUR)
    ana, *_ = [await world.attend(lesson, name) for name in FOUR[:3]]
    await teacher.classes.rename_pupil(id_of(teacher, class_id, "Ana Lopes"), "Ana Lima")
    await teacher.classes.add_pupil(class_id, "Eva Melo")
    await teacher.classes.unlist_pupil(id_of(teacher, class_id, "Duarte Sá"))
    assert ana.people[0].name == "Ana Lima"
    assert [pupil.name for pupil in lesson.names_on_offer] == ["Eva Melo"]
    assert [each.number for each in teacher.classes.view(class_id).pupils] == [1, 2, 3, 5]


async def test_an_import_from_outside_appears_by_itself(world, log_in, class_id, monkeypatch):
    monkeypatch.setattr(class_directory, "_POLL_SECONDS", 0.01)
    lesson, teacher = await world.lesson(*FOUR), await log_in()
    await enrol(world, [*FOUR, "Eva Melo"])
    await until(lambda: len(lesson.roll_call) == 5)
    assert teacher.classes.view(class_id).pupils[-1].name == "Eva Melo"


async def test_a_level_is_stored_and_reaches_the_game_in_play(world, teacher, class_id):
    ana = id_of(teacher, class_id, "Ana Lopes")
    await teacher.classes.set_level(ana, Level.GUIDED)
    assert teacher.classes.view(class_id).pupils[0].level is Level.GUIDED
    client = await world.attend(await world.lesson(*FOUR), "Ana Lopes")
    await teacher.classes.set_level(ana, Level.FREE)
    assert client.people[0].level is teacher.classes.view(class_id).pupils[0].level is Level.FREE


async def test_a_former_pupil_comes_back_as_the_same_pupil(teacher, class_id):
    bruno = id_of(teacher, class_id, "Bruno Reis")
    await teacher.classes.unlist_pupil(bruno)
    assert [each.id for each in await teacher.classes.former_pupils(class_id)] == [bruno]
    assert await teacher.classes.add_pupil(class_id, "bruno reis") == bruno
    assert await teacher.classes.former_pupils(class_id) == ()


async def test_a_class_is_renamed_but_never_merged_and_not_in_a_lesson(world, teacher, class_id):
    await enrol(world, ["Eva Luz"], "5B")
    with refused("class_name_taken"):
        await teacher.classes.rename(class_id, "5.º b")
    lesson = await world.lesson(*FOUR)
    with refused("rename_during_lesson"):
        await teacher.classes.rename(class_id, "5C")
    await world.school.end_lesson(lesson)
    await teacher.classes.rename(class_id, "5C")
    assert stored(world) == {"5B": ["Eva Luz"], "5C": FOUR}
    assert teacher.classes.view(class_id).name == "5C"


@pytest.mark.parametrize(
    ("propose", "phrase", "left"),
    [
        (lambda part, _: part.propose_pupil(2), "Bruno Reis", {"4B": [FOUR[0], *FOUR[2:]]}),
        (lambda part, class_id: part.propose_class(class_id), "4B", {}),
        (lambda part, _: part.propose_before(str(TOMORROW)), f"{TOMORROW:%d/%m/%Y}", {}),
    ],
)
async def test_erasing_takes_a_typed_confirmation(world, teacher, class_id, propose, phrase, left):
    assert (await propose(teacher.erasing, class_id)).phrase == phrase
    for wrong in ("", "sim"):
        with refused("erase_not_confirmed"):
            await teacher.erasing.confirm(wrong)
    assert stored(world) == {"4B": FOUR}
    await teacher.erasing.confirm(f" {phrase.lower()} ")
    assert stored(world) == left
    assert (teacher.classes.view(class_id) is None) == (left == {})


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("ontem", "not_a_day"),
        ("31/02/2026", "not_a_day"),
        ("1-9-26", "not_a_day"),
        (str(TOMORROW + timedelta(days=2)), "erase_in_future"),
    ],
)
async def test_a_bad_day_is_refused_and_leaves_nothing_to_confirm(world, teacher, day, code):
    await teacher.erasing.propose_before(str(TOMORROW))
    with refused(code):
        await teacher.erasing.propose_before(day)
    with refused("changed_elsewhere"):
        await teacher.erasing.confirm(f"{TOMORROW:%d/%m/%Y}")
    assert stored(world) == {"4B": FOUR}


async def test_a_lesson_that_starts_after_the_question_stops_the_erasing(world, teacher, class_id):
    await teacher.erasing.propose_class(class_id)
    await world.lesson(*FOUR)
    with refused("erase_during_lesson"):
        await teacher.erasing.confirm("4B")
    assert stored(world) == {"4B": FOUR}


async def test_an_old_confirmation_does_not_erase_a_new_class(world, log_in, teacher, class_id):
    other = await log_in()
    for session in (teacher, other):
        await session.erasing.propose_class(class_id)
    await other.erasing.confirm("4B")
    await enrol(world, ["Eva Luz"], "1A")
    with refused("(erase_not_confirmed|changed_elsewhere)"):
        await teacher.erasing.confirm("4B")
    assert stored(world) == {"1A": ["Eva Luz"]}


@pytest.mark.parametrize(
    "ask",
    [
        lambda teacher: teacher.classes.add_pupil(1, "Eva Melo"),
        lambda teacher: teacher.classes.rename(1, "5B"),
        lambda teacher: teacher.classes.rename_pupil(1, "Eva Melo"),
        lambda teacher: teacher.classes.unlist_pupil(1),
        lambda teacher: teacher.classes.set_level(1, None),
        lambda teacher: teacher.classes.former_pupils(1),
        lambda teacher: teacher.erasing.propose_class(1),
        lambda teacher: teacher.erasing.propose_pupil(1),
        lambda teacher: teacher.files.view(1),
        lambda teacher: teacher.files.finished_games(1),
    ],
)
async def test_a_class_erased_in_another_window_is_refused(log_in, teacher, class_id, ask):
    other = await log_in()
    await other.erasing.propose_class(class_id)
    await other.erasing.confirm("4B")
    with refused("changed_elsewhere"):
        await ask(teacher)


async def test_the_files_are_the_classs_own(world, teacher, class_id):
    with refused("no_finished_games"):
        await teacher.files.finished_games(class_id)
    lesson = await world.lesson(*FOUR)
    await world.attend(lesson, "Ana Lopes")
    await lesson.seat_everyone()
    (own,), (guests, *_) = lesson.tables, await world.game("Zé", "Rui")
    for table in (own, guests):
        await play_turn(table)
        await table.impose(Stop())

    files = await teacher.files.view(class_id)
    assert files.latest_game == own.game_id
    (game,) = await teacher.files.finished_games(class_id)
    assert {each.name or each.bot for each in game.players} == {"Ana Lopes", Skill.MEDIUM}
    everyones = await teacher.files.finished_games()
    assert [each.id for each in everyones] == [guests.game_id, own.game_id]


async def test_a_class_has_a_name_that_needs_no_quotes(world, teacher):
    files = await teacher.files.view((await enrol(world, name="4.º C")).id)
    assert (files.class_name, files.class_word) == ("4.º C", "4C")


async def test_broken_boards_are_listed_beside_the_good_ones(world, teacher):
    (world.folder / "boards").mkdir()
    (world.folder / "boards" / "mau.toml").write_text("isto não é um tabuleiro")
    await teacher.boards.refresh()
    broken, *good = teacher.boards.rows()
    assert "pequeno" in [row.word for row in good]
    assert broken.fault.values["file"] == "mau.toml"
