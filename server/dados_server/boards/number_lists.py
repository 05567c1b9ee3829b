"""Lists of figures' numbers, such as `1-9, 11, 13`."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from dados_server.names import folded
from dados_server.problem import Problem
from dados_server.rules.board import HIGHEST_NUMBER

_RANGE_SIGN = re.compile(r" ?(?:[-‐‒–—―−]+|\.\.+|\b(?:a|ate|to)\b) ?")
_SEPARATOR = re.compile(r"[,;| ]|\b(?:e|and)\b")
_NUMBER_OR_RANGE = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?")


def read_numbers(text: str, key: str) -> Iterator[int]:
    """`key` is what a message calls the list."""
    pieces = _SEPARATOR.split(_RANGE_SIGN.sub("-", folded(text).removesuffix(".")))
    for piece in filter(None, pieces):
        match = _NUMBER_OR_RANGE.fullmatch(piece)
        if not match:
            raise Problem("board_not_numbers", key=key, text=piece)
        first, last = int(match[1]), int(match[2] or match[1])
        for end in (first, last):
            if not 1 <= end <= HIGHEST_NUMBER:
                raise Problem("board_out_of_range", key=key, text=end, least=1, most=HIGHEST_NUMBER)
        if first > last:
            raise Problem("board_range_backwards", key=key, first=first, last=last)
        yield from range(first, last + 1)


def write_numbers(numbers: Iterable[int]) -> str:
    pieces: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        pieces += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ", ".join(pieces)
