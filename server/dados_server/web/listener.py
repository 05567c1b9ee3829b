"""The web server."""

import itertools

from aiohttp import web

from dados_server.i18n.translator import Language
from dados_server.play.players import Client
from dados_server.school import School
from dados_server.sessions.pupil.session import PupilSession
from dados_server.settings import Settings
from dados_server.web.conversation import Conversation
from dados_server.web.page_socket import converse
from dados_server.web.static_files import static_files

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class WebListener:
    def __init__(self, settings: Settings, school: School) -> None:
        self._settings = settings
        self._school = school
        self._files = static_files()
        self._ids = itertools.count(1_000_000)
        self.port = 0

    async def start(self) -> None:
        app = web.Application()
        app.router.add_get("/", self._file)
        app.router.add_get("/static/{path:.+}", self._file)
        app.router.add_get("/ws", self._socket)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        host = self._settings.host or "0.0.0.0"
        await web.TCPSite(self._runner, host, self._settings.web_port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _file(self, request: web.Request) -> web.Response:
        if (file := self._files.get(request.match_info.get("path", "index.html"))) is None:
            raise web.HTTPNotFound
        response = file.response_to(request)
        response.headers["Content-Security-Policy"] = _POLICY
        return response

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        from dados_server.web.pupil.page import PupilPage

        socket = web.WebSocketResponse(compress=False, max_msg_size=4096)
        await socket.prepare(request)
        session = PupilSession(self._school, Client(next(self._ids), request.remote or ""))
        language = Language(request.query.get("language", self._settings.lang))
        await converse(socket, Conversation(PupilPage(session), language))
        return socket
