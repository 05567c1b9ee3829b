import asyncio
from dataclasses import replace

import pytest

from dados_server.boards.wishes import Topic, Wish
from dados_server.rules.board import Shape
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.store import lessons
from tests.sessions.teaching import Classroom, enrol, log_in
from tests.world import play_out, refused, until


async def make(teacher, name="Pares", numbers="1-20"):
    await teacher.editor.start_blank()
    await teacher.editor.type("name", name)
    await teacher.editor.type("oval.numbers", numbers)
    await teacher.editor.save()
    return next(row for row in teacher.boards.rows() if row.board.name == name)


async def change(teacher, row, field="oval.euros", text="9"):
    await teacher.editor.edit(row.id)
    await teacher.editor.type(field, text)


async def class_playing_on(world, board, name="4B", **options):
    school_class = await enrol(world, name=name)
    await world.disk.write(
        lessons.remember_setup, school_class.id, Setup(board, Options(**options))
    )
    return school_class


async def test_what_is_missing_is_a_mistake_only_once_she_asks_to_save(world):
    editor = (await log_in(world)).editor
    await editor.start_blank()
    assert (editor.view().mistakes, editor.view().is_unsaved) == ({}, False)
    with refused("editor_has_mistakes"):
        await editor.save()
    assert list(editor.view().mistakes) == ["name", "circle.numbers"]


async def test_a_name_that_is_taken_is_a_mistake_of_its_field(world):
    editor = (await log_in(world)).editor
    await editor.start_from(world.school.shelf.load("pequeno"), "pequeno")
    assert editor.view().mistakes["name"].code == "problem.editor_name_taken"


async def test_a_shipped_board_is_only_copied(world):
    teacher = await log_in(world)
    with refused("editor_comes_with_dados"):
        await teacher.editor.edit("classico")
    with refused("editor_comes_with_dados"):
        await teacher.boards.rename("classico", "Meu")
    with refused("board_comes_with_dados"):
        await teacher.boards.remove("classico")


async def test_a_pick_loses_nothing_of_a_list_with_a_mistake(world):
    editor = (await log_in(world)).editor
    await editor.start_blank()
    await editor.type("oval.numbers", "1, dois, 3")
    with refused("editor_cannot_pick"):
        await editor.pick(Shape.OVAL, 4)
    assert editor.view().texts["oval.numbers"] == "1, dois, 3"


async def test_unsaved_work_outlives_its_connection_until_it_is_saved(world):
    first = await log_in(world)
    await change(first, await make(first), "oval.numbers", "1-20, 3")
    second = await log_in(world)  # The first connection is not known to be dead yet.
    (kept,) = second.editor.unsaved()
    await first.close()
    await second.editor.resume(kept.id)
    assert second.editor.view().texts["oval.numbers"] == "1-20, 3"
    await second.editor.type("oval.numbers", "1-20, 30")
    await second.editor.save()
    assert (second.editor.view(), second.editor.unsaved()) == (None, ())
    assert 30 in world.school.shelf.load("pares").by_number


async def test_only_the_ten_newest_drafts_are_kept(world):
    editor = (await log_in(world)).editor
    for number in range(12):
        await editor.start_blank()
        await editor.type("name", str(number))
    assert [row.board.name for row in editor.unsaved()] == [str(n) for n in range(11, 1, -1)]


async def test_when_two_teachers_change_one_board_both_versions_can_be_kept(world):
    one, other = await log_in(world), await log_in(world)
    row = await make(one)
    await change(one, row, text="7")
    await change(other, row, text="8")
    await one.editor.save()
    with refused("editor_changed_meanwhile"):
        await other.editor.save()
    await other.editor.keep_both()
    await other.editor.type("name", "Pares 2")
    await other.editor.save()
    load = world.school.shelf.load
    assert [load(name).prices[Shape.OVAL] for name in ("Pares", "Pares 2")] == [7, 8]


async def test_a_board_that_changed_since_she_saw_it_is_not_removed_or_renamed(world):
    one, other = await log_in(world), await log_in(world)
    row = await make(one)
    await change(other, row)
    await other.editor.save()
    with refused("editor_changed_meanwhile"):
        await one.boards.remove(row.id)
    with refused("editor_changed_meanwhile"):
        await one.boards.rename(row.id, "Outro")


