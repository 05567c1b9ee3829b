"""The referee of one game: it checks who may move, commits the move, and only then shows it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import islice
from sqlite3 import Connection

from dados_server.bots import Skill
from dados_server.play.locking import one_at_a_time
from dados_server.play.match_terms import MatchTerms
from dados_server.play.players import Bot, Person, Player
from dados_server.play.randomness import DiceRoller
from dados_server.play.seats import letters_for, seat_records
from dados_server.play.services import Services
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.rules import moves
from dados_server.rules.calculations import Expression
from dados_server.rules.errors import Illegal
from dados_server.rules.game import Ending, Game, replay
from dados_server.rules.moves import Event
from dados_server.rules.setup import Setup
from dados_server.rules.turn import Outcome
from dados_server.store import games, summaries

log = logging.getLogger(__name__)

IDLE_SECONDS = 120
_LONGEST_FIDDLE_SECONDS = 180  # Typing without moving delays a skip by this much at most.

PlayerMove = moves.PlayerMove


class Table:
    def __init__(
        self,
        services: Services,
        game: Game,
        players: Sequence[Player],
        *,
        number: int = 0,
        game_id: int | None = None,  # It is None for a puzzle, which is not stored.
        version: int = 0,
        roller: DiceRoller | None = None,  # A puzzle brings its own dice.
    ) -> None:
        self.services = services
        self.game = game
        self.players = list(players)
        self.number = number
        self.game_id = game_id
        self.version = version  # It counts the game's events.
        self.match: MatchTerms | None = None  # It is set at a tournament's table.
        self.paused = False
        self.working: tuple[str, ...] = ()  # The lines that a bot has written so far in its turn.
        self.trouble: Problem | None = None  # It says why a bot cannot move.
        self.calculating_along: set[Person] = set()  # A bot gives them time to work its roll.
        # What each has solved on an opponent's roll. It outlives a connection, as their stars do.
        self.solved_along: defaultdict[tuple[Person, int], set[Expression]] = defaultdict(set)
        self.wants_rematch: set[Person] = set()
        self.changed = Signal()
        self.vacated = Signal()  # It fires when the game ends, or when a person leaves it.
        self.lock = asyncio.Lock()
        self._roll_dice = roller or services.randomness.new_roller()
        self._moved_at = self._turn_began_at = self._key_at = services.clock()

    @property
    def setup(self) -> Setup:
        return Setup(self.game.board, self.game.options)

    @property
    def running(self) -> bool:
        return self.game.ending is None

    @property
    def people(self) -> list[Person]:
        """The people who have not left the game, whether they are connected or away."""
        playing = (self.players[seat] for seat in self.game.playing)
        return [player for player in playing if isinstance(player, Person)]

    @property
    def abandoned(self) -> bool:
        return all(person.away for person in self.people)

    @property
    def on_turn(self) -> Player:
        return self.players[self.game.turn.seat]

    @property
    def letters(self) -> list[str]:
        return list(letters_for(*[player.name for player in self.players]))

    @property
    def idle_seconds(self) -> float:
        busy_until = min(self._key_at, self._moved_at + _LONGEST_FIDDLE_SECONDS)
        return self.services.clock() - max(self._moved_at, busy_until)

    @property
    def turn_seconds(self) -> float:
        return self.services.clock() - self._turn_began_at

    @property
    def stalled(self) -> bool:
        """Whether the others need not wait any longer for the person on turn."""
        waited_for = self.on_turn
        if not self.running or self.paused or isinstance(waited_for, Bot):
            return False
        if self.idle_seconds >= IDLE_SECONDS:
            return True
        # In a match, a pupil gets time to reconnect before the first turn is lost.
        own = (turn for turn in reversed(self.game.history) if turn.seat == self.game.turn.seat)
        missed_one = any(turn.outcome is Outcome.SKIPPED for turn in islice(own, 1))
        return waited_for.away and (missed_one or not self.match)

    @property
    def seat_for_a_bot(self) -> int | None:
        """A seat whose person is away or has left, if the game could go on with a bot in it."""
        if self.match or self.game.ending not in (None, Ending.PLAYERS_LEFT):
            return None
        away = [self.seat_of(person) for person in self.people if person.away]
        return next(iter([*away, *sorted(self.game.left)]), None)

    def seat_of(self, player: Player) -> int:
        for seat in self.game.playing:
            if self.players[seat] is player:
                return seat
        raise Illegal("not_playing")

    def note_key(self) -> None:
        """The player on turn is typing or choosing, and so is not idle."""
        was_stalled, self._key_at = self.stalled, self.services.clock()
        if was_stalled:
            self.changed.fire()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._moved_at = self._turn_began_at = self.services.clock()
        self.changed.fire()

    @one_at_a_time
    async def roll(self, player: Player, version: int) -> None:
        seat = self._admit(player, version)
        roll_dice = (self.match and self.match.roller) or self._roll_dice
        await self._commit([Event(seat, moves.Roll(roll_dice(self.game)))])

    @one_at_a_time
    async def submit(self, player: Player, version: int, move: PlayerMove) -> None:
        seat = self._admit(player, version)
        if not isinstance(move, PlayerMove):
            raise Illegal("not_allowed")
        await self._commit([Event(seat, move)])

    @one_at_a_time
    async def skip_stalled(self, player: Player, version: int) -> None:
        self._admit(player, version)
        if not self.stalled:
            raise Illegal("too_soon_to_skip")
        await self._commit([Event(self.game.turn.seat, moves.Skip())])

    @one_at_a_time
    async def stop_without_absentees(self, player: Player, version: int) -> None:
        self._admit(player, version)
        if not any(person.away for person in self.people):
            raise Illegal("nobody_away")
        await self._commit([Event(self.game.turn.seat, moves.Stop())])

    @one_at_a_time
    async def impose(
        self,
        move: moves.Skip | moves.Leave | moves.SetLevel | moves.LastRound | moves.Stop,
        player: Player | None = None,
    ) -> None:
        """Applies the lobby's or the teacher's move to `player`, or to whoever is on turn."""
        if self.running:
            await self._commit([Event(self.seat_of(player or self.on_turn), move)])

    @one_at_a_time
    async def release(self, people: Sequence[Person], substitute: Skill | None = None) -> None:
        """Let `people` out of the game, all or none. With nobody left to play, it stops."""
        seats = [self.seat_of(person) for person in self.people if person in people]
        if not self.running or not seats:
            return
        if len(seats) == len(self.people):
            await self._commit([Event(self.game.turn.seat, moves.Stop())])
        elif substitute and not self.match:  # Whoever leaves a match has lost it.
            await self._hand_over(seats, substitute)
        else:
            leaving = [Event(seat, moves.Leave()) for seat in seats]
            first_ends_it = replay(self.game, leaving[:1]).ending
            await self._commit(leaving[:1] if first_ends_it else leaving)

    @one_at_a_time
    async def substitute(self, seat: int, skill: Skill) -> None:
        await self._hand_over([seat], skill)

    @one_at_a_time
    async def save_seats(self) -> None:
        """Stores the seats again, after a ticket has changed."""
        if self.game_id is not None:
            seats = seat_records(self.players, self.game)
            await self.services.store.write(games.save_seats, self.game_id, seats)

    def _admit(self, player: Player, version: int) -> int:
        seat = self.seat_of(player)
        if version != self.version:
            raise Illegal("stale_move")
        if self.paused:
            raise Illegal("paused")
        return seat

    async def _hand_over(self, seats: Sequence[int], skill: Skill) -> None:
        players = [
            Bot(skill, each.name) if seat in seats else each
            for seat, each in enumerate(self.players)
        ]
        await self._commit([Event(seat, moves.Substitute()) for seat in seats], players)

    async def _commit(self, events: Sequence[Event], players: list[Player] | None = None) -> None:
        before, after = self.game, replay(self.game, events)
        seats = seat_records(players, after) if players else None

        def record(db: Connection, game_id: int, position: int) -> None:
            games.append(db, game_id, position, events)
            if seats:
                games.save_seats(db, game_id, seats)
            if after.ending is not before.ending:
                games.set_ended(db, game_id, after.ending is not None)
                summaries.follow_ending(db, game_id, after, position + len(events))

        if self.game_id is not None:
            save = partial(record, game_id=self.game_id, position=self.version)
            if self.match and after.ending:
                await self.match.save_ending(save, after)
            else:
                await self.services.store.write(save)
            if after.ending:
                log.info("game %d ended: %s", self.game_id, after.ending)
        self.game, self.players = after, players or self.players
        self.version += len(events)
        self.wants_rematch.clear()
        self._note_progress(before)
        if after.ending or players or after.left != before.left:
            self.vacated.fire()
        self.changed.fire()

    def _note_progress(self, before: Game) -> None:
        self._moved_at, self.trouble = self.services.clock(), None
        if self.game.turn.seat != before.turn.seat:
            self._turn_began_at, self.working = self._moved_at, ()
        for turn in self.game.history[len(before.history) :]:
            if isinstance(person := self.players[turn.seat], Person):
                person.recent_turns.append(turn)
                if self.game_id is not None:
                    person.note_turn(turn)
