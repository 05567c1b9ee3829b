"""A lesson that is prepared before the bell, and what the class then does to the plan."""

import pytest

from dados_server.presets import Preset
from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.session import PupilSession
from dados_server.store import classes
from tests.sessions.teaching import enrol, log_in
from tests.world import refused

NAMES = ["Ana", "Bruno", "Carla", "Duarte", "Eva", "Filipe"]
ANA, BRUNO, CARLA, DUARTE, EVA, FILIPE = range(1, 7)
CLASS = 1


@pytest.fixture
async def teacher(world):
    await enrol(world, NAMES)
    return await log_in(world)


async def in_three_pairs(teacher):
    for pair in ((ANA, FILIPE), (BRUNO, EVA), (CARLA, DUARTE)):
        await teacher.preparing.pair(CLASS, *pair)


async def prepared(teacher):
    view = await teacher.preparing.view(CLASS)
    return ["".join(pupil.name[0] for pupil in table) for table in view.tables]


async def gather(world, teacher, keyboards=NAMES):
    await teacher.lesson.start(CLASS)
    (lesson,) = world.school.lessons.values()
    for names in keyboards:
        await world.attend(lesson, *names.split("+"))
    return lesson


async def start(world, teacher, keyboards=NAMES):
    lesson = await gather(world, teacher, keyboards)
    await teacher.lesson.seat_those_not_playing(lesson.record.id)
    return lesson


def seating(lesson):
    running = (table for table in lesson.tables if table.running)
    return sorted("".join(sorted(each.name[0] for each in table.people)) for table in running)


async def test_rules_and_pairs_chosen_before_the_bell_outlive_a_restart(world, teacher):
    setup = next(iter(Preset)).setup
    await teacher.preparing.change_rules(CLASS, setup)
    await in_three_pairs(teacher)
    assert not world.school.lessons
    await world.restart()
    lesson = await start(world, await log_in(world))
    assert seating(lesson) == ["AF", "BE", "CD"]
    assert {table.setup for table in lesson.tables} == {setup}


async def test_she_can_prepare_while_the_class_gathers(world, teacher):
    lesson = await gather(world, teacher)
    await in_three_pairs(teacher)
    await teacher.preparing.change_rules(CLASS, world.setup(rounds=5))
    assert teacher.view().lesson.prepared
    await teacher.lesson.seat_those_not_playing(lesson.record.id)
    assert seating(lesson) == ["AF", "BE", "CD"]
    assert lesson.tables[0].game.options.rounds == 5


async def test_changing_one_pair_gives_those_left_behind_each_other(teacher):
    await in_three_pairs(teacher)
    await teacher.preparing.pair(CLASS, ANA, BRUNO)
    assert await prepared(teacher) == ["AB", "CD", "EF"]
    await teacher.preparing.join(CLASS, EVA, ANA)
    assert await prepared(teacher) == ["ABE", "CD"]
    await teacher.preparing.unpair(CLASS, BRUNO)
    await teacher.preparing.suggest(CLASS, keep_pairs=True)
    assert await prepared(teacher) == ["AE", "BF", "CD"]
    await teacher.preparing.clear(CLASS)
    assert await prepared(teacher) == []


@pytest.mark.parametrize("by_accuracy", [False, True])
async def test_a_suggestion_leaves_out_the_absent_and_keeps_two_apart(teacher, by_accuracy):
    await teacher.preparing.set_absent(CLASS, EVA, True)
    await teacher.preparing.set_apart(CLASS, ANA, BRUNO, True)
    for _ in range(10):
        await teacher.preparing.suggest(CLASS, by_accuracy)
        tables = await prepared(teacher)
        assert sorted("".join(tables)) == list("ABCDF")
        assert not any("AB" in table for table in tables)


async def test_a_refusal_changes_nothing(world, teacher):
    await in_three_pairs(teacher)
    await teacher.preparing.join(CLASS, BRUNO, CARLA)
    await teacher.preparing.set_apart(CLASS, EVA, FILIPE, True)
    (stranger,) = world.disk.look(classes.pupils, (await enrol(world, ["Zé"], "3A")).id)
    before = await teacher.preparing.view(CLASS)
    for code, intent, one, other in [
        ("prepared_table_full", teacher.preparing.join, EVA, CARLA),
        ("kept_apart", teacher.preparing.join, EVA, ANA),
        ("kept_apart", teacher.preparing.pair, FILIPE, EVA),
        ("same_pupil_twice", teacher.preparing.pair, ANA, ANA),
        ("changed_elsewhere", teacher.preparing.pair, ANA, stranger.id),
    ]:
        with refused(code):
            await intent(CLASS, one, other)
    assert await teacher.preparing.view(CLASS) == before


