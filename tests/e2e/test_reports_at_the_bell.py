"""Reports on teachers' screens keep nobody waiting, and their workers end with them."""

from contextlib import suppress

import psutil
import pytest

from tests.e2e.classroom import Classroom, lesson_code
from tests.stored_school import folder_with_a_lesson
from tests.terminal import wait_until


class Bell(Classroom):
    """A report's worker is frozen as it starts, which makes it as slow as a report can be."""

    def __init__(self, folder):
        super().__init__(folder_with_a_lesson(folder))
        self.frozen = []

    def class_menu(self):
        teacher = self.teacher()
        teacher.press("enter")
        teacher.wait_for("Relatório")
        return teacher

    def freeze_next_worker(self):
        def started():
            children = psutil.Process(self.server.process.pid).children()
            new = (each for each in children if each not in self.frozen)
            return next((each for each in new if "worker" in " ".join(each.cmdline())), None)

        worker = wait_until(started, lambda: self.server.log)
        worker.suspend()
        self.frozen.append(worker)
        return worker


@pytest.fixture
def bell(tmp_path):
    with Bell(tmp_path) as bell:
        yield bell
    for worker in bell.frozen:
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def test_six_reports_keep_no_pupil_or_teacher_waiting(bell):
    teachers = [bell.class_menu() for _ in range(6)]
    for teacher in teachers[:3]:
        teacher.press("2")
        bell.freeze_next_worker()
    for place, teacher in enumerate(teachers[3:], 1):
        teacher.press("2")
        teacher.wait_for(f"{place}.º na fila")

    seventh = bell.class_menu()
    seventh.press("1")
    pupil = bell.connect("aluno")
    pupil.wait_for("Como te chamas?")
    pupil.type(f"{lesson_code(seventh)}\r")
    pupil.wait_for("Beatriz Quaresma")

    teachers[0].press("escape")
    teachers[1].kill()
    for worker in bell.frozen[:2]:
        wait_until(lambda worker=worker: not worker.is_running(), lambda: bell.server.log)
    for teacher in teachers[3:]:
        teacher.wait_for("Toda a turma")

    assert bell.server.stop() == 0
    assert not bell.frozen[2].is_running()
    assert "Traceback" not in bell.server.log
