"""The Textual app that pupils, teachers and projectors share. It keeps up with one session."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from dados_server.connections.pacing import wait_for_turn
from dados_server.i18n.translator import Language, Translator
from dados_server.sessions.base import Session
from dados_tui.runtime.hosted import HostedApp
from dados_tui.runtime.look import Look
from dados_tui.screens.base import DadosScreen, ViewScreen
from dados_tui.screens.too_small import TooSmallScreen
from dados_tui.widgets.palette import THEME
from dados_tui.widgets.text import Sentence

S = TypeVar("S", bound=Session[object])

SHARED_STYLES = [Path(__file__).parent / name for name in ("app.tcss", "screens/table/table.tcss")]
_SMALLEST, _LARGE = Size(80, 24), Size(120, 30)


class Layer(NamedTuple):
    """A screen that the view calls for. It is made afresh when its class or `key` changes."""

    screen: Callable[[Any, Any], DadosScreen[Any]]  # It takes the session and `view`.
    view: object
    key: object = None


class ViewChanged(Message):
    pass


class DadosApp(HostedApp, Generic[S], inherit_bindings=False):
    """A subclass says which screens the view calls for. Those that a person opens go on top."""

    TITLE = "Dados"
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("f1,question_mark", "help", "key.help", priority=True),
        Binding("f2", "switch_language", "key.language", priority=True),
        Binding("f3", "switch_look", show=False, priority=True),
        Binding("ctrl+c,ctrl+q", "interrupt", show=False, priority=True),
    ]

    def __init__(self, session: S, language: Language, look: Look = Look.COLOUR) -> None:
        super().__init__(look=look)
        self.session = session
        self.school_language = language
        self.translator = Translator(language)
        self.register_theme(THEME)
        self.theme = THEME.name
        self._layers: list[tuple[Layer, DadosScreen[Any]]] = []
        self._help: Screen[Any] | None = None
        self._view_is_stale = False

    def layers(self) -> list[Layer]:
        """From the bottom up."""
        raise NotImplementedError

    async def help_screen(self) -> Screen[Any]:
        raise NotImplementedError

    def parting_words(self) -> str:
        return self.translator("app.goodbye")

    async def on_mount(self) -> None:
        await self.session.open()
        self.session.changed.watch(self._note_change)
        await self.on_view_changed()

    async def on_unmount(self) -> None:
        self.session.changed.unwatch(self._note_change)
        self._layers.clear()
        await self.session.close()

    def on_resize(self) -> None:
        self._note_change()

    async def on_event(self, event: events.Event) -> None:
        if _clears_a_problem(event) and isinstance(self.screen, DadosScreen):
            self.screen.forget_remarks()
        await super().on_event(event)

    async def on_view_changed(self) -> None:
        self._view_is_stale = False
        if self._fits(_LARGE) != self.has_class("-large"):
            self.toggle_class("-large")
            self._restyle_hidden_screens()
        wanted = self._wanted_layers()
        if self._layers and _identities(wanted) != _identities(old for old, _ in self._layers):
            await wait_for_turn()
            wanted = self._wanted_layers()
        await self._stack(wanted)
        self._update_visible_screens()

    async def action_help(self) -> None:
        if self.screen is self._help:
            await self.pop_screen()
        elif not isinstance(self.screen, TooSmallScreen):
            self._help = await self.help_screen()
            await self.push_screen(self._help)

    def action_switch_language(self) -> None:
        self.translator = Translator(self.translator.language.other)
        for screen in self.screen_stack:
            for sentence in screen.query(Sentence):
                sentence.translate()
            screen.query("*").refresh()  # Some widgets translate as they draw.
        self._update_visible_screens()

    def action_switch_look(self) -> None:
        self.look = self.look.next
        self._restyle_hidden_screens()
        for screen in self.screen_stack:
            screen.query("*").refresh()

    async def action_interrupt(self) -> None:
        self.action_leave()

    def action_leave(self) -> None:
        self.farewell = self.parting_words()
        self.exit()

    def _note_change(self) -> None:
        if not self._view_is_stale:
            self._view_is_stale = True
            self.post_message(ViewChanged())

    def _fits(self, size: Size) -> bool:
        return self.size.width >= size.width and self.size.height >= size.height

    def _wanted_layers(self) -> list[Layer]:
        too_small = [] if self._fits(_SMALLEST) else [Layer(TooSmallScreen, self.size)]
        return [*self.layers(), *too_small]

    async def _stack(self, wanted: list[Layer]) -> None:
        """Keep the screens that are still wanted. From the first that is not, all are replaced."""
        kept = 0
        for (old, screen), new in zip(self._layers, wanted, strict=False):
            if (old.screen, old.key) != (new.screen, new.key):
                break
            if isinstance(screen, ViewScreen):
                screen.view = new.view
            kept += 1
        if kept == len(self._layers) == len(wanted):
            return
        with self.batch_update():
            while self._layers[kept:] and self._layers[kept][1] in self.screen_stack:
                await self.pop_screen()
            del self._layers[kept:]
            for layer in wanted[kept:]:
                screen = layer.screen(self.session, layer.view)
                self._layers.append((layer, screen))
                await self.push_screen(screen)

    def _update_visible_screens(self) -> None:
        """Textual counts the screen below as current even when nothing of it shows."""
        is_see_through = self.screen.styles.background.a < 1
        for screen in self.screen_stack if is_see_through else [self.screen]:
            if isinstance(screen, DadosScreen) and screen.is_current:
                screen.update()

    def _restyle_hidden_screens(self) -> None:
        """When the app's classes change, Textual restyles only the screen on top."""
        for screen in self.screen_stack[:-1]:
            screen.update_node_styles(animate=False)


def _identities(layers: Iterable[Layer]) -> list[object]:
    return [(layer.screen, layer.key) for layer in layers]


def _clears_a_problem(event: events.Event) -> bool:
    """The language and the look may be changed in order to read it better."""
    if not isinstance(event, events.Key | events.MouseDown) or event.is_forwarded:
        return False
    return isinstance(event, events.MouseDown) or event.key not in ("f2", "f3")
