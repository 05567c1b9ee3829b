"""The board, dice and menu of one table. A subclass calls `show_table` from its `show`."""

from rich.cells import cell_len
from textual import getters
from textual.app import ComposeResult

from dados_server.i18n.descriptions import (
    describe_last_move,
    describe_round,
    player_name,
    written_out,
)
from dados_server.i18n.table_descriptions import describe_figure, describe_status
from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Tone
from dados_server.sessions.table_view import MoveView, TableView
from dados_tui.runtime.hosted import HostedApp
from dados_tui.screens.base import DadosScreen
from dados_tui.widgets.board import BoardWidget
from dados_tui.widgets.cached import LineWidget
from dados_tui.widgets.capture_menu import CaptureMenu
from dados_tui.widgets.dice import DiceWidget
from dados_tui.widgets.figure import FigureMark
from dados_tui.widgets.fitting import wrap
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.lookup import fixed_widget
from dados_tui.widgets.prices import PriceList
from dados_tui.widgets.prize import Prize
from dados_tui.widgets.seats import ScoreBar, SidePanel, TurnBanner
from dados_tui.widgets.text import Paragraph, StatusLine, Text

_FLASH_SECONDS = 0.4
_STORY_COLUMNS, _STORY_ROWS = 78, 3  # In the smallest window.
_STATUS_COLUMNS = 88  # In the smallest of the large ones.


class TableScreen(DadosScreen[None]):
    app = getters.app(HostedApp)
    scores = fixed_widget(ScoreBar)
    board = fixed_widget(BoardWidget)
    prices = fixed_widget(PriceList)
    side = fixed_widget(SidePanel)
    banner = fixed_widget(TurnBanner)
    dice = fixed_widget(DiceWidget)
    menu = fixed_widget(CaptureMenu)
    story = fixed_widget(Text, "#story")
    status = fixed_widget(StatusLine)

    table: TableView | None = None
    _clicked_figure: int | None = None
    _is_flashing = False

    def compose(self) -> ComposeResult:
        yield ScoreBar()
        yield BoardWidget()
        yield from self.compose_blackboard()
        with SidePanel(id="side"):
            yield TurnBanner()
            yield DiceWidget()
            yield CaptureMenu()
            yield from self.compose_builder()
            yield PriceList()
        yield Text(id="story")
        with LineWidget(id="prompt"):
            yield StatusLine()
            yield from self.compose_answer()
        yield KeyBar()

    def compose_blackboard(self) -> ComposeResult:
        """Whatever may stand in the board's place."""
        yield from ()

    def compose_builder(self) -> ComposeResult:
        """Whatever may stand in the capture menu's place."""
        yield from ()

    def compose_answer(self) -> ComposeResult:
        """Whatever follows the status in the row above the keys."""
        yield from ()

    def show_table(
        self,
        table: TableView,
        note: Paragraph | None = None,
        *,
        title: str | None = None,
        status: str | None = None,
        row: int | None = None,
    ) -> None:
        """`note` says what to know now, `title` replaces the scores, and `row` is of the menu."""
        before, self.table = self.table, table
        lively = before is not None and before.game_id == table.game_id and not self.app.is_busy
        if lively and before and table.last_move and table.last_move != before.last_move:
            self._celebrate(table.last_move)
        if title:
            self.scores.show(title, (), None)
        else:
            self.scores.show(self._title(table), table.players, table.on_turn)
        self.board.show(table.board, self.marks(table))
        self.prices.show(table.board)
        self.show_banner(table)
        tumble = lively and self.shows_tumble()
        self.dice.show(table.dice_on_show, sides=table.options.sides, tumble=tumble)
        self.menu.show(table.menu, row)
        self._show_prize(table)
        self._show_story(
            table, note or Paragraph(""), status or describe_status(self.translator, table)
        )

    def show_banner(self, table: TableView) -> None:
        seat = table.on_turn
        name = "" if seat is None else player_name(self.translator, table.players[seat])
        self.banner.show(seat, self.translator("table.turn_of"), name)

    def shows_tumble(self) -> bool:
        return True

    def shows_prize(self, move: MoveView) -> bool:
        return True

    def marks(self, table: TableView) -> dict[int, FigureMark]:
        owned = [FigureMark(seat, player.letter) for seat, player in enumerate(table.players)]
        marks = {number: owned[seat] for number, seat in table.owners.items()}
        for number in table.last_move.capture.numbers if table.last_move else ():
            marks[number] = marks[number]._replace(fresh=True, flash=self._is_flashing)
        return marks

    def forget_remarks(self) -> None:
        if self._clicked_figure is not None:
            self._clicked_figure = None
            self.update()
        super().forget_remarks()

    async def on_board_widget_figure_clicked(self, event: BoardWidget.FigureClicked) -> None:
        await self.click_figure(event.number)

    async def click_figure(self, number: int) -> None:
        self._clicked_figure = number
        self.update()

    def _celebrate(self, move: MoveView) -> None:
        if move.capture.numbers and self.shows_prize(move) and not self._is_flashing:
            self._is_flashing = True
            self.set_timer(_FLASH_SECONDS, self._end_flash)

    def _end_flash(self) -> None:
        self._is_flashing = False
        if self.table:
            self.board.show(self.table.board, self.marks(self.table))

    def _show_prize(self, table: TableView) -> None:
        """The last capture stands in the menu's place until the next roll."""
        move = table.last_move
        prize = None
        if move and move.capture.numbers and not table.dice and self.shows_prize(move):
            figure = table.board.by_number[max(move.capture.numbers)]
            prize = Prize(
                figure, FigureMark(move.seat, table.players[move.seat].letter), move.capture.euros
            )
        self.menu.show_prize(prize)

    def _show_story(self, table: TableView, note: Paragraph, status: str) -> None:
        """The last move needs a wide row. In a small window it gives way to a long note."""
        if self.problem:
            note = Paragraph(self.problem_text, Tone.TROUBLE)
        elif self._clicked_figure is not None:
            note = Paragraph(
                describe_figure(self.translator, table, self._clicked_figure), Tone.TIP
            )
        captured = table.last_move and table.last_move.capture.numbers
        text = describe_last_move(self.translator, table)
        move = Paragraph(text, Tone.GOOD if captured else Tone.PLAIN)
        if self.app.has_class("-large"):
            self.story.show(note)
            self.status.show(*_sharing_a_row(self.translator, table, move, status))
        else:
            rows = sum(len(wrap(each.text, _STORY_COLUMNS)) for each in (move, note) if each.text)
            self.story.show("" if rows > _STORY_ROWS else move, note)
            self.status.show(Paragraph(""), status)

    def _title(self, table: TableView) -> str:
        round_ = describe_round(self.translator, table.round, table.last_round)
        return f"{self.translator('table.title', number=table.number)}  {round_}"


def _sharing_a_row(
    translator: Translator, table: TableView, move: Paragraph, status: str
) -> tuple[Paragraph, str]:
    """If both do not fit, the last move has the row until the dice are rolled."""
    if cell_len(f"{move.text}  {status}") <= _STATUS_COLUMNS:
        return move, status
    if table.dice or table.last_move is None:
        return Paragraph(""), status
    if cell_len(move.text) > _STATUS_COLUMNS:
        capture = table.last_move.revealed or table.last_move.capture
        move = move._replace(text=f"{written_out(translator, capture)}  ({capture.euros} €)")
    return move, ""
