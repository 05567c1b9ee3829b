"""The kinds of page that there are. A new one needs only a line in `PAGE_KINDS`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from dados_server.i18n.connecting import FILES_PATH, PROJECTOR_PATH
from dados_server.play.players import Client
from dados_server.school import School
from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.teacher.files_page import FilesSession
from dados_server.web.files import routes
from dados_server.web.files.page import FilesPage
from dados_server.web.page import Page
from dados_server.web.projector.page import ProjectorPage
from dados_server.web.pupil.page import PupilPage

P = TypeVar("P", bound=Page)


@dataclass(frozen=True)
class PageKind(Generic[P]):
    path: str
    html: str  # A file in `static/`.
    make: Callable[[School, Client], P]
    # It is called for each new socket, with the seconds for which the tab was cut off.
    on_connect: Callable[[P, int | None], Awaitable[None]] | None = None
    cookie: str = "dados"


PAGE_KINDS: Mapping[str, PageKind[Any]] = {
    "pupil": PageKind[PupilPage](
        "/",
        "index.html",
        lambda school, client: PupilPage(PupilSession(school, client)),
        lambda page, away_seconds: page.session.entry.come_back(away_seconds),
    ),
    "projector": PageKind[ProjectorPage](
        PROJECTOR_PATH,
        "projector.html",
        lambda school, client: ProjectorPage(ProjectorSession(school, client)),
    ),
    "files": PageKind[FilesPage](
        FILES_PATH,
        "files.html",
        lambda school, client: FilesPage(FilesSession(school, client)),
        cookie=routes.COOKIE,
    ),
}
"""The keys are what a page's script passes to `connect`."""
