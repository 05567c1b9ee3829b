"""Lets people back into their seats, and nobody else."""

import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from dados_server.play.lobby import Lobby
from dados_server.play.players import Client, Person
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.play.throttle import Throttle
from dados_server.problem import Problem
from dados_server.store.records import Ticket

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Claim:
    """Someone at `client` says that they are `person`, who is playing or still connected."""

    client: Client
    lobby: Lobby
    person: Person
    table: Table | None  # The game that the claim is about, if the person was in one.
    refused: bool = False  # The seat's code still works after a refusal.

    @property
    def party(self) -> list[Person]:
        """The person, and whoever plays at the same keyboard."""
        machine = self.person.ticket.machine
        return [each for each in self._playing if each.ticket.machine == machine]

    @property
    def opponents(self) -> list[Person]:
        return [each for each in self._playing if each not in self.party]

    @property
    def from_own_address(self) -> bool:
        return self.person.away and self.client.address == self.person.ticket.address

    @property
    def needs_no_proof(self) -> bool:
        if self.client.browser and self.client.browser == self.person.ticket.browser:
            return True
        nobody_to_ask = self.person.unseen_since_restart and not self.opponents
        return self.from_own_address and (nobody_to_ask or not self.person.ticket.address_shared)

    @property
    def _playing(self) -> list[Person]:
        table = self.lobby.game_of(self.person)
        if table:
            return table.people
        return list(self.person.client.people) if self.person.client else []


