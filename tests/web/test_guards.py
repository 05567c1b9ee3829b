"""Who may connect, under which names, and what each may send."""

import asyncio
import socket
from ipaddress import ip_network

import aiohttp
import pytest

from dados_server.connections import allowance, eviction
from dados_server.folder import DataFolder
from dados_server.settings import Settings, load_settings
from dados_server.web import connection, page_socket, waiting_line
from dados_server.web.connection import WebConnection
from dados_server.web.guards import is_own_host, own_names
from dados_server.web.page_socket import LARGEST_MESSAGE, CloseCode
from dados_server.web.pupil.page import PupilPage
from tests.ssh.lab import until
from tests.world import refused

REQUEST = b"GET /static/js/connection.js HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.mark.parametrize(
    "host",
    [
        "10.1.0.5",
        "10.1.0.5:80",
        "[::1]:8080",
        "localhost:1",
        "Dados.School.lan.",
        "lab",
        "lab.local",
    ],
)
def test_our_own_names(host, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Lab.school.lan")
    assert is_own_host(host, own_names(Settings(public_name="dados.school.lan")))


@pytest.mark.parametrize(
    "host",
    [
        "",
        "example.org",
        "10.1.0.5.example.org",
        "localhost.example.org",
        "a@localhost",
        "[x]",
        "::1",
    ],
)
def test_other_names(host):
    assert not is_own_host(host, own_names(Settings()))


async def test_another_name_is_told_what_to_do(site):
    response = await site.get(headers={"Host": "example.org"})
    assert response.status == 421 and "public_name" in response.body
    assert "Set-Cookie" not in response.headers
    with pytest.raises(aiohttp.WSServerHandshakeError, match="421"):
        await site.socket(headers={"Host": "example.org", "Origin": "http://example.org"})


@pytest.mark.parametrize("origin", [None, "null", "http://example.org", "http://127.0.0.1:1"])
async def test_only_our_own_page_may_open_a_socket_or_post(site, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.socket(headers={"Origin": origin})
    assert (await site.http.post(site.url, headers={"Origin": origin or ""})).status == 403


@pytest.mark.parametrize("path", ["/", "/static/js/connection.js", "/nothing", "/ws"])
async def test_every_response_has_the_policy_and_no_compression(site, path):
    headers = (await site.get(path)).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "data:", "http"))
    assert (headers["X-Content-Type-Options"], headers["Server"]) == ("nosniff", "Dados")
    assert "Content-Encoding" not in headers


async def test_the_socket_is_not_compressed(site):
    assert (await site.socket(compress=15)).compress == 0


async def test_the_cookie_is_given_once_and_is_not_stored(site):
    cookie = (await site.get()).cookies["dados"]
    assert cookie["httponly"] and cookie["samesite"] == "Lax" and not cookie["max-age"]
    assert not (await site.get(headers={"Cookie": f"dados={cookie.value}"})).cookies
    await site.tab(cookie.value, "Ana")
    assert site.person("Ana").ticket.browser not in ("", cookie.value)


@pytest.mark.parametrize("path", ["..%2flistener.py", "%2e%2e/listener.py", "js", "%00"])
async def test_only_the_pages_files_are_served(site, path):
    reader, _ = await site.tcp(f"GET /static/{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    assert b" 404 " in await reader.readline()


async def test_a_file_that_has_not_changed_is_not_sent_again(site):
    etag = (await site.get()).headers["ETag"]
    assert (await site.get(headers={"If-None-Match": etag})).status == 304


@pytest.mark.parametrize(
    "query", [{"page": "teacher"}, {"language": "fr"}, {"away": "-1"}, {"tab": "x" * 33}]
)
async def test_a_socket_with_a_bad_address_is_refused(site, query):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
        await site.socket(**query)


async def test_allow_keeps_others_out(site, caplog):
    await site.start(allow=(ip_network("127.0.0.2/32"),))
    response = await site.get()
    assert response.status == 403 and "connections from 127.0.0.1" in response.body
    assert "--allow 127.0.0.1" in caplog.text
    reader, _ = await site.tcp(REQUEST, local_addr=("127.0.0.2", 0))
    assert b" 200 " in await reader.readline()


async def test_a_full_server_says_so_and_drops_no_player(site):
    await site.start(connections_per_address=2)
    ana, _ = await site.tab(name="Ana"), await site.tab()
    response = await site.get()
    assert response.status == 503 and "already 2 connections" in response.body
    await ana.is_served()


async def test_a_lab_behind_one_address_is_not_kept_out_by_its_spare_connections(site, monkeypatch):
    monkeypatch.setattr(waiting_line, "QUIET_SECONDS", 0)
    await site.start(connections_per_address=12)
    for _ in range(10):
        for _ in range(3):
            reader, _ = await site.tcp(REQUEST)
            assert b" 200 " in await reader.readline()
        await site.tab()
    assert len(site.admission) == 12


@pytest.mark.parametrize("opening", [b"", REQUEST[:20]], ids=["silent", "dribbling"])
async def test_stalled_connections_count_and_give_way(site, monkeypatch, opening):
    monkeypatch.setattr(eviction, "HANDSHAKE_SECONDS", 0)
    await site.start(connections=3)
    readers = [(await site.tcp(opening))[0] for _ in range(3)]
    await until(lambda: len(site.admission) == 3)
    await site.tab(name="Ana")
    await until(lambda: any(reader.at_eof() or reader.exception() for reader in readers))


async def test_a_request_that_never_ends_is_dropped(site, fast_forward):
    ana = await site.tab()
    reader, _ = await site.tcp(REQUEST[:20])
    await ana.is_served()
    fast_forward(connection.REQUEST_SECONDS)
    assert await reader.read() == b""
    await ana.is_served()


@pytest.mark.parametrize(
    "junk",
    [b"SSH-2.0-x\r\n\r\n", b"GET /" + b"a" * 9000, REQUEST[:-2] + b"A: b\r\n" * 99 + b"\r\n"],
    ids=["ssh", "long line", "many headers"],
)
async def test_what_is_not_a_request_is_refused(site, junk):
    reader, _ = await site.tcp(junk)
    assert b" 400 " in await reader.readline()


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "nonsense",
        "[" * 4000,
        "9" * 4000,
        b"{}",
        '{"language": "fr"}',
        '{"id": 1, "intent": "roll", "args": [], "seen": 1}',
        '{"id": 1, "intent": "close", "args": {}, "seen": 1}',
        '{"id": 1, "intent": "come_back", "args": {"away_seconds": 1}, "seen": 1}',
        '{"id": 1, "intent": "enter", "args": {"name_or_code": 7}, "seen": 1}',
        " " * LARGEST_MESSAGE + '{"language": "en"}',
    ],
    ids=lambda frame: ascii(frame)[:40],
)
async def test_a_bad_message_ends_only_its_connection(site, frame, caplog):
    ana, bad = await site.tab(name="Ana"), await site.tab()
    await (bad.socket.send_bytes if isinstance(frame, bytes) else bad.socket.send_str)(frame)
    assert await bad.close_code() in (CloseCode.MALFORMED, aiohttp.WSCloseCode.MESSAGE_TOO_BIG)
    await ana.is_served()
    assert "crash" not in caplog.text


