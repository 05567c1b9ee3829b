"""The question "Is it really Ana?"."""

from collections.abc import Sequence
from functools import partial

from dados_server.i18n.translator import Translator, phrase
from dados_server.sessions.teacher.claims import ClaimsPart, ClaimView
from dados_tui.screens.dialogs import Choice, ChoiceDialog
from dados_tui.screens.teacher.menus import Action, numbered, perform
from dados_tui.screens.teacher.short_names import abridged

_ROOM_FOR_NAMES = 500  # Characters, so that the dialog fits the smallest window.


class ClaimDialog(ChoiceDialog[Action]):
    """About the oldest claim. After a restart a whole class asks, so one yes can do for all."""

    def __init__(self, part: ClaimsPart, claims: Sequence[ClaimView]) -> None:
        self._claim = claim = claims[0]
        self._uncontested = [each for each in claims if each.uncontested]
        count = len(self._uncontested)
        admit_all = partial(part.admit_uncontested, [each.id for each in self._uncontested])
        choices: list[Choice[Action]] = [
            Choice(partial(part.answer, claim.id, True), phrase("vouch.yes", name=claim.name)),
            Choice(partial(part.answer, claim.id, False), phrase("vouch.no")),
            Choice(admit_all, phrase("teacher.claim.all", count=count or 1), enabled=count > 1),
        ]
        # A yes to a seat that is in use throws its player out, so Enter alone must not say it.
        super().__init__(self._question, numbered(choices), highlight_first=claim.seat_is_empty)

    async def answer(self, value: Action | None) -> None:
        if value is None or await self.attempt(perform(value)):
            self.close()

    def _question(self, translator: Translator) -> str:
        state = "away" if self._claim.seat_is_empty else "connected"
        question = translator(f"teacher.claim.{state}", name=self._claim.name)
        if len(self._uncontested) > 1:
            names = abridged(", ".join(each.name for each in self._uncontested), _ROOM_FOR_NAMES)
            question += "\n\n" + translator("teacher.claim.waiting", names=names)
        return question
