"""A player's own look back at a game."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.reviews import describe_hints, missed_lines, mistake_lines, tally_rows
from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.views import EndView, ReviewView
from dados_server.sessions.table_view import TableView
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.fitting import cut_names, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.text import Paragraph, Text
from dados_tui.widgets.title_bar import TitleBar

_LABEL_COLUMNS, _PLAYER_COLUMNS = 28, 14


def figure_lines(
    translator: Translator, table: TableView, reviews: Sequence[ReviewView]
) -> list[Paragraph]:
    """A small table, with a column for each player."""

    def line(label: str, cells: Sequence[str]) -> str:
        return pad(label, _LABEL_COLUMNS) + "".join(pad(cell, _PLAYER_COLUMNS) for cell in cells)

    rows = [Paragraph(line(*row)) for row in tally_rows(translator, table.options.rule, reviews)]
    names = cut_names([table.players[each.seat].name for each in reviews], _PLAYER_COLUMNS - 1)
    return [Paragraph(line("", names), Tone.TIP), *rows] if rows else []


class ReviewScreen(DadosScreen[None]):
    BINDINGS = [
        Binding("right", "other_player(1)", "key.other_player"),
        Binding("left", "other_player(-1)", show=False),
    ]

    def __init__(self, end: EndView) -> None:
        super().__init__()
        self._end = end
        self._index = 0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="figures", classes="card")
        yield Text(id="missed", classes="card")
        yield KeyBar()

    def show(self) -> None:
        translator, review = self.translator, self._end.reviews[self._index]
        name = self._end.table.players[review.seat].name
        self.query_one(TitleBar).show(translator("review.title"), name)
        hints = describe_hints(translator, review)
        figures = figure_lines(translator, self._end.table, [review])
        self.query_one("#figures", Text).show(
            *figures or [Paragraph(translator("sheet.empty"))], hints
        )
        lines = [*mistake_lines(translator, review), *missed_lines(translator, review)]
        self.query_one("#missed", Text).show(*(Paragraph(*line) for line in lines))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return len(self._end.reviews) > 1 if action == "other_player" else True

    def action_other_player(self, step: int) -> None:
        self._index = (self._index + step) % len(self._end.reviews)
        self.update()
