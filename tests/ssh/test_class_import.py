import pytest

from dados_server.i18n.translator import Language, Translator
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.store import classes
from tests.roster.writers import xlsx
from tests.sessions.teaching import Classroom

pytestmark = pytest.mark.slow

TWO_COLUMNS = "Ana Paz;Rosa Paz\nRui Sá;Vera Sá"


async def run(world, line, data):
    async def read_stdin(_):
        return data.encode() if isinstance(data, str) else data

    access = TeacherAccess(world.school, Teacher())
    return await run_command(access, Translator(Language.EN), line, read_stdin)


async def test_a_doubt_names_the_option_that_settles_it(world):
    refused = await run(world, "import 4B", TWO_COLUMNS)
    assert (refused.status, refused.stdout) == (1, b"")
    assert "A (Ana Paz) or B (Rosa Paz). Choose with --column" in refused.stderr
    done = await run(world, "import 4B --column=b", TWO_COLUMNS)
    assert b"Added: Rosa Paz and Vera S" in done.stdout


async def test_names_and_values_may_have_lost_their_quotes(world):
    data = xlsx(sheets={"Tarde": "Ivo Paz", "De manhã": f"Quem vem;Com quem\n{TWO_COLUMNS}"})
    done = await run(world, "import --dry-run 4.º B --sheet De manhã --column Quem vem", data)
    assert done.stdout.decode().startswith("4.º B: 2 pupils\nAdded: Ana Paz and Rui Sá.")
    assert await world.disk.read(classes.all_classes) == []


@pytest.mark.parametrize("line", ["4B --dryrun", "4B --sheet", "--dry-run", "4B –dry-run"])
async def test_a_mistyped_option_never_becomes_part_of_a_name(world, line):
    refused = await run(world, f"import {line}", "Eva Luz")
    assert refused.status == 1 and "--column C" in refused.stderr
    assert await world.disk.read(classes.all_classes) == []


async def test_a_large_removal_during_a_lesson_works_and_says_so(world):
    room = await Classroom.open(world, absent=1)
    done = await run(world, "import 4B", "Ana Lopes")
    assert done.status == 0
    assert done.stdout.decode().splitlines()[2:] == [
        "Careful: this list takes 3 of the class's 4 pupils off it. "
        "Importing the old list brings them back.",
        "Careful: 4B is having a lesson now. Nobody who is present loses their place.",
        "Off the list, but in the lesson until it ends: Bruno Reis and Carla Dias.",
    ]
    await room.teacher.close()
