"""The commands on a teacher's screen: they work, and can be copied in one piece."""

import re

import pytest

from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.ssh.commands import run_command
from dados_server.store import classes, tournaments
from dados_server.tournament.model import System, Tournament
from tests.screens.teaching import chosen_line, teacher_at
from tests.stored_school import OPENING, PT, enrol, teach

pytestmark = pytest.mark.slow

BOARD = b'name = "Extra"\ncolumns = 3\n[circle]\neuros = 1\nnumbers = "1-9"\n'
LIST = "N.º;Nome\n1;Beatriz Quaresma\n2;Tomé Valadão\n".encode()
LONG_HOST = "dados.escola-basica-do-primeiro-ciclo.agrupamento-de-exemplo.edu.example"


async def teacher_after_a_lesson(stage, name="4B"):
    def fill(db):
        school_class, pupils = enrol(db, name=name)
        teach(db, school_class, (pupils[:2], OPENING))
        (lesson_id,) = db.execute("SELECT id FROM lessons").fetchone()
        tournament_id = tournaments.create(db, school_class.id, Tournament(System.SWISS))
        tournaments.add_round(db, tournament_id, lesson_id, (), None)

    await stage.store.write(fill)
    stage.school.address, stage.school.port = "dados.lan", 22
    return await teacher_at(stage)


async def test_every_command_works_and_no_file_overwrites_another(stage):
    teacher, written, read = await teacher_after_a_lesson(stage, "4.º C"), [], []
    await teacher.type("\n5")
    for _ in range(15):
        found = re.search(r"(?m)^ ssh professor@dados.lan (.*?)(?: ([<>]) (\S+))?$", teacher.text)
        command, arrow, file = found.groups()

        async def stdin(_, file=file):
            return BOARD if file == "extra.toml" else LIST

        result = await run_command(TeacherAccess(stage.school, Teacher()), PT, command, stdin)
        assert (command, result.status, result.stderr) == (command, 0, "")
        (written if arrow == ">" else read).append(file)
        await teacher.press("down")
    assert "export 4C" in teacher.text
    assert len(written) == len(set(written) - set(read)) == 9
    assert [each.name for each in await stage.store.read(classes.all_classes)] == ["4.º C"]


async def test_a_long_command_is_never_broken_and_is_sent_in_one_piece(stage):
    teacher = await teacher_after_a_lesson(stage, "Os Exploradores 4.º")
    stage.school.address, stage.school.port = LONG_HOST, 2222
    await teacher.type("\n5")
    assert "não cabe" in teacher.text and "ssh" not in teacher.text

    await teacher.press("enter")
    sent = b"".join(teacher._unread)
    name = "OSEXPLORADORES4"
    line = f"ssh -p 2222 professor@{LONG_HOST} report {name} xlsx > dados-{name}.xlsx"
    assert line.encode() in sent and f'cmd /c "{line}"'.encode() in sent
    assert f"{line[:80]}\n{line[80:]}\n" in teacher.text, "the terminal wraps it, with no padding"

    await teacher.press("ctrl+c", "escape")
    assert chosen_line(teacher) == "Relatório Guardar para o Excel"


async def test_in_the_other_language_a_command_asks_for_it(stage):
    teacher = await teacher_after_a_lesson(stage)
    await teacher.press("enter", "5", "f2")
    assert "ssh teacher@dados.lan report 4B xlsx --lang en > dados-4B.xlsx" in teacher.text


async def test_one_pupil_is_exported_by_number(stage):
    teacher = await teacher_after_a_lesson(stage)
    await teacher.press("enter", "8", "2", "down", "enter")
    assert "sobre Tomé Valadão" in teacher.text
    assert "export 4B 2 > dados-4B-2.json" in teacher.text


async def test_finished_games_and_broken_boards_are_listed(stage):
    teacher = await teacher_after_a_lesson(stage)
    await teacher.type("o3")
    assert chosen_line(teacher).endswith("4B Beatriz Quaresma e Tomé Valadão")
    assert "print game 1 > jogo-1.pdf" in teacher.text

    stage.folder.boards.mkdir(exist_ok=True)
    (stage.folder.boards / "mau.toml").write_text("isto não é um tabuleiro")
    await teacher.press("escape", "4", "down", "down")
    assert "mau.toml: não se percebe a linha 1" in teacher.text
    await teacher.press("down", "down", "enter", "4")
    assert "print pequeno > tabuleiro.pdf" in teacher.text
