"""Turns a `Board` into a board file, in strict TOML."""

import json
import unicodedata

from dados_server.boards.number_lists import write_numbers
from dados_server.rules.board import Board, Shape


def write_board(board: Board) -> bytes:
    """`read_board` gives an equal board back."""
    sections = [f"name = {_quoted(board.name)}\ncolumns = {board.columns}\n"]
    sections += [
        f'[{shape}]\neuros = {euros}\nnumbers = "{write_numbers(numbers_of(board, shape))}"\n'
        for shape, euros in board.prices.items()
    ]
    return "\n".join(sections).encode()


def numbers_of(board: Board, shape: Shape) -> list[int]:
    return [figure.number for figure in board.figures if figure.shape is shape]


def _quoted(name: str) -> str:
    """The reader joins a letter to a loose accent, unless they are written as escapes."""
    text = json.dumps(name, ensure_ascii=False)
    if unicodedata.is_normalized("NFC", text):
        return text
    return "".join(each if each.isascii() else f"\\U{ord(each):08X}" for each in text)
