"""The text area that takes a class list."""

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widgets import TextArea

from dados_server.connections.allowance import KEY_BURST
from dados_tui.runtime.input_queue import UnmarkedPaste

_MOST_BYTES = 64_000  # The keyboard cuts a paste a little above this.
_MAYBE_CUT = KEY_BURST * 0.9  # Line feeds count against the burst, but never arrive as keys.


class PasteBox(TextArea):
    """Tab is text here, as it stands between the columns that a spreadsheet copies."""

    BINDINGS = [Binding("tab", "type_tab", show=False)]

    class Finished(Message):
        """A whole list was pasted, or the cursor went down from the last line."""

    class Overflowed(Message):
        """A paste was refused for its length."""

    def __init__(self) -> None:
        super().__init__(
            soft_wrap=False, show_line_numbers=True, highlight_cursor_line=False, compact=True
        )
        self.cursor_blink = False
        self._unmarked = 0

    @property
    def may_be_cut(self) -> bool:
        """Whether a paste came as so many keys that the server may have dropped the last ones."""
        return self._unmarked >= _MAYBE_CUT

    def take_paste(self, text: str, *, is_whole: bool = True) -> None:
        self.screen.set_focus(self)
        if len(f"{self.text}{text}".encode()) > _MOST_BYTES:
            self.post_message(self.Overflowed())
            return
        self.move_cursor(self.replace(text, *self.selection).end_location)
        if is_whole and "\n" in text.strip():
            self.post_message(self.Finished())

    def start_afresh(self) -> None:
        self.clear()
        self._unmarked = 0

    def on_paste(self, event: events.Paste) -> None:
        """More of an unmarked paste may follow, so the focus must stay here for it."""
        event.prevent_default()
        event.stop()
        unmarked = isinstance(event, UnmarkedPaste)
        self._unmarked += len(event.text) if unmarked else 0
        self.take_paste(event.text, is_whole=not unmarked)

    def action_type_tab(self) -> None:
        self.take_paste("\t")

    def action_cursor_down(self, select: bool = False) -> None:
        if self.cursor_at_last_line and not select:
            self.post_message(self.Finished())
        else:
            super().action_cursor_down(select)
