"""The commands for running a server, as a technician types them."""

import os
import re
import subprocess

import pytest

from dados_server.accounts.passwords import SchoolPassword, matches
from dados_server.folder import DataFolder
from tests.ssh.lab import PASSWORD
from tests.ssh.toy import PROGRAM
from tests.terminal import Server, Terminal, ssh_command

pytestmark = pytest.mark.slow

ENGLISH = {"LC_ALL": "C.UTF-8"}


def dados(*words, stdin=b""):
    argv = [*PROGRAM, *map(str, words)]
    return subprocess.run(argv, input=stdin, capture_output=True, env=os.environ | ENGLISH)


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def test_a_first_start_in_a_terminal_shows_a_password_once(tmp_path):
    data = tmp_path / "new"
    serve = [*PROGRAM, "serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", data]
    with Terminal(serve, columns=200) as terminal:
        password = terminal.wait_for(re.compile(r"professor é +(\w{4}-\w{4}-\w{4})"))[1]
        terminal.wait_for("listening")
        terminal.press("ctrl+c")
        assert terminal.wait_exit() == 0
    assert matches(password, SchoolPassword(DataFolder(data)).read_hash())
    first = contents(data)
    assert set(first) == {"ssh_host_ed25519_key", "ssh_host_rsa_key", "teacher_password"}
    assert password.encode() not in first["teacher_password"]
    assert {file.stat().st_mode & 0o077 for file in [data, *data.iterdir()]} == {0}
    with Terminal(serve, columns=200) as terminal:
        terminal.wait_for("listening")
        assert "palavra-passe" not in terminal.text
    assert contents(data) == first


def test_a_start_outside_a_terminal_makes_no_password_and_says_how_to_set_one(folder):
    (folder.path / "teacher_password").unlink()
    (folder.path / "dados.toml").write_text('public_name = "dados.school.lan"\nlang = "en"')
    with Server(folder.path, program=PROGRAM) as server:
        assert f"Pupils type:    ssh -p {server.port} dados.school.lan\n" in server.log
        assert f"dados teacher set-password --data-dir {folder.path}" in server.log
        assert not SchoolPassword(folder).is_set()
        with Terminal(ssh_command(server.port, "professor", "-oLogLevel=INFO")) as terminal:
            assert terminal.wait_exit() == 255
            assert b"The teacher has no password yet" in terminal.raw


def test_a_second_server_on_the_port_says_so_and_writes_nothing(folder, tmp_path):
    with Server(folder.path, program=PROGRAM) as server:
        flags = ["--host", "127.0.0.1", "--port", server.port, "--data-dir", tmp_path / "other"]
        result = dados("serve", *flags)
    assert result.returncode == 1
    assert result.stderr.startswith(f"dados: Port {server.port} is already in use".encode())
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_password_from_standard_input(folder, encoding):
    stdin = "maçã verde\r\n".encode(encoding)
    assert dados("teacher", "set-password", "--data-dir", folder.path, stdin=stdin).returncode == 0
    assert matches("maçã verde", SchoolPassword(folder).read_hash())


@pytest.mark.parametrize("stdin", [b"", b"short\n", b"two lines\nof text\n"])
def test_a_bad_password_changes_nothing(folder, stdin):
    result = dados("teacher", "set-password", "--data-dir", folder.path, stdin=stdin)
    assert result.returncode == 1 and b"Nothing was changed" in result.stderr
    assert matches(PASSWORD, SchoolPassword(folder).read_hash())


@pytest.mark.parametrize(("again", "status"), [("maçã verde", 0), ("maçã preta", 1)])
def test_a_password_typed_twice_and_never_shown(folder, again, status):
    argv = [*PROGRAM, "teacher", "set-password", "--data-dir", folder.path]
    with Terminal(argv, env=ENGLISH) as terminal:
        terminal.wait_for("New password")
        terminal.type("maçã verde\r")
        terminal.wait_for("again")
        terminal.type(again + "\r")
        assert terminal.wait_exit() == status
        assert "maçã" not in terminal.text
    assert matches("maçã verde" if status == 0 else PASSWORD, SchoolPassword(folder).read_hash())


def test_a_password_from_a_terminal_that_is_not_in_utf_8_is_refused(folder):
    argv = [*PROGRAM, "teacher", "set-password", "--data-dir", folder.path]
    with Terminal(argv, env=ENGLISH) as terminal:
        terminal.wait_for("New password")
        terminal.type("maçã verde\r".encode("cp1252"))
        assert terminal.wait_exit() == 1
        assert "Nothing was changed" in " ".join(terminal.text.split())


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_password_set_by_root_belongs_to_the_folders_owner(folder):
    os.chown(folder.path, 4321, 4321)
    SchoolPassword(folder).set(PASSWORD)
    assert (folder.path / "teacher_password").stat().st_uid == 4321


def test_known_hosts_takes_the_port_from_the_settings(folder):
    (folder.path / "dados.toml").write_text("port = 22")
    result = dados("known-hosts", "dados.school.lan", "--data-dir", folder.path)
    assert result.stdout.startswith(b"dados.school.lan ssh-ed25519 AAAA")


def test_known_hosts_never_invents_keys_for_the_wrong_folder(tmp_path):
    result = dados("known-hosts", "dados.school.lan", "--data-dir", tmp_path)
    assert result.returncode == 1 and b"no host keys" in result.stderr
    assert not contents(tmp_path)
