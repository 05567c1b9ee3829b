import asyncio
import threading

import asyncssh
import pytest
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import Boolean, String

from dados_server.accounts import passwords
from dados_server.accounts.passwords import SchoolPassword
from dados_server.ssh import channel_handler, password
from tests.ssh.lab import PASSWORD, Client, say, until
from tests.ssh.toy import SECRET


@pytest.fixture
async def teacher(lab):
    return await lab.connect("professor", password=PASSWORD)


@pytest.mark.parametrize(
    ("user", "role"),
    [
        *[
            (user, "pupil")
            for user in ["root", "João", "ESCOLA\\aluno 7", "professor2", "x" * 2000]
        ],
        *[(user, "projector") for user in ["projetor", "Projector"]],
    ],
    ids=lambda value: value[:12],
)
async def test_anyone_but_the_teacher_gets_in_with_no_password(lab, user, role):
    await (await lab.join(user)).sees(f"toy {role}")


@pytest.mark.parametrize("name", [b"", b"Jo\xe3o", "ｐrofessor".encode(), b"a\nb"])
async def test_names_that_ssh_itself_would_refuse_are_pupils(lab, monkeypatch, name):
    send = asyncssh.SSHClientConnection.send_packet

    def renamed(connection, kind, *fields, **options):
        if kind == MSG_USERAUTH_REQUEST:
            fields = [field.replace(String("aluno"), String(name)) for field in fields]
        send(connection, kind, *fields, **options)

    monkeypatch.setattr(asyncssh.SSHClientConnection, "send_packet", renamed)
    await (await lab.join()).sees("toy pupil")


@pytest.mark.slow
@pytest.mark.parametrize("user", ["professor", "PROFESSORA", "Teacher"])
async def test_the_teacher_needs_the_password(lab, caplog, user):
    caplog.set_level("INFO", "dados_server")
    for wrong in (None, "um palpite"):
        with pytest.raises(asyncssh.PermissionDenied):
            await lab.join(user, password=wrong)
    await (await lab.join(user, password=PASSWORD)).sees("toy teacher")
    assert "wrong-password id=2" in caplog.text
    assert "palpite" not in caplog.text and PASSWORD not in caplog.text


async def test_changing_name_half_way_does_not_make_a_teacher(lab, monkeypatch):
    send = asyncssh.SSHClientConnection.send_packet

    def as_teacher_first(connection, kind, *fields, **options):
        if kind == MSG_USERAUTH_REQUEST:
            request = [String(each) for each in ("professor", "ssh-connection", "password")]
            send(connection, kind, *request, Boolean(False), String("um palpite"))
        send(connection, kind, *fields, **options)

    monkeypatch.setattr(asyncssh.SSHClientConnection, "send_packet", as_teacher_first)
    await (await lab.join()).sees("toy pupil")


async def test_a_listed_key_lets_the_teacher_in(lab, folder):
    listed, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    text = f"# Rita's laptop\r\nnonsense\r\n{listed.export_public_key().decode().strip()}\r\n"
    (folder.path / "teacher_keys").write_text(text, encoding="utf-16")
    await (await lab.join("professor", client_keys=[listed])).sees("toy teacher")
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.join("professor", client_keys=[other])


@pytest.mark.parametrize("content", [None, "", "scrypt$1$2", "scrypt$16384$8$1$00$"])
async def test_a_missing_or_damaged_hash_admits_nobody(lab, folder, content):
    file = folder.path / "teacher_password"
    file.unlink() if content is None else file.write_text(content)
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.join("professor", password=PASSWORD)


async def test_a_new_password_works_at_once_however_its_accents_are_typed(lab, folder):
    await lab.start()
    SchoolPassword(folder).set("cala\u0301vamos")
    await lab.join("professor", password="calávamos")
    with pytest.raises(asyncssh.PermissionDenied):
        await lab.join("professor", password=PASSWORD)


