"""Lets people back into their seats, and nobody else."""

import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace

from dados_server.play.lobby import Lobby
from dados_server.play.players import Person, Station
from dados_server.play.signal import Signal
from dados_server.problem import Problem

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Claim:
    """Someone at `station` says that they are `person`."""

    station: Station
    lobby: Lobby
    person: Person
    refused: bool = False  # the code still works

    @property
    def opponents(self) -> list[Person]:
        table = self.lobby.game_of(self.person)
        machine = self.person.ticket.machine
        return [each for each in table.people if each.ticket.machine != machine] if table else []

    @property
    def from_own_address(self) -> bool:
        return self.person.away and self.station.address == self.person.ticket.address

    @property
    def needs_no_proof(self) -> bool:
        if self.person.away and not self.lobby.game_of(self.person):
            return True  # there is no seat to protect
        nobody_to_ask = self.person.unseen_since_restart and not self.opponents
        return self.from_own_address and (nobody_to_ask or not self.person.ticket.address_shared)


class Reception:
    def __init__(self) -> None:
        self.changed = Signal()
        self._claims: dict[Station, Claim] = {}

    def claim_of(self, station: Station) -> Claim | None:
        claim = self._claims.get(station)
        return claim if claim and claim.person in claim.lobby.people else None

    def open_claims(self) -> list[Claim]:
        """All that wait for a yes or a no. The teacher may answer any of them."""
        claims = (self.claim_of(station) for station in self._claims)
        return [claim for claim in claims if claim and not claim.refused]

    def questions_for(self, station: Station) -> list[Claim]:
        """The claims that this station may answer: those to an absent opponent's seat.

        After a restart both players of a game are claimants, so each may answer for the other.
        """
        own = self.claim_of(station)
        vouches = own and own.from_own_address and own.person.unseen_since_restart
        judges = [own.person] if own and vouches and not own.refused else station.people
        return [
            claim
            for claim in self.open_claims()
            if claim.person.away and any(judge in claim.opponents for judge in judges)
        ]

    async def ask(self, station: Station, lobby: Lobby, person: Person) -> None:
        claim = self._claims[station] = Claim(station, lobby, person)
        if claim.needs_no_proof:
            await self._grant(claim)
        else:
            self._announce(claim)

    async def give_code(self, claim: Claim, code: str) -> None:
        now, guesses = claim.lobby.services.clock(), claim.person.code_guesses
        guesses.check(now)
        if not secrets.compare_digest(code.encode(), claim.person.ticket.code.encode()):
            guesses.miss(now)
            log.info("connection %d gave a wrong seat code", claim.station.id)
            raise Problem("wrong_seat_code")
        await self._grant(claim)

    async def answer(self, claim: Claim, yes: bool, *, judge: Station | None) -> None:
        """A `judge` of None is the teacher."""
        if claim not in (self.questions_for(judge) if judge else self.open_claims()):
            return
        if yes:
            await self._grant(claim)
        else:
            claim.refused = True
            self._announce(claim)

    def withdraw(self, station: Station) -> None:
        if claim := self._claims.pop(station, None):
            self._announce(claim)

    async def reconsider(self) -> None:
        """A connection has ended, so a claim to its seat may need no proof any more."""
        for claim in self.open_claims():
            if claim.needs_no_proof and self.claim_of(claim.station) is claim:
                await self._grant(claim)
            else:
                self._announce(claim)

    async def _grant(self, claim: Claim) -> None:
        """Whoever shared a keyboard with the person comes along."""
        station, lobby, machine = claim.station, claim.lobby, claim.person.ticket.machine
        party = [each for each in lobby.people if each.ticket.machine == machine]
        del self._claims[station]
        station.machine, station.lesson_id = machine, lobby.lesson_id
        for person in party:
            person.step_away(Problem("seat_moved"))
            if person.ticket.address != station.address:
                person.ticket = replace(
                    person.ticket, address=station.address, address_shared=False
                )
            station.take_in(person)
        log.info("connection %d is back in its seat", station.id)
        self._announce(claim)
        for person in party:
            with suppress(Problem):  # a full disk must not keep anyone out
                await lobby.save_ticket(person)

    def _announce(self, claim: Claim) -> None:
        claim.station.changed.fire()
        claim.lobby.announce(claim.person)
        self.changed.fire()
