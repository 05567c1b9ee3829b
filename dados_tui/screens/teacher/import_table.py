"""The rows of a class list as they were read: who is taken, who is left out, and why."""

from rich.text import Text
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from dados_server.i18n.import_rows import RowState, row_text
from dados_server.names import plain
from dados_server.roster.proposal import Line, Proposal
from dados_tui.widgets.fitting import cut
from dados_tui.widgets.translating import translator_of

_WIDTHS = {"mark": 3, "number": 4, "name": 28, "remark": 27, "line": 5}
_Cells = tuple[Text, ...]


class ImportTable(DataTable[Text]):
    COMPONENT_CLASSES = {"import-table--out", "import-table--person", "import-table--doubt"}

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self._order: list[int] = []  # For each row, its place in the proposal's lines.
        self._cells: list[_Cells] = []
        self._shown: tuple[Proposal, object] | None = None

    @property
    def chosen(self) -> int | None:
        return self._order[self.cursor_row] if self._order else None

    def show(self, proposal: Proposal) -> None:
        translator = translator_of(self)
        if (proposal, translator) == self._shown:
            return
        same_language = self._shown is not None and self._shown[1] is translator
        self._shown, lines = (proposal, translator), proposal.lines
        order = proposal.order_to_show
        cells = [self._cells_of(lines[at]) for at in order]
        if order == self._order and same_language:
            self._update_changed(cells)
        else:
            row = self.cursor_row
            self.clear(columns=True)
            for column, width in _WIDTHS.items():
                self.add_column(Text(translator(f"preview.column.{column}")), width=width)
            self.add_rows(cells)
            self.move_cursor(row=row)
        self._order, self._cells = order, cells

    def point_at_what_matters(self, proposal: Proposal) -> None:
        """The first row in doubt, or else the first to check, or else the first pupil."""
        lines = [proposal.lines[at] for at in self._order]
        doubts = [row for row, line in enumerate(lines) if line.doubt]
        pupils = [row for row, line in enumerate(lines) if not line.left_out]
        odd = [row for row in pupils if lines[row].oddity]
        self.move_cursor(row=next(iter(doubts or odd or pupils), 0))

    def _update_changed(self, cells: list[_Cells]) -> None:
        for row, (old, new) in enumerate(zip(self._cells, cells, strict=True)):
            for column, cell in enumerate(new):
                if (cell, cell.style) != (old[column], old[column].style):
                    self.update_cell_at(Coordinate(row, column), cell)

    def _cells_of(self, line: Line) -> _Cells:
        kind, *cells = row_text(line, translator_of(self))
        texts = ("[?]" if line.doubt else "[ ]" if line.left_out else "[x]", *cells)
        style = f"import-table--{kind}"
        look = "" if kind is RowState.TAKEN else self.get_component_rich_style(style, partial=True)
        return tuple(
            Text(cut(plain(str(text)), width), look, justify="right" if width < 6 else "left")
            for text, width in zip((*texts, line.line), _WIDTHS.values(), strict=True)
        )
