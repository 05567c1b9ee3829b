"""The cookie by which a browser is known again. It is random, and lasts until the browser quits."""

import hashlib
import re
import secrets

from aiohttp import web

NAME = "dados"


def identify(request: web.Request, response: web.StreamResponse) -> str:
    """Gives the cookie's hash, so that the database holds nothing that would open a seat."""
    key = request.cookies.get(NAME, "")
    if not re.fullmatch(r"[0-9a-f]{32}", key):
        key = secrets.token_hex(16)
        # With Strict, a link from the school's site would come without it, and get a new one.
        response.set_cookie(NAME, key, httponly=True, samesite="Lax", secure=request.secure)
    return hashlib.sha256(key.encode()).hexdigest()[:32]
