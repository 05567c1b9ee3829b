"""Who wants a seat back waits in a banner, which never takes the keyboard from the teacher."""

from collections.abc import Sequence
from functools import partial

from dados_server.i18n.translator import Translator, phrase
from dados_server.play.seat_recovery import Claim
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ALERT
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog
from dados_tui.canvas.screens.teacher.glance import abridged
from dados_tui.canvas.visit import Visit

_ROOM_FOR_NAMES = 500  # characters, so that the dialog fits the smallest window


class ClaimDialog(ChoiceDialog):
    """About the first claim. After a restart a whole class asks, so one yes can do for all."""

    def __init__(self, visit: Visit, claims: Sequence[Claim]) -> None:
        self.claim, self.plain = claims[0], _uncontested(claims)
        person, answer = self.claim.person, partial(visit.school.recovery.answer, judge=None)
        choices = [
            Choice(phrase("vouch.yes", name=person.name), partial(answer, self.claim, True)),
            Choice(phrase("vouch.no"), partial(answer, self.claim, False)),
        ]
        if len(self.plain) > 1:
            choices.append(Choice(phrase("teacher.claim.all", count=len(self.plain)), self._admit))
        super().__init__(visit, self._question, choices, chosen=0 if person.away else 1)

    def _question(self, translator: Translator) -> str:
        person = self.claim.person
        key = "teacher.claim.away" if person.away else "teacher.claim.connected"
        question = translator(key, name=person.name)
        if len(self.plain) > 1:
            names = abridged(", ".join(each.person.name for each in self.plain), _ROOM_FOR_NAMES)
            question += "\n\n" + translator("teacher.claim.waiting", names=names)
        return question

    async def _admit(self) -> None:
        for claim in self.plain:
            if claim.person.away:
                await self.visit.school.recovery.answer(claim, True, judge=None)


def ask_about(visit: Visit, claims: Sequence[Claim]) -> None:
    visit.open(ClaimDialog(visit, claims))


def paint_claims(row: Canvas, visit: Visit, claims: Sequence[Claim]) -> None:
    name, count = claims[0].person.name, len(claims)
    row.fill(ALERT)
    text = visit.translator("teacher.claim.banner", name=name, count=count, more=count - 1)
    row.write(1, 0, text, ALERT)
    row.on_click(partial(ask_about, visit, claims))


def _uncontested(claims: Sequence[Claim]) -> list[Claim]:
    """Those to an empty seat that nobody else asks for."""

    def alone(claim: Claim) -> bool:
        party = claim.party
        return not any(other.person in party for other in claims if other is not claim)

    return [claim for claim in claims if claim.person.away and alone(claim)]
