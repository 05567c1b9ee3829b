"""Small pieces of text that screens, files and commands all write in the same way."""

from datetime import date, datetime

from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in the text as they are."""
    return text[:1].upper() + text[1:]


def short_date(day: date) -> str:
    return f"{day.astimezone() if isinstance(day, datetime) else day:%d/%m/%Y}"


def board_size(translator: Translator, board: Board) -> str:
    return translator("board_facts.size", count=len(board.figures), euros=board.total_euros)
