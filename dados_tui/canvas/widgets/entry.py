"""A line that is being typed."""

import unicodedata
from dataclasses import dataclass

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FIELD
from dados_tui.canvas.drawing.text import width


@dataclass
class Entry:
    limit: int
    text: str = ""

    def type(self, key: str) -> None:
        if key in ("backspace", "delete"):
            self.text = self.text[:-1]
        elif key == "ctrl+u":
            self.text = ""
        elif len(key) == 1 and key.isprintable() and len(self.text) < self.limit:
            # An accent may arrive after its letter.
            self.text = unicodedata.normalize("NFC", self.text + key).lstrip()

    def paint(self, row: Canvas, prefix: str = "") -> None:
        """The end of the line is always in view. The cursor does not blink: that takes a timer."""
        shown = f"{prefix}{self.text}_"
        while width(shown) > max(0, row.width - 2):
            shown = shown[1:]
        row.area(0, 0, rows=1).fill(FIELD)
        row.write(1, 0, shown, FIELD)
