"""What every screen has: a language, a way to send intents, and a place for what went wrong."""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, Self, TypeVar

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.sessions.notes import problem_note
from dados_tui.runtime.bare_screen import BareScreen
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import ProblemLine
from dados_tui.widgets.translating import translator_of

R = TypeVar("R")
S = TypeVar("S")
V = TypeVar("V")
T = TypeVar("T")


class DadosScreen(BareScreen[R], inherit_bindings=False):
    """Compose the widgets empty, and fill them in `show`. `R` is what the screen gives back."""

    BINDINGS = [Binding("escape", "close", "key.back")]

    problem: Problem | None = None
    """Why the last key was refused. The next key clears it."""

    @property
    def translator(self) -> Translator:
        return translator_of(self)

    @property
    def problem_text(self) -> str:
        return describe_note(self.translator, problem_note(self.problem)) if self.problem else ""

    def show(self) -> None:
        """Bring the widgets up to date with the session and the language."""

    def key_state(self) -> object:
        """All that the key bar depends on. A busy screen saves time by giving it."""
        return None

    def update(self) -> None:
        """The app calls this on every change. Call it after changing the screen's own state."""
        if not self.is_mounted:
            return
        self.show()
        for child in self.children:
            if isinstance(child, ProblemLine):
                child.show(self.problem_text)
            elif isinstance(child, KeyBar):
                child.show(self.key_state())

    def refresh(self, *regions: Region, **options: Any) -> Self:
        """Always the whole screen. When the screen below changes, Textual asks for only those
        regions of this one, and then forgets this one's own changes that were still to be drawn.
        """
        return super().refresh(**options)

    async def attempt(self, intent: Awaitable[object]) -> bool:
        """Send an intent. If it is refused, the screen says why and this gives False."""
        try:
            await intent
        except Problem as problem:
            self.refuse(problem)
            return False
        return True

    def refuse(self, problem: Problem) -> None:
        self.problem = problem
        if self.is_current:
            self.update()

    def forget_remarks(self) -> None:
        """A key or a click ends whatever was said about the one before."""
        if self.problem:
            self.problem = None
            self.update()

    def ask(self, dialog: "DadosScreen[T]", then: Callable[[T], Awaitable[object] | None]) -> None:
        """Open a screen that gives an answer. `then` gets it, unless Esc was pressed."""

        async def answered(answer: T | None) -> None:
            if answer is not None and (result := then(answer)) is not None:
                await self.attempt(result)

        self.app.push_screen(dialog, answered)

    def close(self, result: R | None = None) -> None:
        """The app may have taken this screen away while it waited for an intent."""
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # It takes 8 ms, and the app restyles when it has to.
        self.update()


class ViewScreen(DadosScreen[None], Generic[S, V]):
    """A screen that the app puts up and takes down, as the session's view says."""

    BINDINGS = [Binding("escape", "back", "key.back")]

    def __init__(self, session: S, view: V) -> None:
        super().__init__()
        self.session = session
        self.view = view

    async def action_back(self) -> None:
        """Such a screen cannot close itself. It sends the intent that leads away from it."""
