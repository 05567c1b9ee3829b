import pytest

from tests.ssh.lab import PASSWORD, until


@pytest.mark.parametrize("how", ["closes the channel", "closes the connection", "vanishes"])
async def test_a_command_stops_when_its_asker_hangs_up(lab, how):
    connection = await lab.connect("professor", password=PASSWORD)
    process = await connection.create_process("hang")
    await until(lambda: lab.listener._context.tasks)
    [command] = lab.listener._context.tasks
    process.stdin.write_eof()
    await (await lab.join()).is_served()
    assert not command.done(), "the end of its input is no hang-up"
    {"closes the channel": process.close, "vanishes": connection.abort}.get(how, connection.close)()
    await until(command.cancelled)
