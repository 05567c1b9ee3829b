"""Waiting: for a table to fill, and for the teacher to let play go on."""

from functools import partial

from dados_server.play.lobby_state import WaitingRoom
from dados_server.play.signal import Signal
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, STRONG, TEXT, seat_ink
from dados_tui.canvas.drawing.text import cut
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.pupil.company import ask_for_bot, ask_for_partner
from dados_tui.canvas.screens.pupil.pace import pace_in
from dados_tui.canvas.screens.table.practice import open_practice
from dados_tui.canvas.telling import name_of, tell_setup
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command

_CHAIR_COLUMNS = 24
_PAUSE_SIGN = ["#####   #####"] * 12


class WaitingScreen(Screen[Visit]):
    def __init__(self, visit: Visit, room: WaitingRoom) -> None:
        super().__init__(visit)
        self.room = room
        self.lobby = visit.school.lobby_of(visit.client)

    def signals(self) -> list[Signal]:
        return [self.lobby.changed]

    def commands(self) -> list[Command]:
        translator, visit = self.translator, self.visit
        add_bot = partial(self.lobby.add_bot, self.room)
        return [
            Command("+", translator("key.partner"), partial(ask_for_partner, visit)),
            Command("c", translator("key.bot"), partial(ask_for_bot, visit, add_bot)),
            Command("t", translator("key.practice"), partial(open_practice, visit)),
        ]

    def back(self) -> Command:
        leave = partial(self.lobby.leave, list(self.visit.client.people))
        return Command("escape", self.translator("key.back"), leave)

    def paint(self, canvas: Canvas) -> None:
        self.pace = pace_in(self.lobby, 0.2)
        translator, room = self.translator, self.room
        page = self.paint_page(canvas, translator("table.title", number=room.number))
        page.centre(1, translator("waiting.for", count=room.size - len(room.players)), ACCENT)
        chairs = page.area(0, 4, rows=5).middle(room.size * (_CHAIR_COLUMNS + 2) - 2, 5)
        for seat in range(room.size):
            chair = chairs.area(seat * (_CHAIR_COLUMNS + 2), 0, _CHAIR_COLUMNS)
            if seat < len(room.players):
                chair.fill(seat_ink(seat))
                name = cut(name_of(translator, room.players[seat]), _CHAIR_COLUMNS - 2)
                chair.centre(2, name, seat_ink(seat))
            else:
                chair.frame(FAINT)
                chair.centre(2, translator("waiting.free_seat"), FAINT)
        page.centre(11, tell_setup(translator, room.setup), TEXT)
        advice = "waiting.local" if self.visit.school.services.local else "waiting.meanwhile"
        page.paragraph(14, translator(advice), STRONG, centred=True)


class PausedScreen(Screen[Visit]):
    """It hides the board, so that eyes go to the teacher."""

    def back(self) -> Command:
        return Command("escape", "", lambda: None)

    def paint(self, canvas: Canvas) -> None:
        page = self.paint_page(canvas, self.translator("paused.title"))
        page.pixels((page.width - len(_PAUSE_SIGN[0])) // 2, 3, _PAUSE_SIGN, ACCENT)
        page.centre(11, self.translator("paused.listen"), ACCENT)
        page.centre(13, self.translator("paused.kept"), TEXT)
