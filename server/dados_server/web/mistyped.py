"""What an address that has no page gets. People type these addresses from a whiteboard."""

from aiohttp import web

from dados_server.i18n.connecting import FILES_PATH, PROJECTOR_PATH
from dados_server.i18n.translator import Translator

_MEANT = {
    "": "/",
    "/index.html": "/",
    PROJECTOR_PATH: PROJECTOR_PATH,
    "/projector": PROJECTOR_PATH,
    FILES_PATH: FILES_PATH,
    "/files": FILES_PATH,
}


async def redirect_or_refuse(say: Translator, request: web.Request) -> web.Response:
    if meant := _MEANT.get(request.path.lower().rstrip("/. ")):
        raise web.HTTPFound(meant)
    raise web.HTTPNotFound(text=say("web.no_such_page", address=request.host))