async def test_a_fault_ends_one_page_and_the_next_is_fresh(site, monkeypatch, caplog):
    ana, rui = await site.tab(name="Ana"), await site.tab(name="Rui")
    render, broken = PupilPage.render, site.person("Rui").client

    def render_or_fail(page, translator):
        return 1 / 0 if page.session._client is broken else render(page, translator)

    monkeypatch.setattr(PupilPage, "render", render_or_fail)
    await rui.socket.send_json({"language": "pt"})
    assert await rui.close_code() == CloseCode.CRASHED
    await until(lambda: not broken.connected)
    await ana.is_served()
    assert "crash id=2" in caplog.text


async def test_messages_past_the_allowance_are_dropped(site, monkeypatch):
    monkeypatch.setattr(allowance, "KEY_BURST", 20)
    await site.start(keys_per_second=1)
    ana = await site.tab()
    for _ in range(100):
        await ana.socket.send_json(ana.message("roll"))
    await ana.socket.send_bytes(b"")
    answers = [frame async for frame in ana.socket]
    assert 10 <= len(answers) <= 25


async def test_a_browser_that_stops_reading_gets_no_queue(site, monkeypatch):
    ana = await site.tab(name="Ana")
    (tcp,) = site.listener._connections
    tcp._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    views = iter(range(1000))
    monkeypatch.setattr(PupilPage, "render", lambda *_: {"big": f"{next(views):20000}"})
    for _ in range(500):
        site.person("Ana").client.changed.fire()
        for _ in range(5):
            await asyncio.sleep(0)
    assert tcp.congested and tcp.unsent_bytes < 100_000
    assert next(views) < 250
    await ana.is_served()


async def test_a_page_that_answers_no_ping_is_dropped(site, caplog, fast_forward):
    caplog.set_level("INFO", "dados_server")
    quiet, _dead = await site.tab(), await site.tab()
    for _ in range(int(page_socket.SILENT_SECONDS / page_socket.PING_SECONDS) + 1):
        fast_forward(page_socket.PING_SECONDS)
        assert await quiet.receive() == {"ping": True}
        await quiet.socket.send_str("{}")
        await quiet.is_served()
    await until(lambda: "id=2 address=127.0.0.1 cause=no-answer" in caplog.text)
    await quiet.is_served()


@pytest.mark.parametrize("path", ["/", "/ws"])
async def test_hanging_up_in_mid_request_is_no_error(site, caplog, monkeypatch, path):
    await site.start()
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    key = "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n"
    request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    received = WebConnection._received

    def receive_and_lose(tcp, data):
        received(tcp, data)
        tcp.drop("gone")

    monkeypatch.setattr(WebConnection, "_received", receive_and_lose)
    reader, _ = await site.tcp(f"{request}{upgrade}{key}\r\n".encode())
    await asyncio.gather(reader.read(), return_exceptions=True)
    await site.listener.stop()
    assert caplog.text == "" and not site.admission


def test_a_name_with_an_accent_is_known_as_browsers_send_it():
    names = own_names(Settings(public_name="Informática.lan"))
    assert is_own_host("xn--informtica-x4a.lan:8080", names)


def test_a_port_in_the_public_name_is_refused(tmp_path):
    with refused("public_name_has_port"):
        load_settings(DataFolder.at(tmp_path), web_port=8080, public_name="dados.lan:8080")
    assert load_settings(DataFolder.at(tmp_path), web_port=8080, public_name="fd00::1")


@pytest.mark.parametrize(
    ("typed", "meant"), [("/Projetor/", "/projetor"), ("/files", "/ficheiros")]
)
async def test_a_slip_in_the_address_leads_to_the_page(site, typed, meant):
    response = await site.get(typed)
    assert (response.status, response.url.path) == (200, meant)


async def test_an_address_with_no_page_says_what_to_type(site):
    response = await site.get("/1234")
    assert response.status == 404 and response.body.endswith(site.url.removeprefix("http://"))
