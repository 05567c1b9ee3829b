"""Waiting: for a table to fill, and for the teacher to let play go on."""

from functools import partial

from dados_server.play.floor import WaitingRoom
from dados_server.play.signal import Signal
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import ACCENT, FAINT, STRONG, TEXT, seat_ink
from dados_tui.drawing.text import cut
from dados_tui.screens.base import Screen
from dados_tui.screens.pupil.company import ask_for_bot, ask_for_partner
from dados_tui.screens.pupil.pace import pace_in
from dados_tui.screens.table.practice import open_practice
from dados_tui.telling import name_of, tell_setup
from dados_tui.visit import Visit
from dados_tui.widgets.key_bar import Command

_CHAIR_COLUMNS = 24
_PAUSE_SIGN = ["#####   #####"] * 12


class WaitingScreen(Screen[Visit]):
    def __init__(self, visit: Visit, room: WaitingRoom) -> None:
        super().__init__(visit)
        self.room = room
        self.lobby = visit.school.lobby_of(visit.station)

    def signals(self) -> list[Signal]:
        return [self.lobby.changed]

    def commands(self) -> list[Command]:
        words, visit = self.words, self.visit
        add_bot = partial(self.lobby.add_bot, self.room)
        return [
            Command("+", words("key.partner"), partial(ask_for_partner, visit)),
            Command("c", words("key.bot"), partial(ask_for_bot, visit, add_bot)),
            Command("t", words("key.practice"), partial(open_practice, visit)),
        ]

    def back(self) -> Command:
        leave = partial(self.lobby.leave, list(self.visit.station.people))
        return Command("escape", self.words("key.back"), leave)

    def paint(self, canvas: Canvas) -> None:
        self.pace = pace_in(self.lobby, 0.2)
        words, room = self.words, self.room
        page = self.paint_page(canvas, words("table.title", number=room.number))
        page.centre(1, words("waiting.for", count=room.size - len(room.players)), ACCENT)
        chairs = page.area(0, 4, rows=5).middle(room.size * (_CHAIR_COLUMNS + 2) - 2, 5)
        for seat in range(room.size):
            chair = chairs.area(seat * (_CHAIR_COLUMNS + 2), 0, _CHAIR_COLUMNS)
            if seat < len(room.players):
                chair.fill(seat_ink(seat))
                name = cut(name_of(words, room.players[seat]), _CHAIR_COLUMNS - 2)
                chair.centre(2, name, seat_ink(seat))
            else:
                chair.frame(FAINT)
                chair.centre(2, words("waiting.free_seat"), FAINT)
        page.centre(11, tell_setup(words, room.setup), TEXT)
        advice = "waiting.local" if self.visit.school.services.local else "waiting.meanwhile"
        page.paragraph(14, words(advice), STRONG, centred=True)


class PausedScreen(Screen[Visit]):
    """It hides the board, so that eyes go to the teacher."""

    def back(self) -> Command:
        return Command("escape", "", lambda: None)

    def paint(self, canvas: Canvas) -> None:
        page = self.paint_page(canvas, self.words("paused.title"))
        page.pixels((page.width - len(_PAUSE_SIGN[0])) // 2, 3, _PAUSE_SIGN, ACCENT)
        page.centre(11, self.words("paused.listen"), ACCENT)
        page.centre(13, self.words("paused.kept"), TEXT)
