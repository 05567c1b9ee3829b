"""The lobby: things to do, and the live tables."""

from functools import partial
from typing import NamedTuple

from dados_server.bots import Skill
from dados_server.classroom.lesson import Lesson
from dados_server.i18n.translator import phrase
from dados_server.play.lobby import Lobby
from dados_server.play.lobby_state import Place, WaitingRoom
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.rules.setup import Setup
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, CHOSEN, FAINT, GOOD, STRONG, TEXT, Ink
from dados_tui.canvas.drawing.text import cut, cut_name, pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog
from dados_tui.canvas.screens.pupil.company import ask_for_bot, ask_for_partner
from dados_tui.canvas.screens.pupil.pace import pace_in
from dados_tui.canvas.screens.setup import open_setup
from dados_tui.canvas.screens.table.practice import FirstGameScreen, open_practice
from dados_tui.canvas.screens.table.watch import WatchScreen
from dados_tui.canvas.telling import name_of, tell_round, tell_scores, tell_setup
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command
from dados_tui.canvas.widgets.picker import Picker


class Activity(NamedTuple):
    key: str
    name: str


_ACTIVITIES = (
    Activity("m", "open"),
    Activity("c", "bot"),
    Activity("t", "practice"),
    Activity("g", "first_game"),
    Activity("+", "partner"),
)