@pytest.mark.parametrize(
    ("keyboards", "tables"),
    [
        ("Ana Bruno Carla Duarte", ["AB", "CD"]),
        ("Ana+Bruno Carla Duarte Eva Filipe", ["AB", "CD", "EF"]),
        ("Ana+Filipe Bruno Carla Duarte Eva", ["AF", "BE", "CD"]),
        ("Ana Filipe Carla", ["ACF"]),
    ],
)
async def test_absentees_and_shared_keyboards_spoil_no_other_pair(
    world, teacher, keyboards, tables
):
    await in_three_pairs(teacher)
    assert seating(await start(world, teacher, keyboards.split())) == tables


async def test_she_does_not_wait_for_the_absent_but_one_who_turns_up_plays(world, teacher):
    await in_three_pairs(teacher)
    await teacher.preparing.set_absent(CLASS, FILIPE, True)
    lesson = await gather(world, teacher, NAMES[:4])
    assert teacher.view().lesson.expected == ["Eva"]
    await world.attend(lesson, "Eva")
    await world.attend(lesson, "Filipe")
    await teacher.lesson.seat_those_not_playing(lesson.record.id)
    assert seating(lesson) == ["AF", "BE", "CD"]


async def test_latecomers_get_their_prepared_partners_even_after_a_restart(world, teacher):
    await in_three_pairs(teacher)
    lesson = await start(world, teacher, ["Carla", "Duarte"])
    await lesson.set_paused(True)
    await world.restart()
    (lesson,) = world.school.lessons.values()
    for name in ("Ana", "Bruno", "Eva", "Filipe"):
        await world.attend(lesson, name)
    await lesson.set_paused(False)
    assert seating(lesson) == ["AF", "BE", "CD"]


async def test_starting_too_early_does_not_lose_the_pairs(world, teacher):
    await in_three_pairs(teacher)
    lesson = await start(world, teacher, ["Ana", "Bruno"])
    for name in NAMES[2:]:
        await world.attend(lesson, name)
    await teacher.lesson.make_new_pairs(lesson.record.id, as_prepared=True)
    assert seating(lesson) == ["AF", "BE", "CD"]


async def test_pairs_are_for_one_lesson_and_a_false_start_does_not_use_them_up(world, teacher):
    await in_three_pairs(teacher)
    await teacher.lesson.end((await gather(world, teacher)).record.id)
    lesson = await start(world, teacher)
    assert seating(lesson) == ["AF", "BE", "CD"]
    assert await prepared(teacher) == []
    await teacher.preparing.pair(CLASS, ANA, BRUNO)
    await teacher.lesson.end(lesson.record.id)
    assert await prepared(teacher) == ["AB"]
    assert world.disk.look(lambda db: db.execute("SELECT * FROM preparations").fetchall())[2:] == []


async def test_two_stay_apart_in_every_new_pairing_of_every_lesson(world, teacher):
    await teacher.preparing.pair(CLASS, ANA, BRUNO)
    await teacher.preparing.set_apart(CLASS, ANA, BRUNO, True)
    for _ in range(2):
        lesson = await start(world, teacher, NAMES[:4])
        for attempt in range(8):
            assert seating(lesson) in (["AC", "BD"], ["AD", "BC"])
            await teacher.lesson.make_new_pairs(lesson.record.id, by_accuracy=attempt > 5)
        await teacher.lesson.end(lesson.record.id)


@pytest.mark.parametrize(("apart", "tables"), [(True, ["B"]), (False, ["AB"])])
async def test_a_latecomer_is_not_seated_with_someone_kept_apart(world, teacher, apart, tables):
    await teacher.preparing.set_apart(CLASS, ANA, BRUNO, True)
    lesson = await start(world, teacher, ["Ana"])
    await teacher.preparing.set_apart(CLASS, BRUNO, ANA, apart)
    await teacher.tables.stop_game(lesson.tables[0].game_id)
    await world.attend(lesson, "Bruno")
    assert seating(lesson) == tables


async def test_pupils_and_the_projector_see_nothing_of_it(world, teacher):
    lesson = await gather(world, teacher, ["Bruno"])
    pupil = PupilSession(world.school, await world.attend(lesson, "Ana"))
    projector = ProjectorSession(world.school, world.connect())
    await projector.follow_lesson(lesson.record.code)
    before = pupil.view(), projector.view()
    await in_three_pairs(teacher)
    await teacher.preparing.set_apart(CLASS, ANA, BRUNO, True)
    await teacher.preparing.set_absent(CLASS, EVA, True)
    assert (pupil.view(), projector.view()) == before


async def test_a_pupil_taken_off_the_list_leaves_their_partner_unpaired(teacher):
    await in_three_pairs(teacher)
    await teacher.classes.unlist_pupil(FILIPE)
    view = await teacher.preparing.view(CLASS)
    assert [pupil.name for pupil in view.unpaired] == ["Ana"]
