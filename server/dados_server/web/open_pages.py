"""Keeps one page of each kind for each browser, however many tabs and sockets it opens.

A page outlives its socket by a moment, so that a reload finds even a half-typed answer.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from dados_server.i18n.translator import Language
from dados_server.play.players import Client
from dados_server.school import School
from dados_server.web.conversation import Conversation
from dados_server.web.page import Page
from dados_server.web.page_kinds import PAGE_KINDS
from dados_server.web.page_socket import CloseCode, PageSocket

RELOAD_SECONDS = 5.0


@dataclass(frozen=True)
class Visitor:
    """Who has opened a socket."""

    kind: str
    browser: str
    tab: str
    language: Language
    is_retry: bool  # The script is reconnecting by itself, and nobody asked for this tab.
    away_seconds: int | None  # None for a tab that has never been connected.


@dataclass
class _OpenPage:
    page: Page
    client: Client
    tab: str
    socket: PageSocket
    passed_on: asyncio.Event  # It is set when `socket` is no longer to be waited for.


class OpenPages:
    def __init__(self, school: School) -> None:
        self._school = school
        self._pages: dict[tuple[str, str], _OpenPage] = {}

    def __len__(self) -> int:
        return len(self._pages)

    def find(self, kind: str, browser: str) -> Page | None:
        found = self._pages.get((kind, browser))
        return found.page if found else None

    async def serve(self, visitor: Visitor, socket: PageSocket) -> None:
        """Returns when the page has been closed, or has gone on to another socket."""
        key = visitor.kind, visitor.browser
        before = self._pages.get(key)
        if before and not before.socket.ending and visitor.is_retry and before.tab != visitor.tab:
            await socket.close(CloseCode.ELSEWHERE)  # Otherwise two tabs would take turns for ever.
            return
        # A new tab after a closed one may be the next child's.
        inherits = before and not (before.socket.ending and visitor.away_seconds is None)
        if before and inherits:
            page, client = before.page, before.client
            client.address = socket.address
        else:
            client = Client(socket.id, socket.address, browser=visitor.browser)
            page = PAGE_KINDS[visitor.kind].make(self._school, client)
        mine = self._pages[key] = _OpenPage(page, client, visitor.tab, socket, asyncio.Event())
        if before:
            before.socket.end(CloseCode.ELSEWHERE)
            before.passed_on.set()
        try:
            if before and not inherits:
                await before.page.session.close()
            if not inherits:
                await page.session.open()
            await self._run(mine, visitor)
        finally:
            if self._pages.get(key) is mine:
                del self._pages[key]
                await page.session.close()

    def end_all(self) -> None:
        for each in self._pages.values():
            each.socket.end(CloseCode.STOPPING)
            each.passed_on.set()

    async def _run(self, mine: _OpenPage, visitor: Visitor) -> None:
        hook = PAGE_KINDS[visitor.kind].on_connect
        first = partial(hook, mine.page, visitor.away_seconds) if hook else None
        await mine.socket.run(Conversation(mine.page, visitor.language), first)
        if mine.socket.ending is not CloseCode.CRASHED:  # A fresh session may not have the fault.
            with suppress(TimeoutError):
                await asyncio.wait_for(mine.passed_on.wait(), RELOAD_SECONDS)
