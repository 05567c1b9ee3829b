"""A table as an onlooker sees it, in the form that `static/js/table/` draws."""

from collections.abc import Sequence
from functools import lru_cache

from dados_server.i18n.descriptions import describe_last_move, player_name
from dados_server.i18n.notation import spaced
from dados_server.i18n.table_descriptions import describe_status
from dados_server.i18n.translator import Language, Translator
from dados_server.rules.board import Board
from dados_server.sessions.table_view import MoveView, PlayerView, TableView

Json = dict[str, object]


def board_json(translator: Translator, board: Board) -> Json:
    """Every page with this board shares the value, so nobody may alter it."""
    return _board_json(translator.language, board)


@lru_cache(maxsize=64)
def _board_json(language: Language, board: Board) -> Json:
    translator = Translator(language)
    return {
        "label": translator("page.board"),
        "columns": board.columns,
        "figures": [(figure.number, figure.shape) for figure in board.figures],
        "pricesLabel": translator("page.prices"),
        "prices": [
            {"shape": shape, "name": translator(f"shape.{shape}"), "worth": f"{euros} €"}
            for shape, euros in board.prices.items()
        ],
    }


def table_json(translator: Translator, table: TableView) -> Json:
    """The board is not in it, since that is large and never changes."""
    move, seat, dice = table.last_move, table.on_turn, table.dice_on_show
    return {
        "players": players_json(translator, table.players),
        "owners": dict(table.owners),
        "onTurn": seat,
        "status": describe_status(translator, table) if seat is not None or table.ending else "",
        "dice": dice and dice_json(translator, dice),
        "sides": table.options.sides,
        "lastMove": move and _move_json(translator, table, move),
    }


def menu_json(translator: Translator, table: TableView) -> list[Json]:
    return [
        {
            "calculation": spaced(row.calculation, translator),
            "result": row.result,
            "worth": None if row.euros is None else f"{row.euros} €",
        }
        for row in table.menu
    ]


def players_json(translator: Translator, players: Sequence[PlayerView]) -> list[Json]:
    return [
        {
            "name": player_name(translator, player),
            "letter": player.letter,
            "euros": player.euros,
            "score": f"{player.euros} €",
            "robot": player.bot is not None,
            "absence": _absence(translator, player),
        }
        for player in players
    ]


def _absence(translator: Translator, player: PlayerView) -> str:
    return translator("end.left") if player.left else translator("page.away") if player.away else ""


def dice_json(translator: Translator, dice: Sequence[int]) -> Json:
    return {"faces": dice, "label": translator("page.rolled", dice=translator.listing(dice))}


def _move_json(translator: Translator, table: TableView, move: MoveView) -> Json:
    return {
        "id": f"{move.round}/{move.seat}",
        "seat": move.seat,
        "text": describe_last_move(translator, table),
        "numbers": move.capture.numbers,
        "euros": move.capture.euros,
        "prize": f"+{move.capture.euros} €",
    }
