"""Where a teacher pastes or types a class list. `import_preview` then shows what was read."""

from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.imports import ImportTarget
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import TextDialog, yes_or_no
from dados_tui.screens.teacher.base import TeacherScreen, point_at_class, session_of
from dados_tui.screens.teacher.import_preview import PreviewScreen
from dados_tui.screens.teacher.menus import close_menus
from dados_tui.screens.teacher.paste_box import PasteBox
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


def ask_for_new_class(screen: DadosScreen[Any], pasted: str = "") -> None:
    imports = session_of(screen).imports

    async def open_for(name: str) -> None:
        screen.app.push_screen(PasteScreen(await imports.class_called(name), pasted))

    screen.ask(TextDialog(phrase("paste.name"), imports.class_called), open_for)


def open_import(screen: DadosScreen[Any], class_id: int, pasted: str = "") -> None:
    target = session_of(screen).imports.existing_class(class_id)
    screen.app.push_screen(PasteScreen(target, pasted))


class PasteScreen(TeacherScreen[None]):
    """Some terminals paste as keys. So Enter is a new line, and only an arrow leaves the text."""

    BINDINGS = [
        Binding("up", "to_text", show=False, priority=True),
        Binding("ctrl+u", "clear", "paste.key.clear", key_display="Ctrl+U", priority=True),
    ]

    takes_letters = True
    box = getters.query_one(PasteBox)
    button = getters.query_one(Menu)

    def __init__(self, target: ImportTarget, pasted: str = "") -> None:
        super().__init__()
        self._target, self._pasted = target, pasted
        self._is_reading = False

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(classes="page"):
            yield Sentence("paste.how")
            yield PasteBox()
            yield Menu()
            yield Text(id="advice", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.box.take_paste(self._pasted)

    def show(self) -> None:
        translator, on_button = self.translator, self.focused is self.button
        self.query_one(TitleBar).show(translator("teacher.class.title", name=self._target.name))
        self.button.show([MenuItem(0, translator("paste.check"))])
        self.button.highlight(0 if on_button else None)
        advice = "reading" if self._is_reading else "to_text" if on_button else "to_button"
        self.query_one("#advice", Text).show(translator(f"paste.{advice}"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "to_text" or self.focused is self.button

    def action_to_text(self) -> None:
        self.set_focus(self.box)

    def action_clear(self) -> None:
        self.box.start_afresh()
        self.set_focus(self.box)

    def action_close(self) -> None:
        if self._is_reading:
            self._stop_reading()
        elif self.box.text.strip():
            self.ask(yes_or_no("paste.discard"), lambda _: self.close())
        else:
            self.close()

    def on_descendant_focus(self) -> None:
        self.update()

    def on_key(self, event: events.Key) -> None:
        """A letter that is typed on the button belongs to the list."""
        if event.is_printable and event.character:
            self.box.take_paste(event.character)

    def on_paste(self, event: events.Paste) -> None:
        if self.focused is self.button:
            self.box.take_paste(event.text)

    def on_paste_box_finished(self) -> None:
        self.set_focus(self.button)

    def on_paste_box_overflowed(self) -> None:
        self.refuse(Problem("paste_too_long"))

    def on_text_area_changed(self) -> None:
        self._stop_reading()

    def on_option_list_option_selected(self) -> None:
        if not self._is_reading:
            self._is_reading = True
            self.update()
            self.run_worker(self._read())

    async def _read(self) -> None:
        imports = self.session.imports
        was_read = await self.attempt(imports.read(self._target, self.box.text.encode()))
        self._is_reading = False
        self.update()
        if was_read and self.is_active and (view := imports.view()):
            self.ask(PreviewScreen(self._target.name, view, self.box.may_be_cut), self._saved)

    def _stop_reading(self) -> None:
        if self._is_reading:
            self.workers.cancel_node(self)
            self._is_reading = False
            self.update()

    def _saved(self, class_id: int) -> None:
        app = self.app
        point_at_class(self, class_id)
        self.close()
        close_menus(app)
