"""What the teacher must see on any screen: a claim to a seat, a pause, and a failure to save."""

from typing import Any

from textual.screen import Screen

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.session import TeacherView
from dados_tui.widgets.text import Text


class ClaimBanner(Text):
    """It covers the title, and never takes the keyboard from her."""

    def on_click(self) -> None:
        self.app.simulate_key("q")


class PauseBanner(Text):
    pass


class StorageBanner(Text):
    pass


def show_banners(
    screen: Screen[Any], translator: Translator, view: TeacherView, *, can_answer: bool
) -> None:
    claims = view.claims if can_answer else ()
    name, count = claims[0].name if claims else "", len(claims)
    asking = translator("teacher.claim.banner", name=name, count=count, more=count - 1)
    _show(screen, ClaimBanner, asking if claims else "")
    failure = None if claims else view.storage_failure  # All three share the top row.
    _show(screen, StorageBanner, describe_note(translator, failure) if failure else "")
    paused = view.lesson_at_hand and view.lesson_at_hand.paused and not failure
    _show(screen, PauseBanner, translator("teacher.lesson.paused") if paused else "")


def hide_banners(screen: Screen[Any]) -> None:
    for kind in (ClaimBanner, StorageBanner, PauseBanner):
        _show(screen, kind, "")


def _show(screen: Screen[Any], kind: type[Text], text: str) -> None:
    """A banner is added to a screen when first needed, so that no screen can forget it."""
    banner = next((child for child in screen.children if isinstance(child, kind)), None)
    if banner is None and text:
        screen.mount(banner := kind())
    if banner is not None:
        banner.show(text)
        banner.visible = bool(text)
