"""What people see when the database goes missing."""

from functools import partial

import pytest

from dados_server.accounts.teacher import Teacher
from dados_server.classroom import class_directory
from dados_server.sessions.teacher.session import TeacherSession
from dados_tui.screens.teacher.app import TeacherApp
from tests.screens.stage import until

pytestmark = pytest.mark.slow


async def test_the_pupil_is_refused_and_an_idle_teacher_is_told(stage, monkeypatch, tmp_path):
    monkeypatch.setattr(class_directory, "_POLL_SECONDS", 0.01)
    ana, _ = await stage.game()
    teacher = await stage.connect(TeacherApp, partial(TeacherSession, teacher=Teacher()))
    stage.folder.database.rename(tmp_path / "elsewhere")
    await teacher.sees("base de dados apagada ou trocada. Chame o apoio técnico.")
    await ana.press("space")
    await ana.sees("Não posso guardar: a base de dados foi apagada ou trocada.")
    assert stage.table.game.turn.dice is None

    (tmp_path / "elsewhere").rename(stage.folder.database)
    await until(lambda: "apoio técnico" not in teacher.text)
    await ana.press("space")
    await until(lambda: stage.table.game.turn.dice)
