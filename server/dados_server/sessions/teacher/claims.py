"""People who ask for their seat back, and the teacher's answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from dados_server.play.seat_recovery import Claim
from dados_server.problem import Problem
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import PlacedPart

ClaimId = tuple[int, int]
"""Who asks (a client's id), and for whose seat (a person's id)."""


@dataclass(frozen=True, slots=True)
class ClaimView:
    id: ClaimId
    name: str
    seat_is_empty: bool
    uncontested: bool  # The seat is empty, and nobody else asks for it.


class ClaimsPart(PlacedPart):
    def waiting(self) -> tuple[ClaimView, ...]:
        """The oldest comes first."""
        claims = self._open_claims()
        return tuple(
            ClaimView(_id(claim), claim.person.name, claim.person.away, _uncontested(claim, claims))
            for claim in claims
        )

    @intent
    async def answer(self, claim_id: ClaimId, yes: bool) -> None:
        claim = next((each for each in self._open_claims() if _id(each) == claim_id), None)
        if claim is None:
            raise Problem("claim_answered")
        await self._access.answer_claim(claim, yes)

    @intent
    async def admit_uncontested(self, claim_ids: Iterable[ClaimId]) -> None:
        """After a restart a whole class asks at once. Any that is now in doubt goes on waiting."""
        claims, wanted = self._open_claims(), set(claim_ids)
        for claim in claims:
            if _id(claim) in wanted and _uncontested(claim, claims):
                await self._access.answer_claim(claim, True)

    def _open_claims(self) -> list[Claim]:
        lobbies = self._place.lobbies
        return [claim for claim in self._access.open_claims() if claim.lobby in lobbies]


def _id(claim: Claim) -> ClaimId:
    return claim.client.id, claim.person.id


def _uncontested(claim: Claim, claims: Iterable[Claim]) -> bool:
    party = claim.party
    rivals = (other for other in claims if other is not claim and other.person in party)
    return claim.person.away and not any(rivals)
