"""Reads TOML that someone else wrote, refusing any that is nested absurdly deep.

For a key such as `a.a.a.a`, tomllib's time and memory grow with the square of its length.
"""

import re
import tomllib
from typing import Any

DEEPEST = 8  # No file of ours needs more than 3.

# Comments and strings are matched whole, so that the dots and brackets in them do not count.
_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | "{3} (?:\\.|[^\\])*? (?:"{3,5}|\\?\Z)
    | '{3} .*? (?:'{3,5}|\Z)
    | " (?:\\[^\n]|[^"\\\n])* "?
    | ' [^'\n]* '?
    | [][{}.,=\n]
    """,
    re.VERBOSE | re.DOTALL,
)


class TooDeep(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


def loads(text: str) -> dict[str, Any]:
    """Like `tomllib.loads`, but it may also raise `TooDeep`."""
    dots = open_brackets = 0
    for token in _TOKEN.finditer(text):
        match token[0]:
            case ".":
                dots += 1
            case "[" | "{":
                open_brackets += 1
            case "]" | "}":
                open_brackets -= 1
            case "," | "=" | "\n":
                dots = 0
        if max(dots, open_brackets) > DEEPEST:
            raise TooDeep(line=text.count("\n", 0, token.start()) + 1)
    return tomllib.loads(text)
