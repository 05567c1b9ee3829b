"""The requests that a socket cannot carry: the code, which sets a cookie, and the files.

They are all POSTs, so `guards.py` has checked their origin. The cookie finds the open page.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import web

from dados_server.connections.eviction import ConnectionStage
from dados_server.i18n.connecting import FILES_PATH
from dados_server.i18n.files import describe_added_board
from dados_server.i18n.touch import TouchTranslator
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.sessions.teacher.files_page import FilesSession
from dados_server.web import browser_cookie
from dados_server.web.arguments import Malformed, checked_arguments, checked_value
from dados_server.web.connection import WebConnection
from dados_server.web.files.dashboard import LARGEST_UPLOAD, LARGEST_UPLOAD_MB
from dados_server.web.files.downloads import File, NamedDownloads
from dados_server.web.files.page import FilesPage
from dados_server.web.page import Page

# It is not the pupil's cookie, which someone may have copied while using this browser.
COOKIE = "dados-files"

_LONGEST_SECONDS = 600  # A report may wait behind others, and an upload may be on poor Wi-Fi.
_STATUS = {"files_not_open": 403, "upload_too_big": 413}

_Handler = Callable[[web.Request, FilesSession, Translator], Awaitable[web.Response]]
_FindPage = Callable[[str], Page | None]


def add_routes(app: web.Application, page_of: _FindPage) -> None:
    handlers: dict[str, _Handler] = {
        "code": _enter,
        "list": _upload_list,
        "board": _upload_board,
        "download/{what}": _download,
    }
    for path, handler in handlers.items():
        app.router.add_post(f"{FILES_PATH}/{path}", partial(_handle, page_of, handler))


async def _handle(page_of: _FindPage, handler: _Handler, request: web.Request) -> web.Response:
    language = request.query.get("language", "")
    if language not in tuple(Language):
        raise web.HTTPBadRequest
    translator = TouchTranslator(Language(language))
    page = page_of(browser_cookie.known(request, COOKIE))
    try:
        if not isinstance(page, FilesPage):
            raise Problem("files_not_open")
        return await _until_hung_up(request, handler(request, page.session, translator))
    except Malformed:
        raise web.HTTPBadRequest from None
    except Problem as problem:
        refusal = {"code": problem.code, "text": translator.explain(problem)}
        return web.json_response({"problem": refusal}, status=_STATUS.get(problem.code, 422))


async def _until_hung_up(request: web.Request, work: Awaitable[web.Response]) -> web.Response:
    """aiohttp lets a handler outlive its browser, where it would keep its place in a queue."""
    task = asyncio.ensure_future(work)
    try:
        closed: asyncio.Future[Any] = WebConnection.under(request.transport).closed
        await asyncio.wait([task, closed], return_when=asyncio.FIRST_COMPLETED)
        if not task.done():
            raise ConnectionResetError
        return task.result()
    finally:
        task.cancel()


async def _enter(request: web.Request, session: FilesSession, _: Translator) -> web.Response:
    code = _text((await _arguments(request)).get("code"))
    response = web.json_response({})
    await session.enter(code, browser_cookie.renew(request, response, COOKIE))
    return response


async def _upload_list(request: web.Request, session: FilesSession, _: Translator) -> web.Response:
    dashboard, query = session.dashboard, request.query
    if not re.fullmatch(r"[0-9]{0,9}", number := query.get("class_id", "")):
        raise Malformed("wrong-argument")
    class_id, name = int(number) if number else None, _text(query.get("name", ""))
    reading = dashboard.read_list(class_id, name, _file_name(request), await _upload(request))
    await dashboard.access.while_logged_in(reading)
    return web.json_response({})


async def _upload_board(
    request: web.Request, session: FilesSession, translator: Translator
) -> web.Response:
    board = await session.dashboard.boards.add_file(_file_name(request), await _upload(request))
    return web.json_response({"news": describe_added_board(translator, board)})


async def _download(
    request: web.Request, session: FilesSession, translator: Translator
) -> web.Response:
    dashboard = session.dashboard
    make = NamedDownloads(dashboard, translator).offered.get(request.match_info["what"])
    if make is None:
        raise web.HTTPNotFound
    arguments = checked_arguments(make, await _arguments(request), translator)
    _allow_time(request)

    async def work() -> object:
        return await make(**arguments)

    file = await dashboard.access.while_logged_in(work())
    assert isinstance(file, File)
    name = re.sub(r"[^A-Za-z0-9.-]+", "_", file.name)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=file.data, headers=headers, content_type="application/octet-stream")


async def _upload(request: web.Request) -> bytes:
    """A length that is too great is refused before any of the file is read."""
    too_big = Problem("upload_too_big", limit_mb=LARGEST_UPLOAD_MB)
    if (request.content_length or 0) > LARGEST_UPLOAD:
        raise too_big
    _allow_time(request)
    data = bytearray()
    async for piece in request.content.iter_any():
        data += piece
        if len(data) > LARGEST_UPLOAD:
            raise too_big
    return bytes(data)


def _allow_time(request: web.Request) -> None:
    """Call this only once the request is known to be hers."""
    connection = WebConnection.under(request.transport)
    connection.reach(ConnectionStage.IN_SESSION)
    connection.drop_in(_LONGEST_SECONDS, "slow-request")


async def _arguments(request: web.Request) -> dict[str, Any]:
    try:
        given = await request.json()
    except (ValueError, LookupError, RecursionError):
        raise Malformed("not-json") from None
    if not isinstance(given, dict):
        raise Malformed("wrong-argument")
    return given


def _file_name(request: web.Request) -> str:
    return _text(request.query.get("file", "")[-100:])


def _text(value: object) -> str:
    return str(checked_value(value, str))
