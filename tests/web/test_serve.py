"""`dados serve`, with and without its web port."""

import socket
import subprocess
import urllib.error
import urllib.request

import psutil
import pytest

from dados_server.i18n.connecting import web_address
from tests.terminal import DADOS, Server, Terminal, ssh_command
from tests.web.browser import WebServer

pytestmark = pytest.mark.slow


def test_without_being_asked_it_opens_no_port_and_loads_no_web_server(tmp_path):
    with Server(tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        sockets = psutil.Process(server.process.pid).net_connections("tcp")
        assert [each.laddr.port for each in sockets] == [server.port]
        assert "asyncssh" in server.log and "aiohttp" not in server.log


def test_it_prints_the_address_and_counts_both_doors_together(tmp_path):
    (tmp_path / "dados.toml").write_text("connections = 1")
    with WebServer(tmp_path) as server, Terminal(ssh_command(server.port)) as terminal:
        assert f"Num navegador:       {server.url[:-1]}\n" in server.log
        terminal.wait_for("Como te chamas?")
        with pytest.raises(urllib.error.HTTPError, match="503"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.url)
        assert server.stop() == 0


@pytest.mark.parametrize(
    ("ssh_port", "said"), [("0", "choose another with --web-port"), (None, "a port of their own")]
)
def test_a_web_port_that_is_taken(tmp_path, ssh_port, said):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        flags = ["--host", "127.0.0.1", "--port", ssh_port or port, "--web-port", port]
        command = [DADOS, "serve", *flags, "--lang", "en", "--data-dir", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1 and said in result.stderr and "Traceback" not in result.stderr


def test_an_address_is_as_short_as_it_can_be():
    assert web_address("dados.lan", 80, secure=False) == "http://dados.lan"
    assert web_address("dados.lan", 443, secure=True) == "https://dados.lan"
    assert web_address("fd00::1", 80, secure=True) == "https://[fd00::1]:80"
