"""Browsers at play, each with an intent every 3 s: how many, how fast, and in how much memory."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import Random
from time import perf_counter

import aiohttp

from benchmarks import servers
from benchmarks.browser import Browser, first_load_bytes
from benchmarks.browser_pair import BrowserPair, Timing
from benchmarks.crowd import CLASS_SIZE, require_stored
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.versions import TODAY, Version

_LIMIT_MS = 100
_MOST_TAPS = 30  # that a game has had when the measuring starts

Tapper = Callable[[], Awaitable[Timing]]


class _Tablets:
    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        self.pairs: list[BrowserPair] = []
        self._open = partial(Browser.open, http, port)

    @property
    def tappers(self) -> list[Tapper]:
        return [pair.tap for pair in self.pairs]

    async def grow_to(self, players: int) -> None:
        while (missing := players // 2 - len(self.pairs)) > 0:
            await asyncio.gather(*(self._add_pair() for _ in range(min(missing, CLASS_SIZE // 2))))

    async def _add_pair(self) -> None:
        browsers = [await self._open(), await self._open()]
        pair = BrowserPair(browsers, chance := Random(len(self.pairs)))
        self.pairs.append(pair)
        await pair.meet()
        for _ in range(chance.randint(0, _MOST_TAPS)):
            await pair.tap()


async def measure(scale: Scale, versions: list[Version]) -> None:
    no_limit, no_cookies = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    with servers.data_folder() as folder:
        async with (
            aiohttp.ClientSession(connector=no_limit, cookie_jar=no_cookies) as http,
            servers.dados(TODAY, folder, "--web-port", port := servers.free_port()) as server,
        ):
            kilobytes = await first_load_bytes(http, port) / 1000
            report("the first page load", [kilobytes], "KB", at_most=200)
            tablets = _Tablets(http, port)
            await tablets.grow_to(2)  # pays for what is loaded only once
            base = server.megabytes
            await tablets.grow_to(scale.school)
            await _compare_with_echo(http, tablets, scale)
            each = (server.megabytes - base) / (scale.school - 2)
            report(f"memory for each of {scale.school} players", [each], "MB", at_most=0.3)
            most = await _most_players(tablets, server, scale)
            report(f"most players with p95 under {_LIMIT_MS} ms", [most], "", at_least=1000)
            require_stored(folder, sum(pair.events for pair in tablets.pairs))


async def _compare_with_echo(http: aiohttp.ClientSession, tablets: _Tablets, scale: Scale) -> None:
    """The two servers take turns, with the same clients' code and the same timetable."""

    async def echo(browser: Browser) -> Timing:
        return Timing(await browser.ask("write", text="12"), is_stored=False)

    ours, theirs = [], []
    async with servers.yardstick("echo", speaks_first=False) as bare:
        browsers = [await Browser.open(http, bare.port) for _ in range(scale.school)]
        echoes = [partial(echo, browser) for browser in browsers[::2]]
        for _ in range(scale.runs):
            timings = await _play(tablets.tappers, scale)
            ours.append(p95_ms([each.seconds for each in timings if not each.is_stored]))
            theirs.append(p95_ms([each.seconds for each in await _play(echoes, scale)]))
    report(f"p95 of an intent with no commit, {scale.school} players", ours, "ms")
    report("p95 of a bare aiohttp echo", theirs, "ms")
    report(
        "  the one over the other",
        (a / b for a, b in zip(ours, theirs, strict=True)),
        "×",
        at_most=5,
    )


async def _most_players(tablets: _Tablets, server: servers.Server, scale: Scale) -> int:
    most, seconds = 0, scale.browser_seconds
    for players in scale.browser_crowds:
        await tablets.grow_to(players)
        before = server.cpu_seconds
        timings = await _play(tablets.tappers, scale)
        name = f"  p95 with {players} players (CPU {(server.cpu_seconds - before) / seconds:.0%})"
        if report(name, [p95_ms([each.seconds for each in timings])], "ms") > _LIMIT_MS:
            break
        most = players
    return most


async def _play(tables: Sequence[Tapper], scale: Scale) -> list[Timing]:
    """Each table keeps to a timetable of its own, so a slow server is not given fewer intents."""
    timings, start, chance = [], perf_counter(), Random(len(tables))

    async def keep_playing(tap: Tapper) -> None:
        due = start + scale.seconds_between_intents * chance.random()
        while max(due, perf_counter()) < start + scale.browser_seconds:
            await asyncio.sleep(due - perf_counter())
            timings.append(await tap())
            due += scale.seconds_between_intents * chance.uniform(0.5, 1.5)

    await asyncio.gather(*map(keep_playing, tables))
    return timings
