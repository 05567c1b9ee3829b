"""One table in brief: as a line of a list, or as a card with a small board."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from dados_server.i18n.descriptions import player_name
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.sessions.table_view import TableView
from dados_server.sessions.teacher.people import Need
from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.teacher.short_names import told_apart
from dados_tui.widgets import palette
from dados_tui.widgets.fitting import cut, pad
from dados_tui.widgets.mini_board import mini_board_lines

_ROUND, _MOVE, _FLAGS = 6, 16, 13  # Widths in columns.
_ROWS_AROUND_A_BOARD = 4


def _block(colour: str) -> Style:
    """It is written in reverse, so that it also stands out in the looks with no colour."""
    return Style(color=colour, bgcolor=palette.INK, reverse=True, bold=True)


_CHOSEN = _block(palette.ACCENT)
_QUIET = Style(color=palette.MUTED)
_HEADINGS = Style(color=palette.MUTED, bgcolor=palette.SURFACE)
_CARD_TITLE = Style(bgcolor=palette.PANEL, bold=True)
_FLAG_STYLES = {
    Need.HELP: _block(palette.ERROR),
    Need.DROPPED: _block(palette.MUTED),
    Need.MISTAKES: _block(palette.WARNING),
    Need.GIVES_UP: _block(palette.WARNING),
    Need.SLOW: _block(palette.PRIMARY),
}


class SummaryWriter(NamedTuple):
    translator: Translator
    class_width: int = 0  # Each lobby numbers its own tables, so among several the class is named.
    colour: bool = True

    def headings(self, width: int) -> Strip:
        names = ("table", "round", "players", "move", "flag")
        table, round_, players, *rest = (self.translator(f"teacher.column.{n}") for n in names)
        texts = [f"{table} ".rjust(self._widths(width)[0]), round_, f" {players}", *rest]
        return Strip([Segment("".join(map(pad, texts, self._widths(width))), _HEADINGS)])

    def line(self, summary: TableSummary, width: int, chosen: bool) -> Strip:
        table = summary.table
        label, round_, players, move, flags = self._widths(width)
        room = players // len(table.players)
        scores = (self._score(summary, seat, room) for seat in range(len(table.players)))
        name = f"{self._class_label(summary)} {table.number:>2} ".rjust(label - 1)
        start = f"{'>' if chosen else ' '}{name}{self._round(table):>{round_ - 1}} "
        line = Strip.join(
            [
                Strip([Segment(start)]),
                Strip.join(scores).adjust_cell_length(players),
                Strip([Segment(pad(self._last_move(table), move), _QUIET)]),
            ]
        )
        if chosen:
            line = Strip([Segment(line.text, _CHOSEN)])
        return Strip.join([line, self._flags(summary, flags)])

    def card(self, summary: TableSummary, width: int, height: int, chosen: bool) -> list[Strip]:
        table, round_ = summary.table, f"{self._round(summary.table)} "
        title = self.translator("table.title", number=table.number)
        name = f"{'>' if chosen else ' '}{f'{self._class_label(summary)} {title}'.strip()}"
        top = Segment(pad(name, width - len(round_)) + round_, _CHOSEN if chosen else _CARD_TITLE)
        letters = [player.letter for player in table.players]
        rows = height - _ROWS_AROUND_A_BOARD
        board = mini_board_lines(table.board, table.owners, letters, width, rows, self.colour)
        room = width if len(letters) == 2 else width // 2
        seats = [
            Strip.join([self._letter(seat, letter), self._score(summary, seat, room - 1)])
            for seat, letter in enumerate(letters)
        ]
        last_move = Strip([Segment(self._last_move(table), _QUIET)])
        foot = self._flags(summary, width) if summary.flags else last_move
        lines = [Strip([top]), *board, Strip.join(seats[::2]), seats[1], foot]
        return [line.adjust_cell_length(width) for line in lines]

    def _widths(self, width: int) -> tuple[int, int, int, int, int]:
        label = 6 + self.class_width
        flags = _FLAGS + max(0, width - 80) // 3
        return label, _ROUND, width - label - _ROUND - _MOVE - flags, _MOVE, flags

    def _class_label(self, summary: TableSummary) -> str:
        return cut(summary.class_name, self.class_width)

    def _round(self, table: TableView) -> str:
        if table.ending:
            return self.translator("teacher.summary.over")
        return f"{table.round}/{table.last_round}" if table.last_round else str(table.round)

    def _letter(self, seat: int, letter: str) -> Strip:
        return Strip([Segment(letter, palette.seat_style(seat, self.colour))])

    def _score(self, summary: TableSummary, seat: int, room: int) -> Strip:
        """A dot marks whose turn it is."""
        player, on_turn = summary.table.players[seat], summary.table.on_turn == seat
        score = self.translator("teacher.summary.left") if player.left else f"{player.euros} €"
        name = player_name(self.translator, player)
        name = told_apart(name, room - len(score) - 3, summary.classmates)
        mark = Segment("●" if on_turn else " ", Style(color=palette.ACCENT))
        return Strip([mark, Segment(pad(f"{name} {score}", room - 1), Style(bold=on_turn))])

    def _last_move(self, table: TableView) -> str:
        if (move := table.last_move) is None:
            return ""
        if expression := move.capture.expression:
            written, euros = compact(expression, self.translator), f" +{move.capture.euros} €"
            whole = f"{written}={expression.value}{euros}"
            # Big dice need the result's room, and a space must stay before the flags.
            return whole if len(whole) < _MOVE else written + euros
        return self.translator(f"sheet.{move.outcome}")

    def _flags(self, summary: TableSummary, width: int) -> Strip:
        return Strip(self._flag_segments(summary, width)).adjust_cell_length(width)

    def _flag_segments(self, summary: TableSummary, width: int) -> Iterable[Segment]:
        """As many as fit, from the most pressing. A + stands for the rest."""
        for index, flag in enumerate(summary.flags):
            word, style = self.translator(f"teacher.flag.{flag.need}"), _FLAG_STYLES[flag.need]
            gap, more = " " * bool(index), index < len(summary.flags) - 1
            room = width - len(gap) - len(word) - 1 - more
            if index and room < cell_len(flag.name.split()[0]):
                yield Segment("+", style)
                return
            text = f"{word} {told_apart(flag.name, room, summary.classmates)}"
            yield from (Segment(gap), Segment(text, style))
            width -= len(gap) + cell_len(text)
