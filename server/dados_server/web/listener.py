"""The web server: it listens, keeps to the limits, and stops in good order."""

import asyncio
import logging
import re
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dados_server.connections.admission import Admission
from dados_server.connections.binding import bind
from dados_server.i18n.translator import Language, Translator
from dados_server.school import School
from dados_server.settings import Settings
from dados_server.web import browser_cookie, guards, mistyped
from dados_server.web.connection import WebConnection
from dados_server.web.files import routes
from dados_server.web.open_pages import OpenPages, Visitor
from dados_server.web.page_kinds import PAGE_KINDS, PageKind
from dados_server.web.page_socket import LARGEST_MESSAGE, PageSocket, new_websocket
from dados_server.web.static_files import static_files, version_of
from dados_server.web.tls import tls_context
from dados_server.web.waiting_line import WaitingLine

log = logging.getLogger(__name__)

STOP_SECONDS = 1.5
KEEP_ALIVE_SECONDS = 5


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs each request that it cannot parse as an error, which would bury real ones."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


_http_log = log.getChild("http")
_http_log.addFilter(_is_our_fault)


class WebListener:
    def __init__(
        self, settings: Settings, folder: Path, school: School, admission: Admission
    ) -> None:
        self._settings = settings
        self._admission = admission
        self._say = Translator(Language(settings.lang))
        self._tls = tls_context(settings, folder)
        self._files = static_files()
        self._version = version_of(self._files)
        self._pages = OpenPages(school)
        self._connections: set[WebConnection] = set()
        self._with_a_page: set[WebConnection] = set()
        self._server: asyncio.Server | None = None
        self.port = settings.web_port or 0

    @property
    def is_secure(self) -> bool:
        return self._tls is not None

    async def start(self) -> None:
        listening = bind(self._settings.host, self.port, "--web-port")
        self.port = listening.getsockname()[1]
        length = 2 * self._settings.connections  # The process may open four times as many files.
        self._line = WaitingLine(self._admission, self._connections, length, self._arrived)
        self._runner = web.AppRunner(
            self._application(),
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=KEEP_ALIVE_SECONDS,
            logger=_http_log,
            max_headers=64,
            read_bufsize=16 * 1024,
            shutdown_timeout=STOP_SECONDS / 4,
        )
        await self._runner.setup()
        self._server = await asyncio.get_running_loop().create_server(
            lambda: WebConnection(self._line.join, self._tls),
            sock=listening,
            backlog=self._settings.connections,
        )

    async def stop(self) -> None:
        """A page needs no goodbye: it says that it is cut off, and comes back by itself."""
        if not self._server:
            return
        self._server.close()
        self._server = None
        self._line.end()
        self._pages.end_all()
        for connection in list(self._connections):
            connection.drop("stopping")
        await self._runner.cleanup()

    def _application(self) -> web.Application:
        """A route that takes an upload has to read it in pieces, up to a limit of its own."""
        app = web.Application(
            middlewares=[guards.guard(self._settings)], client_max_size=LARGEST_MESSAGE
        )
        app.on_response_prepare.append(guards.add_headers)
        app.on_response_prepare.append(self._line.close_if_wanted)
        for kind in PAGE_KINDS.values():
            app.router.add_get(kind.path, partial(self._html, kind))
        app.router.add_get("/static/{path:.+}", self._static_file)
        app.router.add_get("/ws", self._socket, allow_head=False)
        routes.add_routes(app, partial(self._pages.find, "files"))
        app.router.add_get("/{path:.*}", partial(mistyped.redirect_or_refuse, self._say))
        return app

    def _arrived(self, connection: WebConnection) -> None:
        if not self._server:
            connection.drop("stopping")
        elif refusal := self._admission.admit(connection):
            status = "503 Service Unavailable" if refusal.is_full else "403 Forbidden"
            connection.refuse(status, self._say(refusal.key, **refusal.values))
        else:
            assert self._runner.server
            self._connections.add(connection)
            connection.closed.add_done_callback(lambda _: self._release(connection))
            connection.serve(self._runner.server)

    def _release(self, connection: WebConnection) -> None:
        """A page that is waiting for a reload still takes up a place."""
        if connection.closed.done() and connection not in self._with_a_page:
            self._connections.discard(connection)
            self._admission.release(connection)
            self._line.move_up()

    async def _html(self, kind: PageKind[Any], request: web.Request) -> web.Response:
        response = self._files[kind.html].response_to(request)
        browser_cookie.identify(request, response, kind.cookie)
        return response

    async def _static_file(self, request: web.Request) -> web.Response:
        if (file := self._files.get(request.match_info["path"])) is None:
            raise web.HTTPNotFound
        return file.response_to(request)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        connection, websocket = WebConnection.under(request.transport), new_websocket()
        visitor = self._visitor(request, websocket)
        await websocket.prepare(request)
        id, limit = next(self._admission.ids), self._settings.keys_per_second
        log.info("login id=%d address=%s role=%s web", id, connection.address, visitor.kind)
        socket = PageSocket(id, websocket, connection, limit, {"version": self._version})
        self._with_a_page.add(connection)
        try:
            await self._pages.serve(visitor, socket)
        finally:
            self._with_a_page.discard(connection)
            self._release(connection)
        return websocket

    def _visitor(self, request: web.Request, response: web.StreamResponse) -> Visitor:
        query = request.query
        kind, language = query.get("page", "pupil"), query.get("language", self._settings.lang)
        away, tab = query.get("away", ""), query.get("tab", "")
        is_known = kind in PAGE_KINDS and language in tuple(Language)
        if not is_known or not re.fullmatch(r"[0-9]{0,9}", away) or len(tab) > 32:
            raise web.HTTPBadRequest
        browser = browser_cookie.identify(request, response, PAGE_KINDS[kind].cookie)
        seconds = int(away) if away else None
        return Visitor(kind, browser, tab, Language(language), "retry" in query, seconds)
