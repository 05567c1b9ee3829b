"""Accounts through a real listener, with `dados teacher` as another process beside it."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import asyncssh
import pytest
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import String

from dados_server.accounts import directory, passwords
from dados_server.folder import DataFolder
from dados_server.settings import Settings
from dados_server.ssh import listener, password
from dados_server.store.backup import back_up_all
from dados_server.store.restore import restore
from dados_tui.cli.hosting import open_host
from tests.accounts.staffroom import ANA, EN, PASSWORD, SCHOOL, command
from tests.ssh.lab import Client, Lab, until
from tests.stored_school import dados

KEY, OTHER_KEY, HOST_KEY = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(3))
PUBLIC = KEY.export_public_key().strip()


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(listener, "host_keys", lambda _: [HOST_KEY])
    monkeypatch.setattr(password, "DELAYS", (0,))
    monkeypatch.setattr(directory, "POLL_SECONDS", 0.05)


@pytest.fixture
def folder(staffed_folder, tmp_path):
    return DataFolder(shutil.copytree(staffed_folder, tmp_path / "served"))


@asynccontextmanager
async def serving(folder):
    settings, lab = Settings(host="127.0.0.1", port=0, lang="en"), Lab(folder)
    async with open_host(folder, settings) as host:
        lab.listener = listener.Listener(
            settings, folder, host.make_app, host.run_command, EN, host.read_accounts
        )
        await lab.listener.start()
        try:
            yield lab
        finally:
            await lab.close()


@pytest.fixture
async def lab(folder):
    async with serving(folder) as lab:
        yield lab


async def run(lab, user, line, stdin=b"", **proof):
    connection = await lab.connect(user, **proof or {"password": PASSWORD})
    result = await connection.run(line, input=stdin, encoding=None)
    return (result.stdout + result.stderr).decode()


async def is_refused(lab, user, **proof):
    try:
        await lab.connect(user, **proof)
    except asyncssh.PermissionDenied:
        return True
    return False


@pytest.mark.parametrize("user", ["prof.ana", "Prof.Ana"])
async def test_she_logs_in_with_her_password_and_gets_her_own_classes(lab, user):
    games = await run(lab, user, "games")
    assert "4B" in games and "1A" not in games
    assert await is_refused(lab, user, password="um palpite")


@pytest.mark.parametrize("user", ["ana", "prof", "prof.", "prof.ana silva", "professor.ana"])
async def test_any_other_name_gets_the_game(lab, user):
    assert EN("ssh.no_commands") in await run(lab, user, "games", password=None)


async def test_until_a_school_has_accounts_their_names_get_the_game(tmp_path):
    async with serving(DataFolder(tmp_path / "new")) as lab:
        assert EN("ssh.no_commands") in await run(lab, "prof.ana", "games", password=None)


async def test_a_mistyped_account_gets_the_game_and_is_told_why(lab):
    assert "no account prof.anna" in await run(lab, "prof.anna", "games", password=None)
    connection = await lab.connect("prof.anna")
    _, screen = await connection.create_session(
        Client, term_type="xterm", term_size=(80, 24), encoding=None
    )
    await screen.sees("What is your name?")
    await screen.sees("There is no account prof.anna.")


async def test_her_key_opens_only_her_account_until_she_removes_it(lab):
    listed = await run(lab, "prof.ana", "keys --add", PUBLIC + b" my laptop\r\n")
    assert listed == f"1  {KEY.get_fingerprint()}  my laptop\n"
    assert "4B" in await run(lab, "prof.ana", "games", client_keys=[KEY])
    for user, key in (("prof.eva", KEY), ("professor", KEY), ("prof.ana", OTHER_KEY)):
        assert await is_refused(lab, user, client_keys=[key])
    await run(lab, "prof.ana", "keys --remove 1")
    assert await is_refused(lab, "prof.ana", client_keys=[KEY])


@pytest.mark.parametrize("user", ["professor", "prof.eva"])
async def test_her_key_is_forgotten_if_the_client_changes_its_name(lab, monkeypatch, user):
    await run(lab, "prof.ana", "keys --add", PUBLIC)
    send = asyncssh.SSHClientConnection.send_packet

    def as_ana_at_first(connection, kind, *fields, **options):
        if kind == MSG_USERAUTH_REQUEST and String("none") in b"".join(fields):
            fields = [field.replace(String(user), String("prof.ana")) for field in fields]
        send(connection, kind, *fields, **options)

    monkeypatch.setattr(asyncssh.SSHClientConnection, "send_packet", as_ana_at_first)
    assert await is_refused(lab, user, client_keys=[KEY])


@pytest.mark.parametrize(
    ("who", "line", "stdin", "said"),
    [
        (ANA, "keys --add", KEY.export_private_key(), "private key"),
        (ANA, "keys --add", PUBLIC + b"\nnonsense\n", "Line 2"),
        (ANA, "keys --add", b"no-such-option " + PUBLIC, "Line 1"),
        (ANA, "keys --add", b"", "No key arrived"),
        (ANA, "keys --add", b"x" * 40_000, "32 KB"),
        (ANA, "keys --remove 1", b"", "no key with that number"),
        (ANA, "keys add", b"", "keys --add"),
        (SCHOOL, "keys --add", PUBLIC, "teacher_keys"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_keys_command_says_why_and_stores_nothing(world, who, line, stdin, said):
    assert said in (await command(world, who, line, stdin)).stderr
    assert b"no keys" in (await command(world, ANA, "keys")).stdout


async def test_a_connection_that_waited_through_a_reset_gets_nothing(lab):
    waiting, school = [await lab.connect(u, password=PASSWORD) for u in ("professor",) * 2]
    passwords.SchoolPassword(lab.folder).set("outra palavra")
    assert "logged out" in (await waiting.run("games")).stderr
    _, screen = await school.create_session(Client, term_type="xterm", encoding=None)
    await until(lambda: screen.ended)
    assert b"logged out" in screen.raw and b"4B" not in screen.raw


@pytest.mark.slow
@pytest.mark.parametrize("change", ["remove", "set-password"])
async def test_a_change_from_the_shell_ends_her_screen_and_her_keys(lab, change):
    await run(lab, "prof.ana", "keys --add", PUBLIC)
    screens = []
    for user in ("prof.ana", "prof.rui"):
        connection = await lab.connect(user, password=PASSWORD)
        _, screen = await connection.create_session(
            Client, term_type="xterm", term_size=(80, 24), encoding=None
        )
        await screen.sees("Class 4B")
        screens.append(screen)
    how = {"folder": lab.folder.path, "stdin": "outra palavra\n"}
    assert (await asyncio.to_thread(dados, "teacher", change, "ana", **how)).returncode == 0
    await until(lambda: screens[0].ended)
    assert b"You were logged out" in screens[0].raw and not screens[1].ended
    if change == "remove":
        assert "no account prof.ana" in await run(lab, "prof.ana", "games", client_keys=[KEY])
    else:
        assert await is_refused(lab, "prof.ana", password=PASSWORD, client_keys=[KEY])
        assert "4B" in await run(lab, "prof.ana", "games", password="outra palavra")


async def test_a_backup_carries_accounts_keys_and_classes(folder, tmp_path):
    async with serving(folder) as lab:
        await run(lab, "prof.ana", "keys --add", PUBLIC)
    back_up_all(folder, tmp_path / "all.zip")
    restore(tmp_path / "all.zip", restored := DataFolder(tmp_path / "restored"))
    async with serving(restored) as lab:
        assert "4B" in await run(lab, "prof.ana", "games", client_keys=[KEY])
        assert "4B" in await run(lab, "prof.rui", "games")


@pytest.mark.slow
def test_the_shell_adds_and_lists_accounts_and_refuses_bad_input(folder):
    def teacher(*words, stdin=PASSWORD):
        return dados("teacher", *words, folder=folder.path, stdin=stdin)

    assert "prof.ines" in teacher("add", "Inês").stdout
    for refusal, said in (
        (teacher("add", "prof.INES"), "already an account"),
        (teacher("add", "zita", stdin="curta"), "8 to 200"),
        (teacher("remove", "zita"), "ana, eva, ines, rui"),
    ):
        assert refusal.returncode == 1 and said in refusal.stderr
    assert teacher("list").stdout.splitlines() == [
        "  0  professor  no classes",
        "  1  prof.ana   3C, 4B",
        "  3  prof.eva   1A",
        "  4  prof.ines  no classes",
        "  2  prof.rui   no classes  (shared: 3C, 4B)",
    ]
