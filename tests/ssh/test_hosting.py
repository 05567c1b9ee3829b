"""What the host does around a teacher's command."""

from dados_server.accounts.teacher import Teacher
from dados_server.i18n.translator import Language
from dados_server.problem import Problem
from dados_tui.cli.hosting import Host


async def test_a_commands_result_is_kept_when_the_class_lists_cannot_be_read(world, monkeypatch):
    async def unreadable(*_):
        raise Problem("cannot_save")

    await world.lesson("Ana Sá", "Rui Reis")
    monkeypatch.setattr(world.disk, "read", unreadable)
    result = await Host(world.school, Language.EN).run_command(Teacher(), "help", unreadable)
    assert result.status == 0 and b"report" in result.stdout
