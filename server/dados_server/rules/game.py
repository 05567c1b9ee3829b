"""A game: whose turn it is, who has what, and when it is over."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from dados_server.rules.board import Board
from dados_server.rules.captures import Position
from dados_server.rules.errors import Illegal
from dados_server.rules.moves import Event, LastRound, Leave, Move, SetLevel, Stop, Substitute
from dados_server.rules.options import PLAYER_COUNTS, Level, Options
from dados_server.rules.turn import Turn, play


class Ending(StrEnum):
    BOARD_FULL = "board_full"
    ROUNDS_PLAYED = "rounds_played"
    NOTHING_LEFT = "nothing_left"  # No roll could capture anything.
    DRY_ROUNDS = "dry_rounds"
    PLAYERS_LEFT = "players_left"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    options: Options
    levels: tuple[Level, ...]  # There is one for each seat.
    turn: Turn
    last_round: int | None
    history: tuple[Turn, ...] = ()
    # It maps a figure's number to its seat.
    owners: Mapping[int, int] = field(default_factory=dict)
    left: frozenset[int] = frozenset()
    substituted: frozenset[int] = frozenset()
    ending: Ending | None = None

    @classmethod
    def start(cls, board: Board, players: int = 2, options: Options | None = None) -> "Game":
        if players not in PLAYER_COUNTS:
            raise Illegal("player_count")
        options = options or Options()
        first_turn = Turn(seat=0, round=1, level=options.level)
        return cls(board, options, (options.level,) * players, first_turn, options.rounds)

    @property
    def seats(self) -> range:
        return range(len(self.levels))

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.left]

    @property
    def position(self) -> Position:
        return Position(self.board, self.owners, self.options)

    @property
    def round(self) -> int:
        """The round in play; once the game is over, the last one played."""
        return self.history[-1].round if self.ending and self.history else self.turn.round

    def score(self, seat: int) -> int:
        return sum(turn.capture.euros for turn in self.history if turn.seat == seat)

    @property
    def winners(self) -> list[int]:
        """There is no winner until the end, and there are several in a tie."""
        if self.ending is None:
            return []
        most = max(self.score(seat) for seat in self.playing)
        return [seat for seat in self.playing if self.score(seat) == most]


def apply(game: Game, seat: int, move: Move) -> Game:
    """Gives the game after `seat` makes `move`, or raises `Illegal` or `Unreadable`."""
    if seat not in game.seats:
        raise Illegal("not_playing")
    reopens = isinstance(move, Substitute) and game.ending is Ending.PLAYERS_LEFT
    if game.ending and not reopens:
        raise Illegal("game_over")
    match move:
        case Substitute():
            return _substitute(game, seat)
        case Leave():
            return _leave(game, seat)
        case SetLevel(level):
            return _set_level(game, seat, level)
        case LastRound():
            return replace(game, last_round=game.turn.round)
        case Stop():
            return replace(game, ending=Ending.STOPPED)
    if seat != game.turn.seat:
        raise Illegal("not_your_turn")
    turn = play(game.turn, game.position, move)
    return _finish(game, turn) if turn.outcome else replace(game, turn=turn)


def replay(game: Game, events: Iterable[Event]) -> Game:
    for seat, move in events:
        game = apply(game, seat, move)
    return game


def _finish(game: Game, turn: Turn) -> Game:
    owners = {**game.owners, **dict.fromkeys(turn.capture.numbers, turn.seat)}
    history = (*game.history, turn)
    return _judge_ending(replace(game, history=history, owners=owners, turn=_next_turn(game)))


def _next_turn(game: Game) -> Turn:
    later = [seat for seat in game.playing if seat > game.turn.seat]
    seat, round_ = (later[0], game.turn.round) if later else (game.playing[0], game.turn.round + 1)
    return Turn(seat, round_, game.levels[seat], by_substitute=seat in game.substituted)


def _leave(game: Game, seat: int) -> Game:
    if seat in game.left:
        raise Illegal("not_playing")
    return _play_on(replace(game, left=game.left | {seat}))


def _substitute(game: Game, seat: int) -> Game:
    turn = replace(game.turn, by_substitute=True) if seat == game.turn.seat else game.turn
    return _play_on(
        replace(game, turn=turn, left=game.left - {seat}, substituted=game.substituted | {seat})
    )


def _play_on(game: Game) -> Game:
    """With one player left the turn stays as it is, so that a substitute can finish it."""
    abandoned = game.turn.seat in game.left and len(game.playing) > 1
    return _judge_ending(replace(game, turn=_next_turn(game)) if abandoned else game)


def _set_level(game: Game, seat: int, level: Level) -> Game:
    levels = tuple(level if each == seat else game.levels[each] for each in game.seats)
    turn = game.turn
    if seat == turn.seat:
        most_help = min(level, turn.level, key=list(Level).index)
        turn = replace(turn, level=most_help if turn.dice else level)
    return replace(game, levels=levels, turn=turn)


def _judge_ending(game: Game) -> Game:
    ending = _ending(game)
    return game if ending is game.ending else replace(game, ending=ending)


def _ending(game: Game) -> Ending | None:
    if len(game.owners) == len(game.board.figures):
        return Ending.BOARD_FULL
    if game.last_round is not None and game.turn.round > game.last_round:
        return Ending.ROUNDS_PLAYED
    if len(game.playing) == 1:
        return Ending.PLAYERS_LEFT
    if not game.position.can_still_capture():
        return Ending.NOTHING_LEFT
    if game.options.rounds is None and _dry_rounds(game) == game.options.dry_rounds:
        return Ending.DRY_ROUNDS
    return None


def _dry_rounds(game: Game) -> int:
    """How many whole rounds have just gone by with no capture."""
    captured_in = (turn.round for turn in reversed(game.history) if turn.capture.numbers)
    return game.turn.round - 1 - next(captured_in, 0)