class SeatRecovery:
    """A seat changes hands in memory, at once, so that a full disk keeps nobody out."""

    def __init__(self, lobbies: Callable[[], Sequence[Lobby]]) -> None:
        self.changed = Signal()
        self._lobbies = lobbies
        self._claims: dict[Client, Claim] = {}
        self._unsaved: dict[Person, Lobby] = {}  # These people's tickets have changed.

    def claim_of(self, client: Client) -> Claim | None:
        return self._claims.get(client)

    def open_claims(self) -> list[Claim]:
        """Gives the claims that wait for an answer. The teacher may answer any of them."""
        return [claim for claim in self._claims.values() if not claim.refused]

    def questions_for(self, client: Client) -> list[Claim]:
        """The claims that this client may answer: those to an absent opponent's seat.

        After a restart both players of a game are claimants, so each may answer for the other.
        """
        own = self.claim_of(client)
        vouches = own and own.from_own_address and own.person.unseen_since_restart
        judges = [own.person] if own and vouches and not own.refused else client.people
        return [
            claim
            for claim in self.open_claims()
            if claim.person.away and any(judge in claim.opponents for judge in judges)
        ]

    async def ask(self, client: Client, lobby: Lobby, person: Person) -> None:
        if not client.connected:
            return
        claim = self._claims[client] = Claim(client, lobby, person, lobby.game_of(person))
        if claim.needs_no_proof:
            self._grant(claim)
        else:
            self._announce(claim)
        await self.save_tickets()

    async def give_code(self, claim: Claim, code: str) -> None:
        if self.claim_of(claim.client) is not claim:
            return
        now, guesses = claim.lobby.services.clock(), claim.person.code_guesses
        guesses.check(now)
        if not secrets.compare_digest(code.encode(), claim.person.ticket.code.encode()):
            guesses.miss(now)
            log.info("connection %d gave a wrong seat code", claim.client.id)
            raise Problem("wrong_seat_code")
        claim.person.code_guesses = Throttle()
        self._grant(claim)
        await self.save_tickets()

    async def answer(self, claim: Claim, yes: bool, *, judge: Client | None) -> None:
        """A `judge` of None is the teacher."""
        if claim not in (self.questions_for(judge) if judge else self.open_claims()):
            return
        if yes:
            self._grant(claim)
        else:
            self._refuse(claim)
        await self.save_tickets()

    def withdraw(self, client: Client) -> None:
        if claim := self._claims.pop(client, None):
            self._announce(claim)

    def drop_pointless_claims(self) -> None:
        """Withdraws the claims to seats that no longer exist."""
        for claim in list(self._claims.values()):
            game_is_over = claim.table and claim.lobby.game_of(claim.person) is not claim.table
            if game_is_over or not claim.party:
                self.withdraw(claim.client)

    async def reconsider(self) -> None:
        """A connection has ended, so a claim to its seat may need no proof any more."""
        for claim in self.open_claims():
            if claim.needs_no_proof:
                self._grant(claim)
            elif claim.person.away:
                self._announce(claim)
        await self.save_tickets()

    def note_who_uses(self, address: str) -> None:
        """An address that two keyboards use proves nothing about who is at either."""
        there = {
            person: lobby
            for lobby in self._lobbies()
            for person in lobby.people
            if person.ticket.address == address
        }
        in_use = {
            each.ticket.machine for each in there if not each.away or each.unseen_since_restart
        }
        for person, lobby in there.items():
            if in_use - {person.ticket.machine}:
                self._mark_shared(person, lobby)

    def held_by_browser(self, client: Client) -> dict[Person, Lobby]:
        """Those who were last at this client's browser, and are not at the client now."""
        return {
            person: lobby
            for lobby in (self._lobbies() if client.browser else ())
            for person in lobby.people
            if person.ticket.browser == client.browser and person.client is not client
        }

    def ask_name_again(self, client: Client) -> None:
        for person, lobby in self.held_by_browser(client).items():
            self._change_ticket(person, lobby, replace(person.ticket, name_needed=True))

    def note_browser(self, client: Client) -> None:
        """Once other people use a browser, it proves nothing about those who did before."""
        if client.people:
            for person, lobby in self.held_by_browser(client).items():
                self._change_ticket(person, lobby, replace(person.ticket, browser=""))

    def note_address(self, client: Client) -> None:
        """A tablet can change its address, and the old one may go to someone else."""
        for lobby in self._lobbies():
            for person in [each for each in client.people if each in lobby.people]:
                self._change_ticket(person, lobby, _at_address(person.ticket, client.address))
        self.note_who_uses(client.address)

    async def save_tickets(self) -> None:
        """Saves tickets for a restart. Any that the disk refuses is tried again next time."""
        while self._unsaved:
            person, lobby = self._unsaved.popitem()
            try:
                await lobby.keep_ticket(person)
            except Problem:
                self._unsaved[person] = lobby
                return

    def _grant(self, claim: Claim) -> None:
        client, lobby, party = claim.client, claim.lobby, claim.party
        del self._claims[client]
        ticket = _at_address(claim.person.ticket, client.address)
        ticket = replace(ticket, machine=client.machine, browser=client.browser, name_needed=False)
        client.lesson_id, client.notice = lobby.lesson_id, None
        for person in party:
            person.step_away(Problem("seat_moved"))
            person.ticket, self._unsaved[person] = ticket, lobby
            client.take_in(person)
        self.note_who_uses(client.address)
        self.note_browser(client)
        log.info("connection %d is back in its seat", client.id)
        self._announce(claim)
        for rival in self.open_claims():
            if rival.person in party:  # Otherwise it could be granted the next time that they drop.
                self._refuse(rival)

    def _refuse(self, claim: Claim) -> None:
        claim.refused = True
        if claim.client.address == claim.person.ticket.address:  # Two people use that address.
            for person in claim.party:
                self._mark_shared(person, claim.lobby)
        self._announce(claim)

    def _mark_shared(self, person: Person, lobby: Lobby) -> None:
        if not person.ticket.address_shared:
            self._change_ticket(person, lobby, replace(person.ticket, address_shared=True))

    def _change_ticket(self, person: Person, lobby: Lobby, ticket: Ticket) -> None:
        if ticket != person.ticket:
            person.ticket, self._unsaved[person] = ticket, lobby

    def _announce(self, claim: Claim) -> None:
        """Opponents are told whichever screen they are on, since a question may cover it."""
        claim.client.changed.fire()
        for person in (claim.person, *claim.opponents):
            claim.lobby.announce(person)
        self.changed.fire()


def _at_address(ticket: Ticket, address: str) -> Ticket:
    if ticket.address == address:
        return ticket
    return replace(ticket, address=address, address_shared=False)