async def test_games_keep_their_board_and_the_lessons_next_games_get_the_new_one(world):
    room = await Classroom.open(world, seated=False)
    teacher, row = room.teacher, await make(room.teacher)
    await teacher.lesson.change_rules(room.id, Setup(row.board, Options(rounds=2)))
    await teacher.lesson.seat_those_not_playing(room.id)
    finished, running = room.lesson.tables
    await play_out(finished)

    await change(teacher, row)
    await teacher.editor.save()
    edited = world.school.shelf.load("pares")
    await teacher.boards.remove(row.id)

    assert running.game.board == row.board != edited
    await play_out(running)
    assert [world.stored(table).board for table in (finished, running)] == [row.board] * 2
    await teacher.lesson.make_new_pairs(room.id)
    assert {table.setup for table in room.lesson.tables if table.running} == {
        Setup(edited, Options(rounds=2))
    }


async def test_a_classs_next_lesson_follows_an_edit_and_a_new_name(world):
    row = await make(await log_in(world))
    ours = await class_playing_on(world, row.board, rounds=3)
    others = await class_playing_on(world, world.school.shelf.load("pequeno"), "2A")
    teacher = await log_in(world)
    await change(teacher, row)
    await teacher.editor.save()
    await teacher.boards.rename(row.id, "Outro")
    assert teacher.boards.last_saved().classes == ("4B",)

    await world.restart()
    teacher = await log_in(world)
    await teacher.lesson.start(ours.id)
    setup = teacher.view().lesson.setup
    assert (setup.board.name, setup.board.prices, setup.options.rounds) == (
        *("Outro", {Shape.OVAL: 9}, 3),
    )
    assert world.disk.look(lessons.remembered_setup, others.id).board.name == "Pequeno"


async def test_a_class_on_a_shipped_board_does_not_follow_a_file_of_the_same_name(world):
    shelf = world.school.shelf
    shelf.add("meu", b'name = "Pequeno"\ncolumns = 3\n[oval]\neuros = 1\nnumbers = "1-9"')
    school_class = await class_playing_on(world, shelf.load("pequeno"))
    teacher = await log_in(world)
    await teacher.editor.edit("meu.toml")
    await teacher.editor.type("oval.euros", "2")
    await teacher.editor.save()
    assert world.disk.look(lessons.remembered_setup, school_class.id).board == shelf.load("pequeno")


async def test_she_is_told_when_the_board_is_saved_but_its_class_could_not_be_changed(world):
    row = await make(await log_in(world))
    await class_playing_on(world, row.board)
    teacher = await log_in(world)
    await change(teacher, row)
    world.disk.full = True
    with refused("editor_classes_not_changed"):
        await teacher.editor.save()
    assert not teacher.editor.view().is_unsaved
    assert world.school.shelf.load("pares").prices == {Shape.OVAL: 9}


async def test_the_checks_assume_the_classs_rules_and_change_none(world):
    board = world.school.shelf.load("classico")
    school_class = await class_playing_on(world, board, sides=10)
    checks = (await log_in(world)).board_checks
    await checks.assume_class(None)
    assert len(checks.rules().out_of_reach(board)) == 35
    await checks.assume_class(school_class.id)
    assert checks.rules().class_name == "4B"
    assert 49 not in checks.rules().out_of_reach(board)

    await checks.assume(replace(checks.rules().options, sides=6, ops="+"))
    assert checks.rules().out_of_reach(board) == [1, 2, *range(19, 91)]
    assert checks.rules().class_name is None
    assert world.disk.look(lessons.remembered_setup, school_class.id).options.sides == 10


@pytest.mark.slow
async def test_a_simulation_plays_by_the_classs_rules(world):
    row = await make(await log_in(world), numbers="43, 46, 216")
    school_class = await class_playing_on(world, row.board, rounds=4)
    checks = (await log_in(world)).board_checks
    await checks.assume_class(school_class.id)
    trial = await checks.simulate(row.board)
    assert (trial.turns, trial.has_many_passes) == (8, True)


@pytest.mark.slow
async def test_hanging_up_stops_a_simulation(world):
    teacher, queue = await log_in(world), world.school.services.workers._queue
    wish = asyncio.create_task(teacher.board_checks.grant(Wish(Topic.EVEN), "Pares"))
    await until(lambda: queue)
    await teacher.close()
    with pytest.raises(asyncio.CancelledError):
        await wish
    assert not queue
