"""A table as an onlooker may see it. Players, the teacher and the projector all start from this."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from dados_server.bots import Skill
from dados_server.play.players import Bot, Person, Player
from dados_server.play.table import Table
from dados_server.rules.board import Board
from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Capture, Position
from dados_server.rules.dice import Dice
from dados_server.rules.game import Ending
from dados_server.rules.options import Level, Options
from dados_server.rules.turn import Outcome, Turn
from dados_server.sessions.capture_menu import menu_calculations
from dados_server.tournament.results import winners_of


@dataclass(frozen=True, slots=True)
class PlayerView:
    name: str  # Empty if names are hidden. A robot has only the name of someone it replaced.
    bot: Skill | None = None
    letter: str = ""
    euros: int = 0
    away: bool = False
    left: bool = False


@dataclass(frozen=True, slots=True)
class MoveView:
    """A finished turn, without the player's wrong tries."""

    seat: int
    round: int
    dice: Dice | None
    outcome: Outcome
    capture: Capture
    revealed: Capture | None  # The capture that the rules show after a player gives up.


@dataclass(frozen=True, slots=True)
class MenuRow:
    """The calculation is text, because an `Expression` would carry its result along."""

    calculation: str
    result: int | None = None
    euros: int | None = None  # It is set only for a shown result that is a free figure.


@dataclass(frozen=True, slots=True)
class TableView:
    game_id: int | None  # Practice is not stored, and has none.
    number: int
    board: Board
    options: Options
    players: tuple[PlayerView, ...]  # There is one for each seat.
    owners: Mapping[int, int]  # It maps a figure's number to a seat.
    round: int
    last_round: int | None
    on_turn: int | None  # None once the game is over.
    dice: Dice | None
    menu: tuple[MenuRow, ...]
    last_move: MoveView | None
    working: tuple[str, ...]  # What a robot has written so far in its turn.
    paused: bool
    ending: Ending | None
    winners: tuple[int, ...]  # A tournament's match goes by its rules, and may have none.

    @property
    def dice_on_show(self) -> Dice | None:
        """At the end no roll is to come, so the last one stays."""
        return self.last_move.dice if self.last_move and self.on_turn is None else self.dice


@dataclass(frozen=True, slots=True)
class SheetView:
    """A game's record sheets."""

    table_number: int
    players: tuple[PlayerView, ...]
    moves: tuple[MoveView, ...]
    wrong_tries: tuple[tuple[str, ...], ...]  # For each move. They are empty for other pupils.


def table_view(
    table: Table,
    level: Level = Level.CALCULATE,
    *,
    worked_out: Collection[Expression] = (),
    hide_names: bool = False,
) -> TableView:
    """`level` and `worked_out` are the reader's own, whoever is on turn."""
    game = table.game
    dice = game.turn.dice if table.running else None
    return TableView(
        game_id=table.game_id,
        number=table.number,
        board=game.board,
        options=game.options,
        players=player_views(table, hide_names=hide_names),
        owners=MappingProxyType(game.owners),
        round=game.round,
        last_round=game.last_round,
        on_turn=game.turn.seat if table.running else None,
        dice=dice,
        menu=_menu(game.position, game.turn, level, worked_out) if dice else (),
        last_move=move_view(game.history[-1]) if game.history else None,
        working=table.working,
        paused=table.paused,
        ending=game.ending,
        winners=tuple(winners_of(game) if table.match and game.ending else game.winners),
    )


def sheet_view(table: Table, with_tries_of: Collection[Player] = ()) -> SheetView:
    turns = table.game.history
    tries = tuple(
        tuple(map(str, turn.wrong_tries)) if table.players[turn.seat] in with_tries_of else ()
        for turn in turns
    )
    return SheetView(table.number, player_views(table), tuple(map(move_view, turns)), tries)


def player_views(table: Table, *, hide_names: bool = False) -> tuple[PlayerView, ...]:
    """Hidden players are X, Y and Z, since an initial would give a name away."""
    game, letters = table.game, "XYZ" if hide_names else table.letters
    return tuple(
        PlayerView(
            name="" if hide_names else player.name,
            bot=_skill(player),
            letter=letters[seat],
            euros=game.score(seat),
            away=table.running and isinstance(player, Person) and player.away,
            left=seat in game.left,
        )
        for seat, player in enumerate(table.players)
    )


def waiting_player_view(player: Player) -> PlayerView:
    return PlayerView(player.name, _skill(player))


def move_view(turn: Turn) -> MoveView:
    assert turn.outcome, "only a finished turn is shown"
    revealed = turn.fair_best if turn.outcome is Outcome.GAVE_UP and turn.best.numbers else None
    return MoveView(turn.seat, turn.round, turn.dice, turn.outcome, turn.capture, revealed)


def _skill(player: Player) -> Skill | None:
    return player.skill if isinstance(player, Bot) else None


def _menu(
    position: Position, turn: Turn, level: Level, worked_out: Collection[Expression]
) -> tuple[MenuRow, ...]:
    def row(expression: Expression) -> MenuRow:
        if level is not Level.GUIDED and expression not in worked_out:
            return MenuRow(str(expression))
        value = expression.value
        euros = position.board.by_number[value].euros if position.is_free(value) else None
        return MenuRow(str(expression), value, euros)

    return tuple(map(row, menu_calculations(position, turn, level)))
