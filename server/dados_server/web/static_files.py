"""The page's own files. They are read once, so no request ever names a path on the disk."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}


@dataclass(frozen=True)
class StaticFile:
    body: bytes
    content_type: str
    etag: str

    def response_to(self, request: web.Request) -> web.Response:
        """A browser asks each time whether its copy is current, so an upgrade shows at once."""
        headers = {"ETag": self.etag, "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == self.etag:
            return web.Response(status=304, headers=headers)
        return web.Response(body=self.body, headers=headers | {"Content-Type": self.content_type})


def static_files() -> dict[str, StaticFile]:
    """The keys are paths inside `static/`, such as `js/connection.js`."""
    return dict(_read(files("dados_server.web") / "static", ""))


def _read(folder: Traversable, prefix: str) -> Iterator[tuple[str, StaticFile]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif content_type := _TYPES.get(entry.name.rpartition(".")[2]):
            body = entry.read_bytes()
            etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
            yield prefix + entry.name, StaticFile(body, content_type, etag)


def version_of(static: dict[str, StaticFile]) -> str:
    """It changes with any of the files, which tells a page that is open to load them again."""
    etags = "".join(sorted(file.etag for file in static.values()))
    return hashlib.sha256(etags.encode()).hexdigest()[:12]
