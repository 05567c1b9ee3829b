"""Just enough of a terminal to read Textual's output. A full emulator would outweigh the server."""

import codecs
import re

COLUMNS, ROWS = 80, 24

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_NOT_TEXT = re.compile(r"\x1b\[[0-?]*[ -/]*[@-GI-~]|\x1b\][^\a]*\a|\x1b>|[\r\n]")
_UNFINISHED = re.compile(r"\x1b(\[[0-?]*)?")


class Screen:
    """It keeps no colours, and takes every character to be one cell wide."""

    def __init__(self) -> None:
        self.rows = [" " * COLUMNS] * ROWS
        self._decode = codecs.getincrementaldecoder("utf-8")().decode
        self._held = ""
        self._x = self._y = 0

    def __contains__(self, text: str) -> bool:
        return text in str(self)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def feed(self, data: bytes) -> None:
        text, self._held = self._held + self._decode(data), ""
        if unfinished := _UNFINISHED.fullmatch(text, max(0, text.rfind("\x1b"))):
            text, self._held = text[: unfinished.start()], unfinished[0]
        first, *rest = _MOVE.split(_NOT_TEXT.sub("", text))
        self._write(first)
        for row, column, written in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            self._y, self._x = int(row) - 1, int(column) - 1
            self._write(written)

    def _write(self, text: str) -> None:
        row, end = self.rows[self._y], self._x + len(text)
        self.rows[self._y] = row[: self._x] + text + row[end:]
        self._x = end
