"""The real game through each client and kind of terminal that a lab may have."""

import re
import shutil

import asyncssh
import paramiko
import pyte
import pytest

from tests.e2e.whole_game import read_dice
from tests.terminal import TIMEOUT, Server, Terminal, ssh_command

COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*[34]8;5;")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own environment must have no say in what a client gets."""
    with Server(tmp_path_factory.mktemp("data"), env={"NO_COLOR": "1", "TERM": "dumb"}) as server:
        yield server


def first_turn(terminal, name, keys="(2+5)x3=21\r"):
    """The guided first game always rolls 2, 3 and 5."""
    terminal.wait_for("Como te chamas?")
    terminal.type(f"{name}\rg ")
    assert read_dice(terminal) == (2, 3, 5)
    terminal.type(keys)
    terminal.wait_for("A figura ficou com a tua cor")


@pytest.mark.parametrize("client", ["plink", "dbclient"])
def test_other_clients(server, tmp_path, client):
    if not shutil.which(client):
        pytest.skip(f"{client} is not installed")
    key = asyncssh.read_private_key(server.data_dir / "ssh_host_ed25519_key").get_fingerprint()
    flags = {
        "plink": ["-no-antispoof", "-noagent", "-hostkey", key, "-P"],
        "dbclient": ["-y", "-y", "-p"],
    }
    argv = [client, *flags[client], server.port, "aluno@127.0.0.1"]
    with Terminal(argv, env={"HOME": tmp_path, "SSH_AUTH_SOCK": None}) as terminal:
        first_turn(terminal, f"Inês {client}")
        terminal.wait_for(f"Inês {client}: (2 + 5) × 3 = 21, ganhou 2 €")


def test_paramiko(server):
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)
    with paramiko.Transport(("127.0.0.1", server.port)) as transport:
        transport.start_client()
        transport.auth_none("aluno")
        channel = transport.open_session()
        channel.settimeout(TIMEOUT)
        channel.get_pty("xterm")
        channel.invoke_shell()
        channel.send(b"Rui\rg (2+5)x3=21\r")
        while "ganhou 2 €" not in "".join(screen.display):
            data = channel.recv(65536)
            assert data
            stream.feed(data)


@pytest.mark.parametrize("term", ["xterm-256color", "xterm", "linux", "screen"])
def test_terminals_with_colour(server, term):
    with Terminal(ssh_command(server.port), env={"TERM": term}) as terminal:
        first_turn(terminal, term)
        assert COLOUR_CODE.search(terminal.raw)


def test_a_vt100_gets_ascii_and_no_colour(server):
    with Terminal(ssh_command(server.port), env={"TERM": "vt100"}) as terminal:
        first_turn(terminal, "Inês")
        terminal.wait_for("Ines: (2 + 5) x 3 = 21, ganhou 2 E")
        assert terminal.raw.isascii()
        assert not COLOUR_CODE.search(terminal.raw)


def test_f3_leaves_the_colours_to_the_terminal(server):
    with Terminal(ssh_command(server.port)) as terminal:
        first_turn(terminal, "Sem cores")

        def colours():
            rows = terminal.screen.buffer.values()
            return {
                colour for row in rows for cell in row.values() for colour in (cell.fg, cell.bg)
            }

        assert len(colours()) > 5
        terminal.press("f3")
        terminal.wait_for(lambda _: colours() == {"default"})


def test_the_numeric_keypad_in_application_mode(server):
    codes = dict(zip("0123456789*+\r", "pqrstuvwxyjkM", strict=True))
    keys = "".join(f"\x1bO{codes[key]}" for key in "2+5\r7\r7*3\r21\r")
    with Terminal(ssh_command(server.port)) as terminal:
        first_turn(terminal, "Teclado", keys)


def test_keys_in_one_packet_act_in_order(server):
    with Terminal(ssh_command(server.port)) as terminal:
        terminal.wait_for("Como te chamas?")
        terminal.type("Ab\x7fcd\rg (2+5)x3=29\x7f1\r99")
        terminal.wait_for("Acd: (2 + 5) × 3 = 21")


def test_a_stray_click_keeps_the_keyboard_and_a_real_one_acts(server):
    with Terminal(ssh_command(server.port)) as terminal:
        terminal.wait_for("Como te chamas?")
        terminal.type("Ra")
        terminal.click(3, 3)
        terminal.type("to\r")
        terminal.wait_for("Olá, Rato!")
        terminal.click(terminal.text.split("\n")[23].index("English"), 23)
        terminal.wait_for("Hello, Rato!")


def test_the_board_follows_the_window(server):
    def place_of_last_figure(text):
        lines = enumerate(text.split("\n"))
        return next(((line.index("90"), y) for y, line in lines if "90" in line), None)

    # In ASCII, the numbers are text at every size.
    with Terminal(ssh_command(server.port), env={"TERM": "vt100"}) as terminal:
        first_turn(terminal, "Janela")
        small = terminal.wait_for(place_of_last_figure)
        terminal.resize(160, 50)
        terminal.wait_for(lambda text: min(place_of_last_figure(text) or [0]) > 35)
        terminal.resize(50, 12)
        terminal.wait_for("pequena demais (50x12)")
        terminal.resize(80, 24)
        terminal.wait_for(lambda text: place_of_last_figure(text) == small)
