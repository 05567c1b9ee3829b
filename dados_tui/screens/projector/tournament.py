"""A tournament on the wall: who plays whom, the standings, and the podium."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from dados_server.i18n.slides import (
    UNKNOWN,
    figure_headings,
    pairing_state,
    podium_step,
    standings_hint,
)
from dados_server.i18n.tournaments import pairing_hints, slide_title
from dados_server.sessions.tournament_slides import (
    PairingRow,
    PairingsSlide,
    PlaceRow,
    PodiumSlide,
    StandingsSlide,
    TournamentSlide,
)
from dados_tui.screens.projector.slides import SlideScreen
from dados_tui.widgets.columns import Columns
from dados_tui.widgets.fitting import cut_names, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.podium import MEDAL_COLOURS, Podium, Step
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_WIDE_COLUMN = 52
_FIGURE_WIDTHS = (7, 13, 7)  # The points, the tie-break and the euros.


class _TournamentScreen(SlideScreen):
    def show_slide_title(self, slide: TournamentSlide) -> None:
        self.show_title(slide_title(self.translator, slide))


class PairingsScreen(_TournamentScreen):
    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Columns(widest=72, airy=True)
        yield Text(id="hints", classes="centred")
        yield KeyBar()

    def show(self) -> None:
        slide = self.view.slide
        assert isinstance(slide, PairingsSlide)
        self.show_slide_title(slide)
        self.query_one(Columns).show([partial(self._line, row) for row in slide.rows])
        self.query_one("#hints", Text).show(" ".join(pairing_hints(self.translator, slide)))

    def _line(self, row: PairingRow, room: int) -> Content:
        """A narrow column has only the table's number and the names."""
        translator, table, versus, state = self.translator, f"{row.table_number:>2}", "", ""
        if room >= _WIDE_COLUMN:
            table = pad(translator("table.title", number=row.table_number), 9)
            versus = f" {translator('tournament.slide.versus')} "
            state = pad(pairing_state(translator, row), 8)
        width = (room - len(table + versus + state) - 1) // 2
        names = cut_names([name or UNKNOWN for name in row.names], width - 2)
        first, second = (
            pad(f" {name}{'*' * (seat == row.visitor)}", width) for seat, name in enumerate(names)
        )
        return Content.assemble(
            (table, "bold $accent"),
            (first, "bold $seat-0"),
            (versus, "$muted"),
            (second, "bold $seat-1"),
            (f" {state}", "$muted" if row.playing else "bold $success"),
        )


class StandingsScreen(_TournamentScreen):
    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Columns(widest=60, airy=True)
        yield Text(id="hints", classes="quiet centred")
        yield KeyBar()

    def show(self) -> None:
        translator, slide = self.translator, self.view.slide
        assert isinstance(slide, StandingsSlide)
        self.show_slide_title(slide)
        lines = [partial(self._line, slide, row) for row in slide.rows]
        self.query_one(Columns).show(lines, partial(self._heading, slide))
        self.query_one("#hints", Text).show(standings_hint(translator, slide))

    def _heading(self, slide: StandingsSlide, room: int) -> Content:
        headings = figure_headings(self.translator, slide)
        return Content.styled(_figures(headings, room).rjust(room), "$muted")

    def _line(self, slide: StandingsSlide, row: PlaceRow, room: int) -> Content:
        place = f"{self.translator('tournament.place', place=row.place):>4} "
        figures = _figures((str(row.points), str(row.tie_break), f"{row.euros} €"), room)
        width = room - len(place) - len(figures) - 1
        names = [each.name for each in slide.rows]
        name = cut_names(names, width)[names.index(row.name)] if row.name else UNKNOWN
        medal = MEDAL_COLOURS[row.medal] if row.medal else None
        return Content.assemble(
            (place, f"bold $ink on {medal}" if medal else "bold"),
            (f" {pad(name, width)}{figures}", f"bold {medal}" if medal else ""),
        )


class PodiumScreen(_TournamentScreen):
    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="cheer", classes="heading centred")
        yield Podium()
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(Podium).celebrate()

    def show(self) -> None:
        slide = self.view.slide
        assert isinstance(slide, PodiumSlide)
        self.show_slide_title(slide)
        self.query_one("#cheer", Text).show(self.translator("tournament.slide.podium"))
        steps = (Step(*podium_step(self.translator, slide, place)) for place in MEDAL_COLOURS)
        self.query_one(Podium).show(tuple(steps))


def _figures(texts: tuple[str, str, str], room: int) -> str:
    """A narrow column has only the points."""
    cells = [text.rjust(width) for text, width in zip(texts, _FIGURE_WIDTHS, strict=True)]
    return "".join(cells if room >= _WIDE_COLUMN else cells[:1])
