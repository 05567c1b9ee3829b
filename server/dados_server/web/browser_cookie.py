"""The cookie by which a browser is known again. It is random, and lasts until the browser quits."""

import hashlib
import re
import secrets

from aiohttp import web


def identify(request: web.Request, response: web.StreamResponse, name: str) -> str:
    """Gives the cookie's hash, so that the database holds nothing that would open a seat."""
    return known(request, name) or renew(request, response, name)


def known(request: web.Request, name: str) -> str:
    """It is empty for a browser that has no such cookie."""
    key = request.cookies.get(name, "")
    return _hashed(key) if re.fullmatch(r"[0-9a-f]{32}", key) else ""


def renew(request: web.Request, response: web.StreamResponse, name: str) -> str:
    key = secrets.token_hex(16)
    # With Strict, a link from the school's site would come without it, and get a new one.
    response.set_cookie(name, key, httponly=True, samesite="Lax", secure=request.secure)
    return _hashed(key)


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]
