"""Reports on teachers' screens keep nobody waiting, and their workers end with them."""

import pytest

from tests.e2e.classroom import Classroom, lesson_code
from tests.terminal import wait_until
from tests.workers.freezer import Freezer


@pytest.fixture
def freezer(tmp_path):
    with Freezer(tmp_path) as freezer:
        yield freezer


@pytest.fixture
def room(tmp_path, freezer):
    with Classroom(tmp_path, program=freezer.program) as room:
        yield room


def class_menu(room):
    teacher = room.teacher()
    teacher.press("enter")
    teacher.wait_for("Relatório")
    return teacher


def test_six_reports_keep_no_pupil_or_teacher_waiting(room, freezer):
    teachers = [class_menu(room) for _ in range(6)]
    for teacher in teachers[:3]:
        teacher.press("2")
        freezer.wait_for_next(room.server)
    freezer.let_later_workers_run()
    for place, teacher in enumerate(teachers[3:], 1):
        teacher.press("2")
        teacher.wait_for(f"{place}.º na fila")

    seventh = class_menu(room)
    seventh.press("1")
    pupil = room.connect("aluno")
    pupil.wait_for("Como te chamas?")
    pupil.type(f"{lesson_code(seventh)}\r")
    pupil.wait_for("Beatriz Quaresma")

    teachers[0].press("escape")
    teachers[1].kill()
    for worker in freezer.frozen[:2]:
        wait_until(lambda worker=worker: not worker.is_running(), lambda: room.server.log)
    for teacher in teachers[3:]:
        teacher.wait_for("Toda a turma")

    assert room.server.stop() == 0
    assert not freezer.frozen[2].is_running()
    assert "Traceback" not in room.server.log
