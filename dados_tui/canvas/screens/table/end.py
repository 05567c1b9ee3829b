"""The end of a game: who won and why, and how to play again."""

from functools import partial
from random import Random

from dados_server.bots import Skill
from dados_server.coach import review
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import (
    ACCENT,
    FAINT,
    GOOD,
    SEAT_COLOURS,
    STRONG,
    TEXT,
    Ink,
    seat_ink,
)
from dados_tui.canvas.drawing.text import pad
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.table.practice import open_practice
from dados_tui.canvas.screens.table.review import ReviewScreen, tell_review
from dados_tui.canvas.screens.table.sheet import SheetScreen
from dados_tui.canvas.screens.table.watch import WatchScreen
from dados_tui.canvas.telling import name_of, tell_ending, tell_turn, tell_winners
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command

_CUP = (
    "   ###########   ",
    "#################",
    "#  ###########  #",
    "#  ###########  #",
    " ############### ",
    "    #########    ",
    "      #####      ",
    "       ###       ",
    "       ###       ",
    "    #########    ",
)
_LONGEST_BAR = 36


class EndScreen(Screen[Visit]):
    """Enter does nothing here, so that the last move's second Enter cannot skip it."""

    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit)
        self.table = table
        self.lobby = visit.school.lobby_of(visit.client)

    @property
    def own_seats(self) -> list[int]:
        return [self.table.seat_of(person) for person in self.visit.client.people]

    def signals(self) -> list[Signal]:
        return [self.table.changed]

    def commands(self) -> list[Command]:
        translator, visit, table = self.translator, self.visit, self.table
        again = [
            Command(
                "r", translator("key.rematch"), partial(self.lobby.rematch, visit.client, table)
            )
        ]
        if table.seat_for_a_bot is not None:
            again.append(
                Command("c", "", partial(self.lobby.play_on_with_bot, table, Skill.MEDIUM))
            )
        seats = self.own_seats
        return [
            *([] if self.lobby.closing else again),
            Command(
                "v", translator("key.review"), lambda: visit.open(ReviewScreen(visit, table, seats))
            ),
            Command(
                "f",
                translator("key.sheet"),
                lambda: visit.open(SheetScreen(visit, table, seats[0])),
            ),
            Command("b", translator("key.board"), lambda: visit.open(WatchScreen(visit, table))),
            Command("t", translator("key.practice"), partial(open_practice, visit)),
        ]

    def back(self) -> Command:
        leave = partial(self.lobby.leave, list(self.visit.client.people))
        return Command("escape", self.translator("key.leave"), leave)

    def paint(self, canvas: Canvas) -> None:
        translator, game = self.translator, self.table.game
        names = [name_of(translator, player) for player in self.table.players]
        page = self.paint_page(
            canvas, translator("end.title"), translator("table.title", number=self.table.number)
        )
        self._paint_confetti(page.area(0, 0, rows=5))
        page.pixels((page.width - len(_CUP[0])) // 2, 0, _CUP, ACCENT)
        page.centre(5, tell_winners(translator, game, names), ACCENT)
        page.centre(6, tell_ending(translator, game))
        self._paint_podium(page.area(5, 8, rows=3), names)
        if game.history:
            last = game.history[-1]
            page.paragraph(12, tell_turn(translator, last, names[last.seat]), FAINT, centred=True)
        if len(seats := self.own_seats) == 1:
            own = review(turn for turn in game.history if turn.seat == seats[0])
            page.paragraph(14, "\n".join(tell_review(translator, own)), TEXT, centred=True)
        page.centre(page.height - 1, self._what_next(), GOOD)

    def _paint_confetti(self, area: Canvas) -> None:
        scatter = Random(len(self.table.game.history))  # so that a redraw leaves it in place
        for x in range(1, area.width, 3):
            colour = Ink(scatter.choice(SEAT_COLOURS))
            area.write(x, scatter.randrange(area.height), scatter.choice("●■▲▬"), colour)

    def _paint_podium(self, area: Canvas, names: list[str]) -> None:
        game = self.table.game
        most = max(1, *map(game.score, game.seats))
        ranking = sorted(game.seats, key=lambda seat: (seat in game.left, -game.score(seat)))
        for y, seat in enumerate(ranking):
            score = game.score(seat)
            x = area.write(0, y, f" {self.table.letters[seat]} ", seat_ink(seat))
            x = area.write(x + 1, y, pad(f"{pad(names[seat], 20).rstrip()} {score} €", 27), STRONG)
            if seat in game.left:
                area.write(x, y, self.translator("end.left"), FAINT)
            else:
                area.write(x, y, "■" * round(_LONGEST_BAR * score / most), Ink(SEAT_COLOURS[seat]))

    def _what_next(self) -> str:
        table, translator = self.table, self.translator
        if self.lobby.closing:
            return translator("end.closing")
        if not table.wants_rematch:
            return translator("end.again" if table.seat_for_a_bot is None else "end.again_or_bot")
        staying = self.lobby.still_at(table)
        asked = table.wants_rematch.issuperset(self.visit.client.people)
        names = [each.name for each in staying if (each in table.wants_rematch) != asked]
        key = "end.waiting_for" if asked else "end.asked_by"
        return translator(key, names=translator.listing(names), count=len(names))