class LobbyScreen(Screen[Visit]):
    """One list: the activities, then the tables. The cursor keeps to its row as tables change."""

    def __init__(self, visit: Visit, lobby: Lobby) -> None:
        super().__init__(visit)
        self.lobby = lobby
        self.picker = Picker()
        self.rows: list[Activity | Place] = []
        self._refresh_rows()

    def signals(self) -> list[Signal]:
        return [self.lobby.changed]

    def commands(self) -> list[Command]:
        visit = self.visit
        return [
            *self.picker.commands(self.translator, len(self.rows)),
            Command("enter", self.translator("key.confirm"), self.confirm),
            Command("m", "", self.open_table),
            Command("c", "", partial(ask_for_bot, visit, self.play_bot)),
            Command("t", "", partial(open_practice, visit)),
            Command("g", "", lambda: visit.open(FirstGameScreen(visit))),
            Command("+", "", partial(ask_for_partner, visit)),
            *(
                Command(str(row.number), "", partial(self.go_to, row))
                for row in self.rows
                if not isinstance(row, Activity) and row.number < 10
            ),
        ]

    def back(self) -> Command:
        return Command("escape", self.translator("key.leave"), self.go_home)

    async def go_home(self) -> None:
        """Leaving a lesson asks first: a locked one would not let the pupil back in."""
        leave = partial(self.lobby.go_home, list(self.visit.client.people))
        if self.lobby.lesson_id is None:
            await leave()
        else:
            choices = [Choice(phrase("lobby.stay")), Choice(phrase("lobby.go"), leave)]
            self.visit.open(ChoiceDialog(self.visit, phrase("lobby.leave_lesson"), choices))

    async def confirm(self) -> None:
        row = self.rows[self.picker.index]
        await (self.press(row.key) if isinstance(row, Activity) else self.go_to(row))

    async def go_to(self, place: Place) -> None:
        if isinstance(place, Table):
            self.visit.open(WatchScreen(self.visit, place))
        else:
            await self.lobby.join(self.visit.client, place)

    async def open_table(self) -> None:
        async def accept(setup: Setup, size: int) -> None:
            await self.lobby.open_table(self.visit.client, setup, size)
            if self.visit.school.services.local and size > len(self.visit.client.people):
                ask_for_partner(self.visit)  # nobody else can come

        if isinstance(self.lobby, Lesson):  # the rules are the teacher's
            choices = [
                Choice(
                    phrase("lobby.here", count=size),
                    partial(accept, self.lobby.setup, size),
                    str(size),
                )
                for size in PLAYER_COUNTS
                if size >= len(self.visit.client.people)
            ]
            self.visit.open(
                ChoiceDialog(self.visit, phrase("lobby.how_many"), choices, numbered=False)
            )
        else:
            await open_setup(self.visit, phrase("lobby.open"), self.lobby.setup, accept)

    async def play_bot(self, skill: Skill) -> None:
        await self.lobby.play_against_bot(self.visit.client, skill)

    def paint(self, canvas: Canvas) -> None:
        self._refresh_rows()
        self.pace = pace_in(self.lobby, 0.5)
        translator, client = self.translator, self.visit.client
        names = translator.listing(person.name for person in client.people)
        lesson = self.visit.school.lesson_of(client)
        title = (
            translator("pick.title", name=lesson.record.school_class.name)
            if lesson
            else translator("lobby.title")
        )
        page = self.paint_page(canvas, title, translator("lobby.here", count=self._people_here()))
        end = page.write(0, 0, cut(translator("lobby.hello", names=names), page.width), ACCENT)
        advice = translator(self._advice())
        page.write(
            *((end + 2, 0) if end + 2 + len(advice) <= page.width else (0, 1)), advice, STRONG
        )
        activities = page.area(1, 2, page.width - 2, len(_ACTIVITIES))
        tables = page.area(0, activities.height + 3, rows=page.height - activities.height - 4)
        inside = tables.area(1, 1, tables.width - 2, tables.height - 2)
        self.picker.paint(inside, len(self.rows), self._paint_row, self.confirm, pinned=activities)
        if not self.visit.school.services.local:
            tables.frame(FAINT)
            tables.write(2, 0, f" {translator('lobby.tables')} ", STRONG)
            if len(self.rows) == len(_ACTIVITIES):
                inside.centre(inside.height // 2, translator("lobby.no_tables"), FAINT)
        if not isinstance(chosen := self.rows[self.picker.index], Activity):
            page.write(2, page.height - 1, cut(tell_setup(translator, chosen.setup), 76), FAINT)

    def _advice(self) -> str:
        if not isinstance(self.lobby, Lesson):
            return "lobby.way_to_lesson" if self.visit.school.lessons else "lobby.question"
        if self.lobby.closing:
            return "lobby.too_late"
        return "lobby.wait_for_teacher" if self.lobby.gathering else "lobby.question"

    def _people_here(self) -> int:
        return sum(not person.away for person in self.lobby.people)

    def _refresh_rows(self) -> None:
        """Until it is moved, the cursor offers a table that waits, so joining is one key."""
        before = self.rows[self.picker.index] if self.rows else None
        rooms = self.lobby.rooms
        playing = [table for table in self.lobby.tables if table.running and not table.abandoned]
        self.rows = [*_ACTIVITIES, *rooms, *playing]
        if before in self.rows and (self.picker.moved or isinstance(before, WaitingRoom)):
            self.picker.index = self.rows.index(before)
        else:
            self.picker.index = len(_ACTIVITIES) if rooms else 0

    def _paint_row(self, row: Canvas, index: int, ink: Ink) -> None:
        translator, item = self.translator, self.rows[index]

        def write(x: int, text: str, unless_chosen: Ink = TEXT) -> None:
            row.write(x, 0, text, ink if ink is CHOSEN else unless_chosen)

        if isinstance(item, Activity):
            write(0, item.key.upper(), ACCENT)
            write(3, translator(f"lobby.{item.name}"))
            return
        names = [name_of(translator, player) for player in item.players]
        write(0, str(item.number) if item.number < 10 else "", ACCENT)
        write(3, translator("table.title", number=item.number), STRONG)
        if isinstance(item, WaitingRoom):
            write(12, translator("lobby.join"), GOOD)
            free = item.size - len(names)
            write(
                20,
                cut(translator("lobby.waiting", names=translator.listing(names), count=free), 53),
                GOOD,
            )
        else:
            write(12, translator("lobby.watch"), FAINT)
            write(20, pad(tell_round(translator, item.game), 13), FAINT)
            room = 40 // len(names) - 7
            write(33, tell_scores(item.game, [cut_name(name, room) for name in names]))
