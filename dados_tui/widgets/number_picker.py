"""Every number that a board may have, in rows of ten. Those on the board are drawn as figures."""

from collections.abc import Sequence
from math import ceil

from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from dados_server.rules.board import HIGHEST_NUMBER, Board
from dados_tui.widgets import palette
from dados_tui.widgets.board import NO_BOARD
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.figure import FigureMark, figure_lines
from dados_tui.widgets.picture import has_colour

_ACROSS = 10
_ROWS = ceil(HIGHEST_NUMBER / _ACROSS)
_SMALL_CELL, _LARGE_CELL = Size(6, 2), Size(9, 3)


class NumberPicker(ScrollView, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("right", "move(1)", "key.choose"),
        Binding("left", "move(-1)", show=False),
        Binding("down", f"move({_ACROSS})", show=False),
        Binding("up", f"move({-_ACROSS})", show=False),
        Binding("pagedown", f"jump({10 * _ACROSS})", show=False),
        Binding("pageup", f"jump({-10 * _ACROSS})", show=False),
        Binding("space,enter", "pick", "editor.key.toggle"),
    ]

    class Moved(Message):
        pass

    class Picked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, cursor: int) -> None:
        super().__init__()
        self.cursor = cursor
        self._board = NO_BOARD

    @property
    def _cell(self) -> Size:
        return _LARGE_CELL if self.size.width > _ACROSS * _LARGE_CELL.width else _SMALL_CELL

    def show(self, board: Board) -> None:
        if board != self._board:
            self._board = board
            self.refresh()

    def on_resize(self) -> None:
        self.virtual_size = Size(_ACROSS * self._cell.width, _ROWS * self._cell.height)
        self.call_after_refresh(self._show_cursor)

    def action_move(self, step: int) -> None:
        if 1 <= self.cursor + step <= HIGHEST_NUMBER:
            self._point_at(self.cursor + step)

    def action_jump(self, step: int) -> None:
        self._point_at(clamp(self.cursor + step, 1, HIGHEST_NUMBER))

    def action_pick(self) -> None:
        self.post_message(self.Picked(self.cursor))

    def on_click(self, event: events.Click) -> None:
        """The second click of two would undo the first, or was meant for the screen before."""
        if event.chain > 1 or (offset := event.get_content_offset(self)) is None:
            return
        x, y = offset + self.scroll_offset
        column = x // self._cell.width
        number = y // self._cell.height * _ACROSS + column + 1
        if column < _ACROSS and number <= HIGHEST_NUMBER:
            self._point_at(number)
            self.action_pick()

    def render_line(self, y: int) -> Strip:
        row, line = divmod(y + self.scroll_offset.y, self._cell.height)
        numbers = range(row * _ACROSS + 1, min((row + 1) * _ACROSS, HIGHEST_NUMBER) + 1)
        segments = [segment for number in numbers for segment in self._line(number, line)]
        return Strip(segments).adjust_cell_length(self.size.width, self.rich_style)

    def _line(self, number: int, line: int) -> Sequence[Segment]:
        (width, height), colour, is_cursor = self._cell, has_colour(self), number == self.cursor
        if figure := self._board.by_number.get(number):
            mark = FigureMark(cursor=is_cursor)
            return figure_lines(figure.shape, number, mark, width, height, colour)[line]
        cell = Drawing(width, height, palette.FELT if colour else None)
        label = f">{number:>2}<" if is_cursor else f"{number:>2}"
        if not colour:
            cell.centre((height - 1) // 2, label, Pen(reverse=is_cursor))
        else:
            pen = Pen(palette.INK, palette.ACCENT, True) if is_cursor else Pen(palette.MUTED)
            cell.centre(1, label, pen)
        return cell.segments(line)

    def _point_at(self, number: int) -> None:
        self.cursor = number
        self._show_cursor()
        self.post_message(self.Moved())

    def _show_cursor(self) -> None:
        height = self._cell.height
        row = Region(0, (self.cursor - 1) // _ACROSS * height, 1, height)
        self.scroll_to_region(row, animate=False, immediate=True)
        self.refresh()
