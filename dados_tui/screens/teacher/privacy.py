"""Exporting what is stored about pupils, and erasing it after a typed confirmation."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from textual import events, work
from textual.app import ComposeResult

from dados_server.i18n.erasing import describe_erasure
from dados_server.i18n.translator import phrase
from dados_server.sessions.teacher.classes import ClassView, ListedPupil
from dados_server.sessions.teacher.erasing import ErasureView
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice, MessageDialog, TextDialog
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.files import open_export
from dados_tui.screens.teacher.menus import Action, cancel, close_menus, open_list
from dados_tui.widgets.field import Field

_LONGEST_CONFIRMATION = 1000  # A new school year may erase many classes, and she types each name.


class EraseDialog(TextDialog):
    """Erasing a large class takes seconds. Meanwhile this says so, and cannot be closed."""

    _is_erasing = _has_erased = False

    def compose_answer(self) -> ComposeResult:
        yield Field(limit=_LONGEST_CONFIRMATION)

    @property
    def problem_text(self) -> str:
        erasing = self.translator("teacher.privacy.erasing")
        return erasing if self._is_erasing else super().problem_text

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._is_erasing

    async def action_confirm(self) -> None:
        self._is_erasing = True
        self.update()
        self._erase()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """The erasing may have ended while another screen, such as the help, was on top."""
        self._close_if_erased()

    @work
    async def _erase(self) -> None:
        self._has_erased = await self.attempt(self._accept(self.query_one(Field).value))
        self._is_erasing = False
        self.update()
        self._close_if_erased()

    def _close_if_erased(self) -> None:
        if self._has_erased:
            self.close(self.query_one(Field).value)


def privacy_choices(screen: DadosScreen[Any], view: ClassView) -> list[Choice[Action]]:
    session, class_id = session_of(screen), view.id
    sharing = session.sharing.view(class_id)
    may_erase = not view.in_lesson and bool(sharing and sharing.may_manage)

    def export_pupil() -> None:
        choices = _pupil_choices("listed", view.pupils, partial(open_export, screen, class_id))
        open_list(screen, phrase("teacher.privacy.export_who"), choices)

    async def erase_pupil() -> None:
        def ask(pupil: ListedPupil) -> object:
            return ask_to_erase_pupil(screen, pupil.id)

        former = _pupil_choices("former", await session.classes.former_pupils(class_id), ask)
        choices = [cancel(), *_pupil_choices("listed", view.pupils, ask), *former]
        open_list(screen, phrase("teacher.privacy.who"), choices)

    async def erase_class() -> None:
        _ask_to_confirm(screen, await session.erasing.propose_class(class_id))

    items: list[tuple[str, Action, bool]] = [
        ("export_class", partial(open_export, screen, class_id), True),
        ("export_pupil", export_pupil, True),
        ("erase_pupil", erase_pupil, may_erase),
        ("erase_class", erase_class, may_erase),
    ]
    return [Choice(do, phrase(f"teacher.menu.{name}"), enabled=on) for name, do, on in items]


async def ask_to_erase_pupil(screen: DadosScreen[Any], pupil_id: int) -> None:
    _ask_to_confirm(screen, await session_of(screen).erasing.propose_pupil(pupil_id))


def ask_to_erase_before(screen: DadosScreen[Any]) -> None:
    erasure: ErasureView

    async def propose(day: str) -> None:
        nonlocal erasure
        erasure = await session_of(screen).erasing.propose_before(day)

    dialog = TextDialog(phrase("teacher.privacy.which_day"), propose)
    screen.ask(dialog, lambda _: _ask_to_confirm(screen, erasure))


def _ask_to_confirm(screen: DadosScreen[Any], erasure: ErasureView) -> None:
    def erased(_: str) -> None:
        close_menus(screen.app)
        screen.app.push_screen(MessageDialog(phrase("privacy.erased")))

    question = partial(describe_erasure, erasure=erasure)
    screen.ask(EraseDialog(question, session_of(screen).erasing.confirm), erased)


def _pupil_choices(
    kind: str, pupils: Iterable[ListedPupil], choose: Callable[[ListedPupil], object]
) -> list[Choice[Action]]:
    return [
        Choice(partial(choose, pupil), phrase(f"teacher.privacy.{kind}", name=pupil.name))
        for pupil in pupils
    ]
