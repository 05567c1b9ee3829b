import json

import pytest

from dados_server.boards import Shelf
from dados_server.exports import documents
from dados_server.play.services import Services
from dados_server.presets import Preset
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.ssh.command_arguments import for_pupil
from dados_server.ssh.commands import run_command
from dados_server.store import classes, lessons
from dados_server.store.records import SchoolClass
from dados_server.store.threaded import Store
from tests.stored_school import EN, NAMES, OPENING, enrol, pdf_text, teach

BOARD = b'name = "Os pares"\ncolumns = 2\n[oval]\neuros = 2\nnumbers = [4, 6, 8]\n'


@pytest.fixture
def run(database, tmp_path):
    store = Store(database)
    school = School(Services(store), Shelf(tmp_path / "boards"))

    async def run(line, stdin=b""):
        async def read_stdin(limit):
            return stdin[: limit + 1]

        return await run_command(TeacherAccess(school, Teacher()), EN, line, read_stdin)

    with store:
        yield run


@pytest.fixture
def played(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))


async def test_importing_a_class(run, db):
    result = await run("import 4.º B", NAMES.encode("cp1252"))
    assert (result.status, result.stdout.decode().splitlines()[0]) == (0, "4.º B: 3 pupils")
    assert classes.pupils(db, classes.find_class(db, "4b").id)[1].name == "Tomé Valadão"


async def test_a_bad_list_changes_nothing(run, db):
    result = await run("import 4B", b"Eva\n" * 2**20)
    assert (result.status, result.stdout) == (1, b"")
    assert "2 MB" in result.stderr
    assert classes.all_classes(db) == []


@pytest.mark.slow
async def test_a_board_can_be_added_and_printed(run):
    assert (await run("board pares", BOARD)).status == 0
    assert "Os pares" in pdf_text((await run("print PARES")).stdout)


@pytest.mark.slow
async def test_a_presets_board_is_printed_with_its_rules_and_takes_no_name_of_hers(run):
    sheets = pdf_text(documents.blank_sheets(Preset.ANO4.setup, EN))
    assert pdf_text((await run("print ano4")).stdout) == sheets
    assert (await run("board ano4", BOARD)).status == 0
    assert "Os pares" in pdf_text((await run("print ano4")).stdout)
    assert (await run("board meu", BOARD.replace(b"Os pares", b"primos"))).status == 0
    assert "primos" in pdf_text((await run("print Primos")).stdout)


@pytest.mark.slow
async def test_a_classs_blank_sheets_have_its_board_and_rules(run, db):
    await run("import 4B", b"Eva Melo\nRui Reis\n")
    assert "Roll three dice" in pdf_text((await run("print class 4B")).stdout)
    setup = Setup(Shelf().load("pequeno"), Options(ops="+-", sides=10))
    lessons.remember_setup(db, classes.find_class(db, "4B").id, setup)
    db.commit()
    text = pdf_text((await run("print turma 4b")).stdout)
    assert "Pequeno" in text and "10-sided dice" in text
    assert "4B" in (await run("print class 9Z")).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("report 4B", b"\xef\xbb\xbfClass;"),
        ("REPORT 4 b XLSX", b"PK"),
        ("report '4.º B' pdf", b"%PDF"),
        ("report 4B --lang pt", b"\xef\xbb\xbfTurma;"),
        ("--lang=PT help", b"Comandos do professor"),
        ("print", b"%PDF"),
        ("print game 1", b"%PDF"),
        ("games 4B", b"     1  2026-10-0"),
        ("help", b"The teacher's commands"),
    ],
)
async def test_files_come_on_standard_output(run, played, line, start):
    result = await run(line)
    assert (result.status, result.stderr) == (0, "")
    assert result.stdout.startswith(start)


@pytest.mark.slow
@pytest.mark.parametrize(("line", "numbers"), [("export 4B", [1, 2, 3]), ("export 4B 2", [2])])
async def test_exporting(run, played, line, numbers):
    assert [each["number"] for each in json.loads((await run(line)).stdout)["pupils"]] == numbers


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("1 2", ("1.º ano", "2")),
        ("12", ("1.º/2.º ano", None)),
        ("1.º/2.º ano", ("1.º/2.º ano", None)),
        ("sala 2", ("Sala 2", None)),
        ("sala 3", ("Sala", "3")),
    ],
)
def test_a_class_and_a_number_are_not_taken_for_another_class(words, meant):
    known = [SchoolClass(*each) for each in enumerate(["1.º ano", "1.º/2.º ano", "Sala", "Sala 2"])]
    school_class, pupil = for_pupil(known, words.split(), "export")
    assert (school_class.name, pupil) == meant


