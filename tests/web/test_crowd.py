"""More tablets load the page at once than there are places for all their connections."""

import asyncio

import aiohttp
import pytest

from dados_server.web import waiting_line
from tests.web.test_https import HTTPS, trusting  # noqa: F401


@pytest.mark.parametrize(
    "settings", [{"connections_per_address": 10}, {"connections": 16}, {"connections": 16, **HTTPS}]
)
async def test_every_file_arrives_and_the_limit_holds(site, trusting, settings):  # noqa: F811
    await site.start(**settings)
    places_taken = []

    async def fetch_some(http):
        for _ in range(4):
            async with http.get(f"{site.url}/static/icon.svg", raise_for_status=True) as response:
                await response.read()
            places_taken.append(len(site.admission))

    async def load_the_page():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trusting)) as http:
            await asyncio.gather(*(fetch_some(http) for _ in range(6)))
        await site.tab(ssl=trusting)

    await asyncio.gather(*(load_the_page() for _ in range(6)))
    assert max(places_taken) == next(iter(settings.values()))


async def test_nobody_waits_for_ever_behind_a_request_that_trickles(site, monkeypatch):
    monkeypatch.setattr(waiting_line, "LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(waiting_line, "QUIET_SECONDS", 0.05)
    monkeypatch.setattr(waiting_line.WaitingLine, "_others_are_loading", lambda _: True)
    await site.start(connections=1)
    await site.tab()
    assert (await site.get()).status == 503
