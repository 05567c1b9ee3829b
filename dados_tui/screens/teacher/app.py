"""The teacher's app: which screens her session calls for, and the keys that work on all of them."""

from pathlib import Path
from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from dados_server.problem import Problem
from dados_server.sessions.teacher.session import TeacherSession
from dados_tui.app import SHARED_STYLES, DadosApp, Layer
from dados_tui.runtime.plain_page import PlainPage
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.teacher.banners import hide_banners, show_banners
from dados_tui.screens.teacher.base import is_typing
from dados_tui.screens.teacher.board_editor import EditorScreen, ask_to_discard
from dados_tui.screens.teacher.claims import ClaimDialog
from dados_tui.screens.teacher.help import help_screen
from dados_tui.screens.teacher.home import HomeScreen
from dados_tui.screens.teacher.lesson import LessonScreen
from dados_tui.screens.teacher.projector_control import ProjectorControlScreen
from dados_tui.screens.teacher.watched_table import WatchedTableScreen


class TeacherApp(DadosApp[TeacherSession]):
    CSS_PATH = [*SHARED_STYLES, *sorted(Path(__file__).parent.glob("*.tcss"))]
    BINDINGS = [
        Binding("z,Z", "pause", "teacher.key.pause", priority=True),
        Binding("z,Z", "resume", "teacher.key.resume", priority=True),
        Binding("q,Q", "answer_claim", show=False, priority=True),
    ]

    class_to_point_at: int | None = None
    lost_classes_told = 0

    def layers(self) -> list[Layer]:
        view = self.session.view()
        if view.login_ended:  # The server prints the reason, and ends the connection.
            raise Problem("login_ended")
        # Losing a class closes whatever is open over her home screen, as it may show that class.
        home = Layer(HomeScreen, view, view.lost_classes)
        place = Layer(LessonScreen, view, view.lesson.id) if view.lesson else home
        watched = self.session.tables.watched()
        layers = [place, Layer(WatchedTableScreen, watched)] if watched else [place]
        draft = self.session.editor.view()
        return [*layers, Layer(EditorScreen, draft, draft.id)] if draft else layers

    async def help_screen(self) -> Screen[Any]:
        return help_screen()

    async def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._show_banners())

    def on_descendant_focus(self) -> None:
        self._show_banners()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While she types, Z and Q are letters."""
        if action == "interrupt":  # Where there is text to copy, Ctrl+C is meant for that.
            return not isinstance(self.screen, PlainPage)
        if action not in ("pause", "resume", "answer_claim", "projector"):
            return True
        if is_typing(self.screen):
            return False
        view = self.session.view()
        if action == "answer_claim":
            return bool(view.claims) and not isinstance(self.screen, ClaimDialog)
        lesson = view.lesson_at_hand
        return lesson is not None and action != ("pause" if lesson.paused else "resume")

    async def action_interrupt(self) -> None:
        async def leave() -> None:
            await self.session.editor.discard()
            self.action_leave()

        draft = self.session.editor.view()
        if draft and draft.is_unsaved and isinstance(self.screen, DadosScreen):
            ask_to_discard(self.screen, leave)
        else:
            self.action_leave()

    async def action_pause(self) -> None:
        await self._set_paused(True)

    async def action_resume(self) -> None:
        await self._set_paused(False)

    def action_answer_claim(self) -> None:
        self.push_screen(ClaimDialog(self.session.claims, self.session.view().claims))

    def action_projector(self) -> None:
        if control := self.session.projector.view():
            self.push_screen(ProjectorControlScreen(control))

    async def _set_paused(self, paused: bool) -> None:
        if (lesson := self.session.view().lesson_at_hand) and isinstance(self.screen, DadosScreen):
            await self.screen.attempt(self.session.lesson.set_paused(lesson.id, paused))

    def _update_visible_screens(self) -> None:
        super()._update_visible_screens()
        self._show_banners()

    def _show_banners(self) -> None:
        """They go on the top screen, so that they are neither covered nor dimmed."""
        if not self.screen_stack:  # She hung up just as the screen changed.
            return
        for screen in self.screen_stack[:-1]:
            hide_banners(screen)
        if isinstance(self.screen, DadosScreen) and self.screen.is_mounted:
            can_answer = self.check_action("answer_claim", ())
            show_banners(self.screen, self.translator, self.session.view(), can_answer=can_answer)
