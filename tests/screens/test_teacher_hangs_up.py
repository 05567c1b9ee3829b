from tests.screens.teaching import Room


async def test_a_screen_change_that_arrives_after_she_has_gone_is_no_crash(stage):
    teacher = (await Room.open(stage)).teacher
    await teacher.drop()
    assert not teacher.app.screen_stack
    teacher.app.on_descendant_focus()
