"""A heat map of the facts, for the whole class or for one pupil."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from dados_server.coach import Tally
from dados_server.i18n.heat_map import cell_text, map_title
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Phrase
from dados_server.reports import Results
from dados_server.reports.heat_map import COLUMNS, Heat, HeatMap, heat, heat_maps
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.palette import INK, MUTED, RED, SEAT_COLOURS, WHITE
from dados_tui.widgets.text import ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_ORANGE, _BLUE, _ = SEAT_COLOURS
_STYLES = {
    Heat.GOOD: f"{INK} on {_BLUE}",
    Heat.FAIR: f"{INK} on {_ORANGE}",
    Heat.POOR: f"bold {WHITE} on {RED}",
    Heat.TOO_FEW: MUTED,
}
_MARKS = {Heat.GOOD: " ", Heat.FAIR: "*", Heat.POOR: "!", Heat.TOO_FEW: " "}  # For lack of colour.
_LARGE_FROM = 30  # A window of so many rows has room for a gap between the grid's rows.


class MapScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("right", "turn(1)", "report.screen.key.operation"),
        Binding("left", "turn(-1)", show=False),
    ]

    def __init__(self, who: Phrase, period: Phrase, results: Results) -> None:
        super().__init__()
        self._who, self._period = who, period
        self._maps = heat_maps(results.facts)
        self._index = 0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="operation", classes="heading centred")
        yield Static(id="grid")
        yield Static(id="key")
        yield Sentence("report.map.how", classes="quiet centred")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator = self.translator
        title = f"{translator('report.map.name')}: {self._who(translator)}"
        self.query_one(TitleBar).show(title, self._period(translator))
        if not self._maps:
            self.query_one("#operation", Text).show(translator("report.map.empty"))
            return
        grid = self._maps[self._index]
        self.query_one("#operation", Text).show(map_title(translator, grid))
        self.query_one("#grid", Static).update(self._drawn(grid))
        key = (
            Content.styled(f" {mark} {translator(f'report.map.{level}')} ", _STYLES[level])
            for level, mark in {**_MARKS, Heat.GOOD: "", Heat.TOO_FEW: "."}.items()
        )
        self.query_one("#key", Static).update(Content(" ").join(key))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._maps) > 1

    def action_turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._maps)
        self.update()

    def on_resize(self) -> None:
        self.update()

    def _drawn(self, grid: HeatMap) -> Content:
        def label(text: object) -> Content:
            return Content.styled(f"{text!s:>4} ", "bold $accent")

        lines = [[label(compact(grid.operator, self.translator)), *map(label, COLUMNS)]]
        lines += [[label(row), *map(_cell, tallies)] for row, tallies in grid.rows.items()]
        gap = "\n\n" if self.app.size.height >= _LARGE_FROM else "\n"
        return Content(gap).join(Content(" ").join(line) for line in lines)


def _cell(tally: Tally) -> Content:
    level = heat(tally)
    return Content.styled(f"{cell_text(tally) or '.':>4}{_MARKS[level]}", _STYLES[level])
