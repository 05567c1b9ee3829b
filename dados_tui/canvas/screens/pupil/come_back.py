"""Getting back into a seat."""

from functools import partial

from dados_server.play.players import CODE_DIGITS
from dados_server.play.seat_recovery import Claim
from dados_server.play.signal import Signal
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, FAINT, STRONG, TEXT, TROUBLE
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.entry import Entry
from dados_tui.canvas.widgets.key_bar import Command


class ComeBackScreen(Screen[Visit]):
    pace = 0.5

    def __init__(self, visit: Visit, claim: Claim) -> None:
        super().__init__(visit)
        self.claim = claim
        self.entry = Entry(CODE_DIGITS)

    def signals(self) -> list[Signal]:
        return [self.claim.lobby.changed]

    def commands(self) -> list[Command]:
        return [Command("enter", self.translator("key.confirm"), self.give_code)]

    def back(self) -> Command:
        withdraw = partial(self.visit.school.recovery.withdraw, self.visit.client)
        return Command("escape", self.translator("key.back"), withdraw)

    def type(self, key: str) -> None:
        if key.isdigit() or len(key) > 1:
            self.entry.type(key)

    async def give_code(self) -> None:
        code, self.entry.text = self.entry.text, ""
        if code:
            await self.visit.school.recovery.give_code(self.claim, code)

    def paint(self, canvas: Canvas) -> None:
        translator, claim = self.translator, self.claim
        page = self.paint_page(canvas, translator("come_back.title")).area(6, 0, 66)
        page.centre(2, translator("come_back.seat_kept", name=claim.person.name), ACCENT)
        if claim.refused:
            page.paragraph(4, translator("come_back.refused"), TROUBLE, centred=True)
        elif not claim.person.away:
            page.paragraph(4, translator("come_back.still_connected"), TEXT, centred=True)
        else:
            asked = "come_back.ask_opponent" if claim.opponents else "come_back.ask_teacher"
            names = translator.listing(person.name for person in claim.opponents)
            page.paragraph(4, translator(asked, names=names), TEXT, centred=True)
        page.centre(9, translator("come_back.code"), STRONG)
        self.entry.paint(page.area(0, 11, rows=1).middle(CODE_DIGITS + 4, 1))
        from_list = self.visit.client.lesson_id is not None
        way_out = "come_back.wrong_pick" if from_list else "come_back.someone_else"
        page.paragraph(15, translator(way_out), FAINT, centred=True)
