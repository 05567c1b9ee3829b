"""The question that an opponent gets when someone claims a seat."""

from collections.abc import Callable
from functools import partial

from dados_server.i18n.translator import phrase
from dados_server.play.seat_recovery import Claim
from dados_tui.canvas.screens.dialogs import Choice, ChoiceDialog
from dados_tui.canvas.visit import Visit


class VouchDialog(ChoiceDialog):
    """It may open unasked, so Enter answers nothing until an arrow has chosen."""

    def __init__(
        self, visit: Visit, claim: Claim, put_off: Callable[[Claim], None] | None = None
    ) -> None:
        answer = partial(visit.school.recovery.answer, claim, judge=visit.client)
        name = claim.person.name
        choices = [
            Choice(phrase("vouch.yes", name=name), partial(answer, True)),
            Choice(phrase("vouch.no"), partial(answer, False)),
        ]
        super().__init__(visit, phrase("vouch.question", name=name), choices, chosen=None)
        self._put_off = put_off and partial(put_off, claim)

    def close(self) -> None:
        """Esc answers nothing."""
        if self._put_off:
            self._put_off()
        super().close()
