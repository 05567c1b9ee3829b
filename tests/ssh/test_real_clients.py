"""The programs that labs really have, against `dados serve` in a process of its own."""

import shutil
import signal
import subprocess

import asyncssh
import paramiko
import pytest

from dados_tui.runtime.driver import RESTORE_TERMINAL
from tests.ssh.lab import PASSWORD, say
from tests.ssh.toy import PROGRAM
from tests.terminal import DADOS, TIMEOUT, Server, Terminal, ssh_command

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(ready_folder):
    with Server(ready_folder.path, "--lang", "en", program=PROGRAM) as server:
        yield server


def client_command(client, server, user):
    if not shutil.which(client):
        pytest.skip(f"{client} is not installed")
    key = asyncssh.read_private_key(server.data_dir / "ssh_host_ed25519_key").get_fingerprint()
    where = f"{user}@127.0.0.1"
    return {
        "ssh": ssh_command(server.port, user),
        "plink": ["plink", "-no-antispoof", "-noagent", "-hostkey", key, "-P", server.port, where],
        "dbclient": ["dbclient", "-y", "-y", "-p", server.port, where],
    }[client]


@pytest.mark.parametrize("user", ["aluno", "professor"])
@pytest.mark.parametrize("client", ["ssh", "plink", "dbclient"])
def test_a_visit(server, tmp_path, client, user):
    home = {"HOME": tmp_path, "SSH_AUTH_SOCK": None}
    with Terminal(client_command(client, server, user), env=home) as terminal:
        if user == "professor":
            terminal.wait_for("password:")
            terminal.type(PASSWORD + "\r")
        terminal.wait_for("toy teacher" if user == "professor" else "toy pupil")
        terminal.type("Inês")
        terminal.press("up", "escape")
        terminal.wait_for("<Inês[up][escape]>")
        terminal.resize(100, 30)
        terminal.wait_for("100x30")
        terminal.press("ctrl+d")
        assert terminal.wait_exit() == 0
        assert f"{RESTORE_TERMINAL}Até à próxima!".encode() in terminal.raw


def test_a_client_from_before_elliptic_curves(server):
    old = ["KexAlgorithms=diffie-hellman-group14-sha1", "HostKeyAlgorithms=ssh-rsa"]
    old += ["Ciphers=aes128-ctr", "MACs=hmac-sha1"]
    with Terminal(ssh_command(server.port, "aluno", *(f"-o{each}" for each in old))) as terminal:
        terminal.wait_for("toy pupil")


@pytest.mark.parametrize("password", [None, "anything"])
def test_paramiko(server, password):
    with paramiko.Transport(("127.0.0.1", server.port)) as transport:
        transport.start_client()
        transport.auth_password("aluno", password) if password else transport.auth_none("aluno")
        channel = transport.open_session()
        channel.settimeout(TIMEOUT)
        channel.get_pty()
        channel.invoke_shell()
        channel.send(b"\x04")
        assert "Até à próxima!".encode() in channel.makefile("rb").read()
        assert channel.recv_exit_status() == 0


def run(argv):
    return subprocess.run(argv, input="", capture_output=True, text=True, timeout=TIMEOUT)


def test_a_client_with_no_terminal_gets_one_line_of_advice(server):
    result = run(ssh_command(server.port))
    assert (result.returncode, result.stdout + result.stderr) == (1, say("ssh.no_terminal") + "\n")


def test_known_hosts_spares_the_question(server, tmp_path):
    flags = ["--port", str(server.port), "--data-dir", server.data_dir]
    lines = run([DADOS, "known-hosts", "Dados.School.lan", "127.0.0.1", *flags]).stdout
    names = f"[dados.school.lan]:{server.port},[127.0.0.1]:{server.port}"
    assert [line.split()[:2] for line in lines.splitlines()] == [
        [names, "ssh-ed25519"],
        [names, "ssh-rsa"],
    ]
    (tmp_path / "known").write_text(lines)
    strict = ["-oStrictHostKeyChecking=yes", f"-oUserKnownHostsFile={tmp_path / 'known'}"]
    with Terminal(ssh_command(server.port, "aluno", *strict)) as terminal:
        terminal.wait_for("toy pupil")


def test_a_refused_client_is_told_why(folder):
    with Server(folder.path, "--allow", "127.0.0.2", program=PROGRAM) as server:
        assert (
            "O Dados recusa o acesso a partir de 127.0.0.1" in run(ssh_command(server.port)).stderr
        )


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_tells_everyone_and_restores_their_terminals(folder, how):
    with (
        Server(folder.path, "--lang", "en", program=PROGRAM) as server,
        Terminal(ssh_command(server.port)) as terminal,
    ):
        terminal.wait_for("toy pupil")
        assert server.stop(how) == 0
        terminal.wait_exit()
        assert f"{RESTORE_TERMINAL}{say('ssh.stopping')}".encode() in terminal.raw
        assert "Traceback" not in server.log and "Warning" not in server.log
