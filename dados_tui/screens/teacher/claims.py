"""Who wants a seat back waits in a banner, which never takes the keyboard from the teacher."""

from collections.abc import Sequence
from functools import partial

from dados_server.play.lobby import Lobby
from dados_server.play.reception import Claim
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import ALERT
from dados_tui.screens.dialogs import Choice, ChoiceDialog
from dados_tui.visit import Visit
from dados_tui.widgets.key_bar import Command
from dados_tui.words import phrase


def claim_commands(visit: Visit, lobbies: Sequence[Lobby]) -> list[Command]:
    return [Command("q", "", partial(_ask, visit, each)) for each in _claims(visit, lobbies)[:1]]


def paint_claims(row: Canvas, visit: Visit, lobbies: Sequence[Lobby]) -> None:
    if claims := _claims(visit, lobbies):
        first, row = claims[0], row.area(0, 0, rows=1)
        text = visit.words(
            "teacher.claim.banner", name=first.person.name, count=len(claims), more=len(claims) - 1
        )
        row.fill(ALERT)
        row.write(1, 0, text, ALERT)
        row.on_click(partial(_ask, visit, first))


def _claims(visit: Visit, lobbies: Sequence[Lobby]) -> list[Claim]:
    return [claim for claim in visit.school.reception.open_claims() if claim.lobby in lobbies]


def _ask(visit: Visit, claim: Claim) -> None:
    answer, name = partial(visit.school.reception.answer, claim, judge=None), claim.person.name
    choices = [
        Choice(phrase("vouch.yes", name=name), partial(answer, True)),
        Choice(phrase("vouch.no"), partial(answer, False)),
    ]
    question = "teacher.claim.away" if claim.person.away else "teacher.claim.connected"
    visit.open(ChoiceDialog(visit, phrase(question, name=name), choices, chosen=None))
