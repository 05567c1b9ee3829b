import pytest

from tests.screens.teaching import teacher_with_a_class

pytestmark = pytest.mark.slow


async def test_the_teacher_sees_where_tablets_come_in(stage):
    stage.school.address, stage.school.web_address = "192.168.10.100", "http://192.168.10.100:8080"
    teacher = await teacher_with_a_class(stage)
    assert "http://192.168.10.100:8080" in teacher.text
    await teacher.press("enter", "enter")
    assert "ssh -p 2222 192.168.10.100  ou  http://192.168.10.100:8080" in teacher.text
