"""What her files are called, in the list of commands and on her files page."""

from dados_server.i18n.descriptions import player_name
from dados_server.i18n.formats import board_size, short_date
from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board
from dados_server.sessions.teacher.files import FinishedGameView


def game_cells(translator: Translator, game: FinishedGameView) -> tuple[str, str, str]:
    """When it was played, in which class, and by whom."""
    when = f"{short_date(game.started_at)} {game.started_at.astimezone():%H:%M}"
    names = translator.listing(
        player_name(translator, each) if each.name or each.bot else "-" for each in game.players
    )
    return when, game.class_name or "", names


def describe_added_board(translator: Translator, board: Board) -> str:
    size = board_size(translator, board)
    return translator("remote.board_added", name=board.name, size=size)


def suggested_name(translator: Translator, kind: str, **values: object) -> str:
    """The name that her list of commands gives this kind of file."""
    return translator(f"teacher.redirect.{kind}", **values).removeprefix("> ")
