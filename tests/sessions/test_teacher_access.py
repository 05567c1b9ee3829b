"""`TeacherAccess.may_touch` is the one question: a no there closes every way to a class."""

import pytest

from dados_server.problem import Problem
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.store import accounts, classes
from tests.sessions.teaching import log_in
from tests.stored_school import EN, OPENING, enrol, teach

pytestmark = pytest.mark.slow

EVA = Teacher(1, "eva")
OTHERS = 1  # The id of a colleague's class, 4B, and also of its first pupil and its game.


@pytest.fixture(autouse=True)
async def two_classes(world):
    def fill(db):
        school_class, pupils = enrol(db)
        teach(db, school_class, (pupils[:2], OPENING))
        accounts.set_owner(db, enrol(db, "Eva Luz", "1A")[0].id, accounts.add(db, "eva", ""))

    await world.disk.write(fill)


async def run(world, line, stdin=b"Rui Lopes\n"):
    async def read_stdin(_):
        return stdin

    return await run_command(TeacherAccess(world.school, EVA), EN, line, read_stdin)


@pytest.mark.parametrize(
    "line",
    [
        *("report 4B", "report 4B pdf", "export 4B", "export 4B 1"),
        *("games 4B", "print game 1", "print game last"),
        pytest.param("import 4.º B", marks=pytest.mark.slow),
    ],
)
async def test_no_command_reaches_a_colleagues_class(world, line):
    result = await run(world, line)
    assert (result.status, result.stdout) == (1, b"")
    assert len(world.disk.look(classes.pupils, OTHERS)) == 3


async def test_her_own_class_is_reached_and_is_the_only_one_named(world):
    assert (await run(world, "games 1A")).status == 0
    assert "4B" not in (await run(world, "games 9Z")).stderr


@pytest.mark.parametrize(
    "ask",
    [
        lambda teacher: teacher.lesson.start(OTHERS),
        lambda teacher: teacher.classes.add_pupil(OTHERS, "Eva Melo"),
        lambda teacher: teacher.classes.rename(OTHERS, "5B"),
        lambda teacher: teacher.classes.rename_pupil(OTHERS, "Eva Melo"),
        lambda teacher: teacher.classes.unlist_pupil(OTHERS),
        lambda teacher: teacher.classes.set_level(OTHERS, None),
        lambda teacher: teacher.classes.former_pupils(OTHERS),
        lambda teacher: teacher.imports.class_called("4b"),
        lambda teacher: teacher.reports.make(OTHERS),
        lambda teacher: teacher.files.view(OTHERS),
        lambda teacher: teacher.files.finished_games(),
        lambda teacher: teacher.erasing.propose_class(OTHERS),
        lambda teacher: teacher.erasing.propose_pupil(OTHERS),
        lambda teacher: teacher.erasing.propose_before("2026-01-01"),
    ],
)
async def test_no_part_of_her_session_reaches_it(world, ask):
    teacher = await log_in(world, EVA)
    assert teacher.classes.view(OTHERS) is None
    with pytest.raises(
        Problem, match=r"changed_elsewhere|of_colleague|only_the_school|no_finished_games"
    ):
        await ask(teacher)
    await teacher.close()


@pytest.mark.parametrize("line", ["board meu", "board --remove meu"])
async def test_the_schools_boards_are_not_changed_by_a_command(world, line):
    board = b'name = "Meu"\ncolumns = 2\n[oval]\neuros = 2\nnumbers = [4, 6]\n'
    world.school.shelf.add("meu", board)
    before = world.school.shelf.scan().boards
    assert (await run(world, line, stdin=board)).status == 1
    assert world.school.shelf.scan().boards == before
