"""Stands in for a power cut: the system calls show that a move is flushed before anyone sees it.

A terminal and a page play each other. The trace says which bytes had gone to each of them when
a move's flush returned, and those bytes must still show the table as it was before the move.
"""

import asyncio
import json
import re
import sqlite3
import sys
from contextlib import closing

import aiohttp
import asyncssh
import pyte

from dados_server.boards import Shelf
from dados_server.rules.dice import expressions
from tests.strace import strace
from tests.terminal import DADOS, TIMEOUT
from tests.web.browser import WebServer
from tests.web.site import Tab, new_browser

BOARD = Shelf().load("classico")
PROMPT = "Press Space|about to roll"
TRACING = [
    *("--daemonize", "--seccomp-bpf", "--successful-only", "--decode-fds=path,socket"),
    *("--string-limit=1000000", "--trace=pwrite64,fsync,fdatasync,sendto,sendmsg,write,writev"),
    "--inject=fsync,fdatasync:delay_enter=100ms",  # A server that does not wait has time to show.
]
WITH_NO_FLUSH = """
import sqlite3
from dados_server.store.database import Database
from dados_tui.cli import main

def connection(self, usual=Database.connection.fget):
    is_new = not self.is_connected
    return usual(self).execute("PRAGMA synchronous = OFF").connection if is_new else usual(self)

Database.connection = property(connection)
main()
"""


class TerminalPlayer(asyncssh.SSHClient, asyncssh.SSHClientSession):
    """The trace has only ciphertext, so this notes how much of it each piece of text took."""

    def __init__(self):
        self._received, self._pieces = 0, []

    async def connect(self, port):
        options = {"known_hosts": None, "client_keys": None, "config": None, "username": "aluno"}
        self.ssh = await asyncssh.connect("127.0.0.1", port, client_factory=lambda: self, **options)
        self.port = self.ssh.get_extra_info("sockname")[1]
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24)}
        self.channel, _ = await self.ssh.create_session(lambda: self, **terminal)

    def connection_made(self, made):
        if isinstance(made, asyncssh.SSHClientConnection):
            decrypt = made.data_received

            def byte_by_byte(data):
                for byte in data:
                    self._received += 1
                    decrypt(bytes([byte]))

            made.data_received = byte_by_byte

    def data_received(self, data, datatype):
        self._pieces.append((self._received, data))

    def text(self, byte_count=sys.maxsize):
        screen = pyte.Screen(80, 24)
        pyte.Stream(screen).feed("".join(text for end, text in self._pieces if end <= byte_count))
        return "\n".join(screen.display)

    async def wait_for(self, pattern):
        async with asyncio.timeout(TIMEOUT):
            while not re.search(pattern, self.text()):
                seen = len(self._pieces)
                while seen == len(self._pieces):
                    await asyncio.sleep(0.05)

    def table(self, sends=None):
        """Whose roll it waits for, and the scores: now, or after only these system calls."""
        count = sum(int(call.rpartition(" = ")[2]) for call in sends) if sends else sys.maxsize
        return re.findall(rf"{PROMPT}|(?:Ana|Rui) +\d+ €", self.text(count))

    async def roll(self):
        self.channel.write(" ")

    async def answer(self, text):
        self.channel.write(f"{text}\r")


class PagePlayer(Tab):
    def __init__(self, socket):
        super().__init__(socket)
        self.port = socket.get_extra_info("sockname")[1]
        self._received = ""

    async def receive(self):
        message = await super().receive()
        self._received += json.dumps(message)
        return message

    async def wait_for(self, condition):
        while not condition(self.view.get("table", {})):
            await self.receive()

    def table(self, sends=None):
        """The last dice and turn that it was sent: so far, or in only these system calls."""
        text = "".join(sends).replace("\\", "") if sends else self._received.replace(" ", "")
        return [re.findall(each, text)[-1:] for each in (r'"faces":\[[\d,]+', r'"onTurn":\d')]

    async def roll(self):
        await self.ask("roll")

    async def answer(self, text):
        await self.ask("write", text=text)
        await self.ask("confirm")


async def meet(server, http):
    terminal, url = TerminalPlayer(), server.url[:-1]
    await terminal.connect(server.port)
    for prompt, keys in (("your name", "Ana\r"), ("Hello", "m"), ("Year or topic", "\r")):
        await terminal.wait_for(prompt)
        terminal.channel.write(keys)
    await terminal.wait_for("Waiting for")
    page = PagePlayer(await http.ws_connect(f"{url}/ws", origin=url))
    await page.receive()
    await page.ask("enter", name_or_code="Rui")
    await page.ask("go_to_table", number=1)
    return terminal, page


async def play_a_round(terminal, page):
    """Each rolls and captures. Gives what both showed before each move, and after the last."""
    tables, taken = [], set()
    for turn, seat in enumerate((0, 1, 0)):
        await page.wait_for(lambda table, seat=seat: table.get("onTurn") == seat)
        mover = terminal if page.view["table"]["players"][seat]["name"] == "Ana" else page
        await terminal.wait_for("Press Space" if mover is terminal else "about to roll")
        tables.append({each: each.table() for each in (terminal, page)})
        if turn == 2:
            break
        await mover.roll()
        await page.wait_for(lambda table: table["dice"])
        await terminal.wait_for(rf"(?s)\A(?!.*({PROMPT}))")
        tables.append({each: each.table() for each in (terminal, page)})
        dice = tuple(page.view["table"]["dice"]["faces"])
        free = next(e for e in expressions(dice) if e.value in BOARD.by_number.keys() - taken)
        taken.add(free.value)
        await mover.answer(f"{free}={free.value}")
    return tables


def flush_of(move, calls):
    """The place of the WAL's first flush after the move was written to it, or else the end."""
    is_written = False
    for at, call in enumerate(calls):
        if "dados.db-wal>" in call:
            if is_written and re.match(r"\d+ +f(data)?sync\(", call):
                return at
            is_written |= move.encode() in call.encode().decode("unicode_escape").encode("latin-1")
    return len(calls)


async def shown_too_soon(folder, *program):
    """Plays four moves. Gives the number and the door of each that was seen before its flush."""
    traced = [*strace(*TRACING, f"--output={folder}/trace"), *program]
    with WebServer(folder / "data", "--lang", "en", "--seed", 1, program=traced) as server:
        async with aiohttp.ClientSession(headers={"Cookie": f"dados={new_browser()}"}) as http:
            terminal, page = await meet(server, http)
            async with terminal.ssh:
                tables = await play_a_round(terminal, page)
    with closing(sqlite3.connect(folder / "data/dados.db")) as db:
        moves = [move for (move,) in db.execute("SELECT move FROM events ORDER BY position")]
    assert len(moves) == len(set(moves)) == 4

    calls, found = (folder / "trace").read_text().splitlines(), []
    for number, move in enumerate(moves):
        before_flush = calls[: flush_of(move, calls)]
        for door, player in (("terminal", terminal), ("page", page)):
            sends = [call for call in before_flush if f"->127.0.0.1:{player.port}]>" in call]
            assert sends and tables[number][player] != tables[number + 1][player]
            if player.table(sends) != tables[number][player]:
                found.append((number, door))
    return found


async def test_a_move_is_flushed_before_any_byte_that_shows_it(tmp_path):
    assert await shown_too_soon(tmp_path, DADOS) == []


async def test_the_check_notices_a_server_that_does_not_flush(tmp_path):
    found = await shown_too_soon(tmp_path, sys.executable, "-c", WITH_NO_FLUSH)
    assert found == [(number, door) for number in range(4) for door in ("terminal", "page")]
