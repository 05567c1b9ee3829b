"""Stand-ins for the characters that a terminal may lack. Each takes the same number of cells."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

SAFE_SYMBOLS = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐●■▲▬×÷€"
"""What the fonts of the old Windows console have, besides ASCII and letters."""

_IN_ASCII = dict(zip(SAFE_SYMBOLS, '-|+++++++++=|++++".###O#^=x:E', strict=True))

# Each safe character, with those that it stands in for.
_STANDS_FOR = {
    "─": "━┄┅┈┉╌╍╴╶╸╺╼╾▔▁⎯",
    "│": "┃┆┇┊┋╎╏╵╷╹╻╽╿▏▕▎",
    "┌": "┏╭▛",
    "┐": "┓╮▜",
    "└": "┗╰▙",
    "┘": "┛╯▟",
    "├": "┣╠",
    "┤": "┫╣",
    "┬": "┳╦",
    "┴": "┻╩",
    "┼": "╋╬",
    "▄": "▂▃▅▖▗",
    "▀": "▘▝",
    "▌": "▍▋",
    "█": "▆▇▉▊▓▒░▚▞",
    "●": "•◉○⬤⭘",
    ".": "…·",
    "-": "–—−",
    "'": "‘’",
    '"': "“”",
    "<": "←◀◄",
    ">": "→▶►",
    "^": "↑",
    "v": "↓▼",
    "/": "╱",
    " ": "\u00a0",
}
_STAND_INS = {other: safe for safe, others in _STANDS_FOR.items() for other in others}
_SYMBOL_BLOCKS = range(0x2190, 0x2C00)  # arrows, box lines, blocks, shapes and dingbats


def in_safe_glyphs(text: str) -> str:
    """Letters of any alphabet pass, since they may be somebody's name."""
    return text if text.isascii() and text.isprintable() else _translated(text, False)


def in_ascii(text: str) -> str:
    return text if text.isascii() and text.isprintable() else _translated(text, True)


@lru_cache(maxsize=4096)
def _translated(text: str, only_ascii: bool) -> str:
    stand_in = _ascii if only_ascii else _safe
    return text.translate({ord(character): stand_in(character) for character in set(text)})


def _safe(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    if not character.isprintable():
        return " " * cell_len(character)
    if ord(character) in _SYMBOL_BLOCKS and character not in SAFE_SYMBOLS:
        return "?" * cell_len(character)
    return character


def _ascii(character: str) -> str:
    safe, width = _safe(character), cell_len(character)
    bare = _IN_ASCII.get(safe) or unicodedata.normalize("NFKD", safe)[:width]
    return bare.ljust(width) if bare.isascii() else "?" * width
