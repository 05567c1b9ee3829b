"""The lobby: things to do, and under them the live tables."""

from itertools import cycle

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from dados_server.i18n.descriptions import (
    describe_note,
    describe_round,
    player_name,
)
from dados_server.i18n.entry_descriptions import lobby_title
from dados_server.i18n.questions import how_many_players
from dados_server.i18n.rules_form import describe_setup
from dados_server.i18n.translator import phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.navigation import ACTIVITY_KEYS, asks_before_leaving, suggestion
from dados_server.sessions.pupil.views import LobbyView, TableRow
from dados_tui.screens.dialogs import QuestionDialog, yes_or_no
from dados_tui.screens.pupil.company import CompanyScreen
from dados_tui.screens.setup import ChosenSetup, SetupScreen
from dados_tui.widgets.fitting import cut_names, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.palette import PARTY_COLOURS
from dados_tui.widgets.pictures import Logo
from dados_tui.widgets.text import Paragraph, ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_BADGES = tuple(zip("▲■●▲■●", cycle(PARTY_COLOURS)))


class LobbyScreen(CompanyScreen[LobbyView]):
    BINDINGS = [
        Binding("down", "move", "key.choose", priority=True),
        Binding("enter", "confirm", "key.confirm", priority=True),
        Binding("escape", "back", "key.leave"),
    ]

    menu = getters.query_one(Menu)

    _digits = ""

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Logo()
        yield Text(id="greeting", classes="centred")
        yield Menu()
        yield Text(id="about", classes="quiet centred")
        yield ProblemLine(classes="centred")
        yield KeyBar()

    def on_mount(self) -> None:
        """Only the pupil moves the highlight after this, so Enter does what it showed."""
        self._show_menu()
        self.menu.highlight(suggestion(self.view))

    def show(self) -> None:
        translator, view = self.translator, self.view
        title = lobby_title(translator, view)
        self.query_one(TitleBar).show(title, translator("lobby.here", count=view.people_here))
        hello = translator("lobby.hello", names=translator.listing(view.names))
        what_next = describe_note(translator, view.what_next)
        self.query_one("#greeting", Text).show(Paragraph(hello, Tone.TIP), what_next)
        self._show_menu()
        self._show_about()

    def action_move(self) -> None:
        self.menu.action_cursor_down()

    def action_confirm(self) -> None:
        self.menu.action_select()

    def on_key(self, event: events.Key) -> None:
        """With a table 12, a 1 must not join table 1. Digits then only move the highlight."""
        digit = event.key if event.key.isdigit() else ""
        numbers = {str(table.number): table.number for table in self.view.tables}
        self._digits = self._digits + digit if digit and self._digits + digit in numbers else digit
        if digit:
            self.menu.highlight(numbers.get(self._digits))

    def on_option_list_option_highlighted(self) -> None:
        self._show_about()

    async def on_option_list_option_selected(self) -> None:
        match self.menu.chosen:
            case int(number):
                await self.attempt(self.session.lobby.go_to_table(number))
            case str(activity):
                await self.run_action(activity)

    async def action_first_game(self) -> None:
        await self.attempt(self.session.practice.start_first_game())

    async def action_my_tables(self) -> None:
        await self.attempt(self.session.practice.show_progress())

    async def action_open(self) -> None:
        view, lobby = self.view, self.session.lobby
        if view.class_name is None:
            form = SetupScreen(
                phrase("lobby.open"), view.setup, await lobby.boards(), view.table_sizes
            )
            if self.is_active:
                self.ask(form, self._open_table)
        else:
            self.ask(QuestionDialog(how_many_players(view)), lobby.open_table)

    async def action_back(self) -> None:
        if asks_before_leaving(self.view):
            self.ask(yes_or_no("leave_lesson"), lambda _: self.session.lobby.go_home())
        else:
            await self.attempt(self.session.lobby.go_home())

    async def _open_table(self, chosen: ChosenSetup) -> None:
        assert chosen.players, "the form was given the table sizes"
        await self.session.lobby.open_table(chosen.players, chosen.setup)

    @property
    def _one_digit_is_enough(self) -> bool:
        return all(table.number < 10 for table in self.view.tables)

    def _show_menu(self) -> None:
        translator, tables = self.translator, self.view.tables
        items = []
        for (name, key), (shape, colour) in zip(ACTIVITY_KEYS.items(), _BADGES, strict=True):
            badge = Content.styled(f" {shape} ", f"$ink on {colour}")
            label = Content.assemble(badge, (f" {translator(f'lobby.{name}')}", "bold"))
            items.append(MenuItem(name, label, key))
        if not self.view.local:
            heading = translator("lobby.tables" if tables else "lobby.no_tables")
            items += [
                MenuItem("gap", "", enabled=False),
                MenuItem("tables", heading, enabled=False),
            ]
        for table in tables:
            key = str(table.number) if self._one_digit_is_enough else ""
            items.append(MenuItem(table.number, self._table_line(table), key))
        self.menu.show(items)

    def _table_line(self, table: TableRow) -> Content:
        translator = self.translator
        names = [player_name(translator, player) for player in table.players]
        title = pad(translator("table.title", number=table.number), 9)
        if table.free_seats:
            waiting = translator(
                "lobby.waiting", names=translator.listing(names), count=table.free_seats
            )
            return Content.styled(f"{title}{pad(translator('lobby.join'), 8)}{waiting}", "bold")
        short = cut_names(names, 40 // len(names) - 7)
        scores = (f"{n} {p.euros} €" for n, p in zip(short, table.players, strict=True))
        round_ = pad(describe_round(translator, table.round, table.last_round), 13)
        return Content(f"{title}{pad(translator('lobby.watch'), 8)}{round_}{'  '.join(scores)}")

    def _show_about(self) -> None:
        chosen, translator = self.menu.chosen, self.translator
        setups = (table.setup for table in self.view.tables if table.number == chosen)
        about = translator(f"lobby.about.{chosen}") if chosen in ACTIVITY_KEYS else ""
        self.query_one("#about", Text).show(about, *(describe_setup(translator, s) for s in setups))
