"""One table, as only the teacher sees it: with the results, the mistakes and the best move."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.descriptions import describe_best, describe_winners, player_name
from dados_server.i18n.notation import unbroken
from dados_server.i18n.translator import phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.sessions.teacher.tables import WatchedTable
from dados_tui.screens.base import ViewScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.table.sheet import SheetScreen
from dados_tui.screens.table.table import TableScreen
from dados_tui.screens.teacher.menus import Action, ask_first, open_menu
from dados_tui.screens.teacher.people import PeopleScreen
from dados_tui.screens.teacher.person_menu import PersonActions
from dados_tui.screens.teacher.short_names import list_flags
from dados_tui.widgets.text import Paragraph, Text

_MISTAKES_SHOWN = 3
_FLAG_COLUMNS = 30


class WatchedTableScreen(TableScreen, ViewScreen[TeacherSession, WatchedTable]):
    BINDINGS = [
        Binding("enter,o,O", "options", "key.options"),
        Binding("f,F", "sheet", "key.sheet"),
        Binding("a,A", "people", show=False),
        Binding("j,J", "app.projector", "teacher.key.projector"),
    ]

    def compose_answer(self) -> ComposeResult:
        yield Text(id="flags")

    def show(self) -> None:
        self.show_table(self.view.table, self._note())
        flags = list_flags(self.translator, self.view.flags, _FLAG_COLUMNS, self.view.classmates)
        self.query_one("#flags", Text).show(flags)

    def action_options(self) -> None:
        """Every table has the same menu, with the lines that do not apply disabled."""
        session, view, table = self.session, self.view, self.view.table
        hands = [each.person_id for each in view.people if each and each.wants_help]
        on_turn = next((each for each in view.people if each and each.on_turn), None)
        stop = partial(session.tables.stop_game, table.game_id or 0)

        async def lower_hands() -> None:
            for person_id in hands:
                await session.people.lower_hand(person_id or 0)

        lines: list[tuple[str, Action | None]] = [
            ("helped", lower_hands if hands else None),
            ("skip", PersonActions(self, on_turn).ask_to_skip if on_turn else None),
            (
                "project",
                partial(session.projector.show_table, view.lesson_id, table.number)
                if view.lesson_id
                else None,
            ),
            ("sheet", self.action_sheet),
            ("stop", None if table.ending else partial(ask_first, self, "teacher.stop", stop)),
        ]
        choices = [
            Choice(action, phrase(f"teacher.table.{name}"), enabled=action is not None)
            for name, action in lines
        ]
        for player, person in zip(table.players, view.people, strict=True):
            label = phrase("teacher.more", name=player_name(self.translator, player))
            more = PersonActions(self, person).open_menu if person else None
            choices.append(Choice(more, label, enabled=person is not None))
        open_menu(self, phrase("table.title", number=table.number), choices)

    def action_sheet(self) -> None:
        self.app.push_screen(SheetScreen(self.session.tables.sheet))

    def action_people(self) -> None:
        self.app.push_screen(PeopleScreen())

    async def action_back(self) -> None:
        await self.attempt(self.session.tables.stop_watching())

    def _note(self) -> Paragraph:
        translator, view = self.translator, self.view
        if view.table.ending:
            return Paragraph(describe_winners(translator, view.table), Tone.GOOD)
        if view.best is None:
            return Paragraph("")
        text = describe_best(translator, view.best)
        if view.mistakes:
            written = ";  ".join(
                unbroken(each, translator) for each in view.mistakes[-_MISTAKES_SHOWN:]
            )
            text += "\n" + translator("teacher.table.mistakes", written=written)
        return Paragraph(text, Tone.TIP)
