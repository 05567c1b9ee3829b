"""A player's own look back at a game."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.coach.reviews import Tally
from dados_server.i18n.coaching import describe_own_mistake
from dados_server.i18n.descriptions import describe_best
from dados_server.i18n.translator import Translator
from dados_server.rules.options import Rule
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
    """A small table, with a column for each player. A row that nobody has is left out."""

    def line(label: str, cells: Sequence[str]) -> str:
        return pad(label, _LABEL_COLUMNS) + "".join(pad(cell, _PLAYER_COLUMNS) for cell in cells)

    rows = []
    by_player = [_tallies(review, table.options.rule) for review in reviews]
    for name in by_player[0] if by_player else ():
        tallies = [each[name] for each in by_player]
        cells = [
            translator("review.tally", got=each.got, out_of=each.out_of) if each.out_of else "-"
            for each in tallies
        ]
        if any(each.out_of for each in tallies):
            rows.append(Paragraph(line(translator(f"review.{name}"), cells)))
    names = cut_names([table.players[each.seat].name for each in reviews], _PLAYER_COLUMNS - 1)
    return [Paragraph(line("", names), Tone.TIP), *rows] if rows else []


def _tallies(review: ReviewView, rule: Rule) -> dict[str, Tally]:
    """Where a sum is always allowed, a turn's euros may have come from either kind of capture."""
    singles, sums = review.singles, review.sums
    euros = {"singles": singles, "sums": sums}
    if rule is Rule.ANY:
        euros = {"euros": Tally(singles.got + sums.got, singles.out_of + sums.out_of)}
    return {"right_first_time": review.right_first_time, **euros}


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
        hints = translator("review.hints", count=review.hints) if review.hints else ""
        figures = figure_lines(translator, self._end.table, [review])
        self.query_one("#figures", Text).show(
            *figures or [Paragraph(translator("sheet.empty"))], hints
        )
        self.query_one("#missed", Text).show(
            *self._mistake_lines(review), *self._missed_lines(review)
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return len(self._end.reviews) > 1 if action == "other_player" else True

    def action_other_player(self, step: int) -> None:
        self._index = (self._index + step) % len(self._end.reviews)
        self.update()

    def _mistake_lines(self, review: ReviewView) -> list[Paragraph]:
        translator = self.translator
        if not review.mistakes:
            praise = translator("coach.review.all_right") if review.right_first_time.out_of else ""
            return [Paragraph(praise, Tone.GOOD)]
        lines = (Paragraph(describe_own_mistake(translator, each)) for each in review.mistakes)
        return [Paragraph(translator("coach.review.title"), Tone.TIP), *lines]

    def _missed_lines(self, review: ReviewView) -> list[Paragraph]:
        translator = self.translator
        if not review.missed:
            praise = translator("review.nothing_left") if review.turns else ""
            return [Paragraph(praise, Tone.GOOD)]
        lines = [Paragraph(translator("review.left_behind"), Tone.TIP)]
        for missed in review.missed:
            dice = translator.listing(missed.dice)
            took = translator("review.turn", round=missed.round, dice=dice, euros=missed.euros)
            lines += [Paragraph(took), Paragraph(describe_best(translator, missed.best), Tone.GOOD)]
        return lines