@pytest.mark.parametrize("line", ["", "ls", "report", "report '4B", "import 4B < lista.csv"])
async def test_anything_else_gets_the_help(run, line):
    result = await run(line)
    assert (result.status, result.stdout) == (2, b"")
    assert "report 4B > dados-4B.csv" in result.stderr


async def test_no_command_takes_a_path(run, tmp_path):
    file = tmp_path / "outside.toml"
    file.write_bytes(BOARD)
    for line in (f"print {file}", "print ../outside", "board ../other"):
        result = await run(line, BOARD)
        assert (result.status, result.stdout) == (1, b"")
    assert list(tmp_path.rglob("*.toml")) == [file]


async def test_an_unknown_class_is_told_with_the_known_ones(run, played):
    assert (await run("report 5C")).stderr == "dados: There is no class 5C. The classes are: 4B.\n"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("report 4B doc", "The formats are: csv, xlsx, pdf."),
        ("report 4B doc --lang pt", "Os formatos são: csv, xlsx, pdf."),
        ("report 4B --lang fr", "type pt or en"),
        ("report 4B --lang", "type pt or en"),
    ],
)
async def test_an_unknown_format_or_language_is_told_with_the_known_ones(run, played, line, told):
    result = await run(line)
    assert (result.status, result.stdout) == (1, b"")
    assert told in result.stderr


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("report 4B pdf Ana", 'whole class, so "Ana" cannot'),
        ("report 4B Ana", '"Ana" is not a format, and a report covers the whole class'),
        ("report 4.º B Ana Lopes pdf", 'whole class, so "Ana Lopes" cannot'),
        ("report 4B --format pdf", "does not take --format"),
        ("report pdf 4B", "the class first"),
        ("report 4B pdf xlsx", "one format"),
        ("report pdf", "the class first"),
        ("report 5C pdf", "There is no class 5C."),
        ("games 4B Ana", 'whole class, so "Ana" cannot'),
        ("export 4B Ana", 'number, not "Ana"'),
        ("export 4B 2 json", 'number, not "2 json"'),
        ("export 5C 2", "There is no class 5C."),
        ("print game", "one game's number"),
        ("print game 1 pdf", "one game's number"),
        ("print pequeno pdf", 'board\'s name, so "pdf" cannot'),
        ("board remove pares", "board --remove NAME"),
        ("board --remove", "board --remove NAME"),
        ("board --remove classico", "comes with Dados"),
        ("board --remove pares", "no boards of its own"),
    ],
)
async def test_a_misplaced_word_gets_its_true_cause(run, played, line, told):
    result = await run(line)
    assert (result.status, result.stdout) == (1, b"")
    assert told in result.stderr


async def test_a_board_can_be_removed(run, tmp_path):
    await run("board Os Pares", BOARD)
    (tmp_path / "boards" / "broken.txt").write_text("?")
    assert "These can be removed: broken, Os Pares." in (await run("board --remove x")).stderr
    assert (await run("board --remove os pares")).stdout == b"Board removed: Os Pares.\n"
    assert (await run("board --remove broken.txt")).status == 0
    assert list((tmp_path / "boards").iterdir()) == []


async def test_removing_a_board_takes_no_path(run, tmp_path):
    await run("board pares", BOARD)
    (outside := tmp_path / "outside.toml").write_bytes(BOARD)
    for name in ("../outside", outside):
        assert (await run(f"board --remove {name}")).status == 1
    assert outside.exists()


@pytest.mark.parametrize("name", ["remove pares", "pares --remove", "list"])
async def test_any_words_still_name_a_new_board(run, tmp_path, name):
    assert (await run(f"board {name}", BOARD)).status == 0
    assert (tmp_path / "boards" / f"{name}.toml").read_bytes() == BOARD
