"""Importing through the teacher's session, and what an import does to a running lesson."""

import pytest

from dados_server.problem import Problem
from dados_server.store import classes
from tests.sessions.teaching import FOUR, Classroom, enrol, log_in

pytestmark = pytest.mark.slow


async def read(teacher, names, name="4B"):
    await teacher.imports.read(await teacher.imports.class_called(name), "\n".join(names).encode())
    return teacher.imports.view()


async def test_nothing_is_stored_until_she_saves_and_no_full_name_is_kept_after(world):
    teacher = await log_in(world)
    await read(teacher, ["Ana Sofia Lopes", "Rui Sá (transferido)"])
    await teacher.imports.set_row(1, True)
    assert await world.disk.read(classes.all_classes) == []
    saved = teacher.classes.view(await teacher.imports.save())
    assert [pupil.name for pupil in saved.pupils] == ["Ana Lopes", "Rui Sá"]
    assert teacher.imports.view() is None
    with pytest.raises(Problem, match="import_gone"):
        await teacher.imports.save()
    await teacher.close()


async def test_a_name_that_she_corrects_settles_its_doubt_and_is_saved_as_typed(world):
    teacher = await log_in(world)
    imports = teacher.imports
    view = await read(teacher, ["Ana Lopes", "Jo\ufffdo Sá", "Maria João Reis"])
    assert view.doubt.code == "roster_lost_letters"
    with pytest.raises(Problem, match="name_needs_letter"):
        await imports.rename_row(1, " ")
    await imports.rename_row(1, "ana lopes")
    assert imports.view().doubt.code == "roster_name_twice"
    await imports.rename_row(1, "João Sá")
    await imports.rename_row(2, "Maria João Reis")
    await imports.choose_name("4C")
    saved = teacher.classes.view(await imports.save())
    assert [pupil.name for pupil in saved.pupils] == ["Ana Lopes", "João Sá", "Maria João Reis"]
    await teacher.close()


async def test_a_corrected_name_finds_the_pupil_who_has_it(world):
    await enrol(world)
    teacher = await log_in(world)
    await read(teacher, [*FOUR[1:], "Anna Lpoes"])
    await teacher.imports.rename_row(3, FOUR[0])
    assert not teacher.imports.view().summary.added
    await teacher.close()


async def test_a_doubt_and_a_missing_confirmation_both_stop_the_save(world):
    await enrol(world)
    teacher = await log_in(world)
    await read(teacher, ["1 Eva Luz", "1 Rui Sá"])
    with pytest.raises(Problem, match="roster_number_twice"):
        await teacher.imports.save(confirmed=True)
    await teacher.imports.set_row(1, False)
    with pytest.raises(Problem, match="import_not_confirmed"):
        await teacher.imports.save()
    await teacher.close()


async def test_a_lesson_that_starts_during_the_preview_is_shown_before_saving(world):
    school_class, teacher = await enrol(world), await log_in(world)
    assert not (await read(teacher, FOUR[:3])).needs_confirming
    await world.school.start_lesson(school_class)
    with pytest.raises(Problem, match="import_changed"):
        await teacher.imports.save()
    assert teacher.imports.view().needs_confirming
    assert len(await world.disk.read(classes.pupils, school_class.id)) == 4
    await teacher.close()


async def test_a_list_follows_a_class_that_is_renamed_meanwhile(world):
    school_class, teacher = await enrol(world), await log_in(world)
    await read(teacher, FOUR)
    await teacher.classes.rename(school_class.id, "5B")
    assert await teacher.imports.save() == school_class.id
    await teacher.close()


@pytest.mark.parametrize("seated", [True, False])
@pytest.mark.parametrize("restart", [True, False])
async def test_whoever_is_present_can_come_back_after_an_import_from_outside(
    world, seated, restart
):
    room = await Classroom.open(world, absent=1, seated=seated, address="127.0.0.9")
    await room.teacher.close()
    await enrol(world, ["Eva Melo"])
    await world.school.disconnect(room.clients["Ana Lopes"])
    if restart:
        await world.restart()
    (lesson,) = world.school.lessons.values()
    await lesson.reread_class()
    assert [pupil.name for pupil in lesson.roll_call] == ["Eva Melo", *FOUR[:3]]
    assert "Ana Lopes" in [pupil.name for pupil in lesson.names_on_offer]
    assert bool(lesson.game_of(lesson.named("Ana Lopes"))) == seated

    await world.school.end_lesson(lesson)
    next_lesson = await world.school.start_lesson(lesson.record.school_class)
    assert [pupil.name for pupil in next_lesson.roll_call] == ["Eva Melo"]
