"""What a table shows to the people at this keyboard who take turns at it."""

from typing import TypeVar

from textual.app import ComposeResult

from dados_server.i18n.descriptions import describe_notes, player_name
from dados_server.i18n.table_descriptions import describe_prompt
from dados_server.rules.notation import LONGEST_TEXT
from dados_server.sessions.pupil.navigation import on_blackboard
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import (
    Aim,
    BuilderView,
    CoachQuestion,
    DraftView,
    PlayView,
    PuzzleView,
)
from dados_server.sessions.table_view import TableView
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.table.table import TableScreen
from dados_tui.widgets.blackboard import Blackboard
from dados_tui.widgets.builder import Builder
from dados_tui.widgets.field import Field
from dados_tui.widgets.figure import FigureMark
from dados_tui.widgets.lookup import fixed_widget, set_displayed
from dados_tui.widgets.text import Paragraph, Text

V = TypeVar("V", PlayView, PuzzleView)


class TurnDisplay(TableScreen, ViewScreen[PupilSession, V]):
    """`TurnScreen` adds the keys and the mouse."""

    blackboard = fixed_widget(Blackboard)
    builder = fixed_widget(Builder)
    field = fixed_widget(Field)
    confirm_label = fixed_widget(Text, "#confirm")

    _cursor: int | None = None  # A place on the board, while figures are picked with the arrows.
    _pointing = False  # The cursor has moved since the last pick, so Enter picks.
    _text_shown: str | None = None

    def compose_blackboard(self) -> ComposeResult:
        yield Blackboard()

    def compose_builder(self) -> ComposeResult:
        yield Builder()

    def compose_answer(self) -> ComposeResult:
        yield Field(limit=LONGEST_TEXT)
        yield Text(id="confirm")

    @property
    def calculating(self) -> DraftView | None:
        """What the answer field is for at the moment."""
        return self.view.draft if self.view.table.dice else None

    @property
    def table_to_show(self) -> TableView:
        return self.view.table

    @property
    def asked(self) -> CoachQuestion | None:
        return self.calculating.asked if self.calculating else None

    @property
    def picking(self) -> bool:
        return self.view.draft is not None and self.view.draft.aim is Aim.ADDENDS

    @property
    def building(self) -> BuilderView | None:
        return self.calculating.builder if self.calculating else None

    def show_turn(self, *, title: str | None = None, status: str | None = None) -> None:
        table, guidance = self.table_to_show, self.view.guidance
        draft = self.view.draft or self.calculating
        if not self.picking:
            self._cursor, self._pointing = None, False
        note = Paragraph(describe_notes(self.translator, guidance.notes), guidance.tone)
        status = self.prompt(draft) if draft else status
        self.show_table(table, note, title=title, status=status, row=draft.row if draft else None)
        self._show_blackboard(draft)
        self.builder.show(self.building)
        set_displayed(self.builder, bool(self.building))
        set_displayed(self.menu, not self.building)
        self.menu.show_key(self.translator("key.space") if draft and not table.dice else "")
        self.side.show(table.on_turn if self.view.draft else None)
        self.field.is_idle = self.calculating is None
        self.confirm_label.show("Enter" if self.calculating else "")
        # Only a change of the session's text is taken, since the field may be a key ahead of it.
        if (text := draft.text if draft else "") != self._text_shown:
            self._text_shown = text
            self.field.show(text)

    def show_banner(self, table: TableView) -> None:
        if self.view.draft is None or table.on_turn is None:
            super().show_banner(table)
            return
        name = player_name(self.translator, table.players[table.on_turn])
        self.banner.show(table.on_turn, self.translator("play.your_turn"), f"{name}!")

    def marks(self, table: TableView) -> dict[int, FigureMark]:
        marks = super().marks(table)
        for number in self.view.draft.picks if self.view.draft else ():
            marks[number] = FigureMark(picked=True)
        if self._cursor is not None:
            number = table.board.figures[self._cursor].number
            marks[number] = marks.get(number, FigureMark())._replace(cursor=True)
        return marks

    def _show_blackboard(self, draft: DraftView | None) -> None:
        asked = on_blackboard(draft) if draft else None
        if draft and asked:
            self.blackboard.show(asked.calculation, asked.options, draft.drawing)
        set_displayed(self.blackboard, bool(asked))
        set_displayed(self.board, not asked)

    def prompt(self, draft: DraftView) -> str:
        return describe_prompt(self.translator, self.table_to_show, draft)
