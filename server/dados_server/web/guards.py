"""What is checked on every request, and added to every response."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from dados_server.connections.eviction import ConnectionStage
from dados_server.i18n.translator import Language, Translator
from dados_server.settings import Settings
from dados_server.web.connection import WebConnection

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::[0-9]{1,5})?", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Server": "Dados",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def guard(settings: Settings) -> Middleware:
    names, say = own_names(settings), Translator(Language(settings.lang))

    @web.middleware
    async def check_while_connected(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await check(request, handler)
        except ConnectionError:  # aiohttp would log a browser's hanging up as our fault.
            raise web.HTTPBadRequest from None

    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        connection = WebConnection.under(request.transport)
        connection.reach(ConnectionStage.PAST_HANDSHAKE)
        connection.drop_in(settings.login_seconds, "slow-request")
        try:
            if not is_own_host(request.headers.get("Host", ""), names):
                raise web.HTTPMisdirectedRequest(text=say("web.unknown_host"))
            only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
            if not only_reads and not _is_from_own_page(request):
                raise web.HTTPForbidden(text=say("web.other_origin"))
            if "Sec-WebSocket-Protocol" in request.headers:  # aiohttp would copy it to the log.
                raise web.HTTPBadRequest
            return await handler(request)
        finally:
            connection.reach(ConnectionStage.SPARE)

    return check_while_connected


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    policy, host = _POLICY, request.headers.get("Host", "").lower()
    if (match := _HOST.fullmatch(host)) and match["name"]:
        # Before version 15.4, Safari does not count the page's own WebSocket as 'self'.
        policy += f" {'wss' if request.secure else 'ws'}://{host}"
    response.headers.update(_HEADERS | {"Content-Security-Policy": policy})
    response.headers.setdefault("Cache-Control", "no-store")


def own_names(settings: Settings) -> set[str]:
    machine = socket.gethostname()
    short = machine.partition(".")[0]
    names = ("localhost", machine, short, f"{short}.local", settings.host, settings.public_name)
    return {as_browsers_write_it(name) for name in names if name}


def as_browsers_write_it(name: str) -> str:
    """A name with an accent is sent in ASCII, starting with xn--."""
    with suppress(UnicodeError):
        name = name.encode("idna").decode()
    return name.lower().removesuffix(".")


def is_own_host(host: str, names: set[str]) -> bool:
    """A site on the internet could point a name of its own at us, and then read our answers."""
    if not (match := _HOST.fullmatch(host.lower())):
        return False
    name = match["v6"] or match["name"]
    try:
        ip_address(name)
    except ValueError:
        return name.removesuffix(".") in names
    return True


def _is_from_own_page(request: web.Request) -> bool:
    origin = f"{request.scheme}://{request.headers['Host']}"
    return request.headers.get("Origin", "").lower() == origin.lower()