@pytest.mark.slow
async def test_guesses_wait_longer_and_longer_but_nobody_is_locked_out(folder, monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr(password.asyncio, "sleep", note)
    checker, stored = password.PasswordChecker(), SchoolPassword(folder).read_hash()

    def check(address, attempt, account=0):
        return checker.check(address, attempt, account, stored)

    assert not any(await asyncio.gather(*(check("a", "guess") for _ in range(6))))
    assert await check("b", PASSWORD)
    assert await check("a", PASSWORD, account=7)  # That forgives no guess at another account.
    assert await check("a", PASSWORD)
    assert await check("a", PASSWORD)
    assert waits == [0, 0.5, 1, 2, 4, 4, 0, 4, 4, 0]


async def test_three_guesses_end_a_connection(lab, monkeypatch, caplog):
    monkeypatch.setattr(password, "DELAYS", (0,))

    class Guesser(asyncssh.SSHClient):
        def password_auth_requested(self):
            return "um palpite"

    with pytest.raises(asyncssh.PermissionDenied, match="Too many"):
        await lab.connect("professor", client_factory=Guesser)
    assert caplog.text.count("wrong-password") == 3


async def test_pupils_play_and_arrive_while_a_password_is_hashed(lab, neighbour, monkeypatch):
    begun, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(passwords, "matches", lambda *_: begun.set() or finish.wait(20))
    login = asyncio.create_task(lab.connect("professor", password=PASSWORD))
    await until(begun.is_set)
    await neighbour.is_served()
    await lab.join()
    assert not login.done()
    finish.set()
    await login


@pytest.mark.parametrize("user", ["aluno", "projetor"])
async def test_only_the_teacher_has_commands(lab, user):
    result = await (await lab.connect(user)).run("cat 9")
    assert (result.exit_status, result.stdout) == (1, "")
    assert result.stderr == say("ssh.no_commands") + "\n"


async def test_not_even_the_teacher_has_sftp_or_forwarding(lab, teacher, tmp_path):
    port = lab.listener.port
    with pytest.raises(asyncssh.ChannelOpenError):
        await teacher.start_sftp_client()
    with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
        await teacher.open_connection("127.0.0.1", port)
    with pytest.raises(asyncssh.ChannelListenError):
        await teacher.forward_remote_port("127.0.0.1", 0, "127.0.0.1", port)
    with pytest.raises(asyncssh.ChannelListenError):
        await teacher.forward_remote_path(str(tmp_path / "a"), str(tmp_path / "b"))


@pytest.mark.parametrize(("size", "limit"), [(0, 9), (9, 9), (1_000_000, 2_000_000), (900_000, 9)])
async def test_a_command_reads_its_input_up_to_one_byte_past_the_limit(teacher, size, limit):
    data = (bytes(range(256)) * 4000)[:size]
    process = await teacher.create_process(f"cat {limit}", encoding=None)
    process.stdin.write(data)
    process.stdin.write_eof()
    result = await process.wait()
    assert (result.exit_status, result.stdout) == (0, data[: limit + 1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sent", "received"),
    [(b"a\nb\n", b"a\r\nb\r\n"), (b"a;b\r\n", b"a;b\r\n"), (b"PK\xff\n", b"PK\xff\n")],
)
async def test_with_a_terminal_lines_are_fitted_to_it_and_files_are_not(teacher, sent, received):
    result = await teacher.run("cat 99", input=sent, term_type="xterm", encoding=None)
    assert result.stdout == received


async def test_a_command_gives_its_message_and_status(teacher):
    result = await teacher.run("such thing")
    assert (result.exit_status, result.stdout, result.stderr) == (2, "", "no such thing\n")


async def test_a_command_that_crashes_says_no_more_than_that(teacher):
    result = await teacher.run("crash")
    assert (result.exit_status, result.stderr) == (1, say("ssh.crashed") + "\n")
    assert SECRET not in result.stderr


async def test_input_that_never_ends_is_given_up_on(teacher, monkeypatch):
    monkeypatch.setattr(channel_handler, "STDIN_SECONDS", 0.1)
    result = await teacher.run("cat 9")
    assert result.exit_status == 1 and "< FILE" in result.stderr


async def test_input_that_is_cut_short_is_not_taken_for_the_whole(lab, teacher, caplog):
    caplog.set_level("INFO", "dados_server")
    channel, _ = await teacher.create_session(Client, "cat 99", encoding=None)
    channel.write(b"half a list")
    teacher.close()
    await until(lambda: not lab.connections and not lab.listener._context.tasks)
    assert "login id=1" in caplog.text and "command id=1" not in caplog.text
