"""TOML as a teacher types it: `[círculo]`, curly quotes, or no quotes at all."""

import json
import re
import tomllib
from typing import Any

from dados_server import shallow_toml
from dados_server.problem import Problem

_CURLY_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
_HEADER = re.compile(r"\[([\w ]+)\]\s*(#.*)?")
_PAIR = re.compile(r"(\w+)\s*[=:](.*)")
_LINE_OF_ERROR = re.compile(r"at line (\d+)")


def read_toml(text: str) -> dict[str, Any]:
    """A file that is strict TOML is read as it is. Only one that tomllib rejects is mended."""
    lines = text.rstrip().split("\n")
    try:
        return _parse(text, lines)
    except Problem:
        return _parse("\n".join(map(_mend, lines)), lines)


def _parse(text: str, lines: list[str]) -> dict[str, Any]:
    try:
        return shallow_toml.loads(text + "\n")
    except shallow_toml.TooDeep as error:
        raise Problem("board_too_deep", line=error.line) from None
    except tomllib.TOMLDecodeError as error:
        where = _LINE_OF_ERROR.search(str(error))
        line = min(int(where[1]), len(lines)) if where else len(lines)
        repeated = str(error).startswith(("Cannot declare", "Cannot overwrite"))
        code = "board_line_repeated" if repeated else "board_line_unreadable"
        raise Problem(code, line=line, text=lines[line - 1].strip()) from None
    except ValueError:  # Python will not read a number with thousands of digits.
        raise Problem("board_not_text") from None


def _mend(line: str) -> str:
    line = line.strip()
    if header := _HEADER.fullmatch(line):
        return f"[{_quoted(header[1])}]"
    if pair := _PAIR.fullmatch(line):
        return f"{_quoted(pair[1])} = {_mend_value(pair[2].strip())}"
    return line


def _mend_value(value: str) -> str:
    if value.startswith(('"', "'", "{")):
        return value
    straightened = value.translate(_CURLY_QUOTES)
    if straightened.startswith(('"', "'")):
        return straightened
    bare = value.partition("#")[0].strip()
    if not bare.startswith("["):
        return _quoted(bare)
    is_plain_list = bare.endswith("]") and not {'"', "'"} & set(straightened)
    return _quoted(bare[1:-1]) if is_plain_list else straightened


def _quoted(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
