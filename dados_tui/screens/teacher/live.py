"""What the home screen and a lesson's screen share: the tables of some lobbies."""

from collections.abc import Hashable, Sequence

from rich.cells import cell_len
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.descriptions import describe_last_move
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.session import TeacherSession, TeacherView
from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.teacher.menus import Action, perform
from dados_tui.screens.teacher.overview import Overview
from dados_tui.screens.teacher.people import PeopleScreen
from dados_tui.screens.teacher.short_names import abridged, describe_flags
from dados_tui.screens.teacher.table_list import TableKey
from dados_tui.screens.teacher.table_summary import SummaryWriter
from dados_tui.widgets.fitting import cut
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import MenuItem
from dados_tui.widgets.picture import has_colour
from dados_tui.widgets.text import Paragraph, ProblemLine, Text

UNSEATED = "unseated"
_MARGINS = 4
_LONGEST_CLASS_LABEL = 5


class LiveScreen(ViewScreen[TeacherSession, TeacherView]):
    BINDINGS = [
        Binding("o,O", "options", "key.options"),
        Binding("a,A", "people", "teacher.key.pupils"),
    ]

    overview = getters.query_one(Overview)
    _flagged = ""

    @property
    def join_command(self) -> str:
        command, address = ssh_command(self.view.host, self.view.port), self.view.web_address
        return self.translator("web.or", command=command, address=address) if address else command

    @property
    def room_for_text(self) -> int:
        return self.app.size.width - _MARGINS

    def action_for(self, value: Hashable) -> Action:
        """What choosing one of the screen's own menu items does."""
        raise NotImplementedError

    def compose_foot(self) -> ComposeResult:
        with Horizontal(id="foot"):
            yield Text(id="detail")
            yield Text(id="flagged")
        yield ProblemLine()
        yield KeyBar()

    def show_overview(self, items: Sequence[MenuItem], tables: Sequence[TableSummary]) -> None:
        class_names = () if self.view.lesson else {each.class_name for each in tables}
        label_width = min(_LONGEST_CLASS_LABEL, max(map(cell_len, class_names), default=0))
        writer = SummaryWriter(self.translator, label_width, has_colour(self))
        self.overview.show(items, tables, writer)
        flagged = sum(bool(each.flags) for each in tables)
        self._flagged = self.translator("teacher.flagged", count=flagged) if flagged else ""
        self._show_foot()

    def unseated_items(self) -> list[MenuItem]:
        """One row for those who are here and at no table."""
        people, hand = self.session.people.unseated(), self.translator("teacher.flag.help")
        if not people:
            return []
        names = ", ".join(f"{hand} {p.name}" if p.wants_help else p.name for p in people)
        text = self.translator("teacher.unseated", count=len(people), names=names)
        text = abridged(text, self.room_for_text - _MARGINS)
        return [MenuItem(UNSEATED, Content.styled(text, "bold") if people[0].wants_help else text)]

    def action_people(self) -> None:
        self.app.push_screen(PeopleScreen())

    def on_overview_moved(self) -> None:
        self._show_foot()

    async def on_overview_opened(self, event: Overview.Opened) -> None:
        if isinstance(event.key, TableKey):
            await self.attempt(self.session.tables.watch(*event.key))
        elif event.key == UNSEATED:
            self.action_people()
        else:
            await self.attempt(perform(self.action_for(event.key)))

    def _show_foot(self) -> None:
        room = self.room_for_text - cell_len(self._flagged) - 1
        self.query_one("#flagged", Text).show(Paragraph(self._flagged, Tone.TROUBLE))
        self.query_one("#detail", Text).show(self._detail(room))

    def _detail(self, room: int) -> Paragraph:
        """The chosen table's flags in words, or else its last move."""
        if (chosen := self.overview.chosen_table) is None:
            return Paragraph("")
        if chosen.flags:
            flags = describe_flags(self.translator, chosen.flags, room, chosen.classmates)
            return Paragraph(flags, Tone.TROUBLE)
        return Paragraph(cut(describe_last_move(self.translator, chosen.table), room), Tone.QUIET)
