"""What the screens that a teacher opens have in common."""

from typing import Any, Protocol, TypeVar, cast

from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import Input, TextArea

from dados_server.i18n.translator import Language
from dados_server.sessions.teacher.session import TeacherSession
from dados_tui.screens.base import DadosScreen

R = TypeVar("R")


class _TeacherApp(Protocol):
    session: TeacherSession
    school_language: Language
    class_to_point_at: int | None
    lost_classes_told: int


class TeacherScreen(DadosScreen[R]):
    """The app gives it the keys Z and Q, and the banners that go with them."""

    takes_letters = False
    """Set this while letters are text although no field has the focus, so that Z and Q are too."""

    @property
    def session(self) -> TeacherSession:
        return session_of(self)


def session_of(node: DOMNode) -> TeacherSession:
    return cast(_TeacherApp, node.app).session


def school_language(node: DOMNode) -> Language:
    """The language that the server's commands answer in, unless they are told another."""
    return cast(_TeacherApp, node.app).school_language


def point_at_class(node: DOMNode, class_id: int) -> None:
    """The home screen's cursor will be on this class when she next sees it."""
    cast(_TeacherApp, node.app).class_to_point_at = class_id


def take_class_to_point_at(node: DOMNode) -> int | None:
    app = cast(_TeacherApp, node.app)
    class_id, app.class_to_point_at = app.class_to_point_at, None
    return class_id


def take_news_of_lost_classes(node: DOMNode, lost: tuple[str, ...]) -> tuple[str, ...]:
    """Those of which she has not been told yet."""
    app = cast(_TeacherApp, node.app)
    news, app.lost_classes_told = lost[app.lost_classes_told :], len(lost)
    return news


def is_typing(screen: Screen[Any]) -> bool:
    takes_letters = isinstance(screen, TeacherScreen) and screen.takes_letters
    return takes_letters or isinstance(screen.focused, Input | TextArea)
