"""Who has come to the lesson, while the class gathers."""

from collections.abc import Sequence
from math import ceil

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from dados_server.sessions.teacher.lesson import Attendance
from dados_tui.screens.teacher.short_names import told_apart
from dados_tui.widgets.fitting import pad

_COLUMN = 25
_MOST_COLUMNS = 4


class RollCall(Widget):
    """Those who are here are ticked. If the class does not fit, the missing come first."""

    _pupils: Sequence[Attendance] = ()
    _help_flag = ""

    def show(self, pupils: Sequence[Attendance], help_flag: str) -> None:
        if (pupils, help_flag) != (self._pupils, self._help_flag):
            resized = len(pupils) != len(self._pupils)
            self._pupils, self._help_flag = pupils, help_flag
            self.refresh(layout=resized)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return ceil(len(self._pupils) / _columns(width))

    def render(self) -> Content:
        pupils, columns = self._pupils, _columns(self.size.width)
        rows = min(self.size.height, ceil(len(pupils) / columns))
        if len(pupils) > columns * rows:
            pupils = sorted(pupils, key=lambda pupil: pupil.here or pupil.marked_absent)
            pupils = pupils[: columns * rows]
        lines = (Content("").join(map(self._cell, pupils[row::rows])) for row in range(rows))
        return Content("\n").join(lines)

    def _cell(self, pupil: Attendance) -> Content:
        if pupil.wants_help:
            classmates = tuple(each.name for each in self._pupils)
            name = told_apart(pupil.name, _COLUMN - len(self._help_flag) - 2, classmates)
            text, style = f"{self._help_flag} {name}", "bold reverse $error"
        elif pupil.here:
            text, style = f"[x] {pupil.name}", "$success"
        elif pupil.marked_absent:
            text, style = f"[-] {pupil.name}", "$muted"
        else:
            text, style = f"[ ] {pupil.name}", "bold"
        return Content.assemble((text, style), pad(text, _COLUMN)[len(text) :])


def _columns(width: int) -> int:
    return max(1, min(_MOST_COLUMNS, width // _COLUMN))
