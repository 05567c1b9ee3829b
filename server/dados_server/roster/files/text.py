"""Plain text: CSV with any common separator and encoding, or names that someone typed."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from dados_server.problem import Problem
from dados_server.roster.cells import could_be_name
from dados_server.roster.grid import MOST_COLUMNS, Cell, GridBuilder, Row
from dados_server.roster.headers import heads_names
from dados_server.roster.wording import is_note
from dados_server.text_files import decode

_SEPARATORS = "\t;,|"
_EXCEL_HINT = re.compile(r'\A"?sep=.*')
_PORTUGUESE_LETTERS = "áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚºª"
_LONGEST_SENTENCE = 5000
_RUN_OF_NUMBERS = re.compile(r"(\d{1,2} ?[.)-][^\d\n]{2,80}){3,60}")  # 1. Ana 2. Rui 3. Eva
_NUMBER_IN_A_LINE = re.compile(r" (?=\d)")

_Lines = Iterable[tuple[int, Sequence[str]]]


def decoded(data: bytes) -> str:
    text = decode(_recoded(data)).rstrip("\x1a\0")  # DOS ends a file with Ctrl+Z
    with suppress(UnicodeError):  # UTF-8 that Excel took for Windows text, and saved again
        return decode(text.encode("cp1252").decode("utf-8").encode())
    return text


def read(text: str, grid: GridBuilder) -> None:
    grid.start_sheet()
    grid.sheets[-1].rows = _best_split(_EXCEL_HINT.sub("", text))


def _best_split(text: str) -> list[Row]:
    text = _NUMBER_IN_A_LINE.sub("\n", text) if _RUN_OF_NUMBERS.fullmatch(text.strip()) else text
    whole_lines = _rows(
        (number, [line.replace('"', "")])
        for number, line in enumerate(io.StringIO(text), 1)
        if line.strip(' "\n' + _SEPARATORS)
    )
    splits = [_rows(_split(text, each)) for each in _SEPARATORS if each in text]
    headed = [
        rows for rows in splits if any(len(row.cells) > 1 and heads_names(row) for row in rows)
    ]
    if headed:
        return max(headed, key=_split_rows)
    if sentence := _names_in_sentences(text, whole_lines):
        return sentence
    if any(map(heads_names, whole_lines)):
        return whole_lines
    if not any(map(_has_columns, splits)) and (aligned := _aligned_by_spaces(text)):
        return aligned
    return max([whole_lines, *filter(_has_columns, splits)], key=_split_rows)


def _rows(lines: _Lines) -> list[Row]:
    grid = GridBuilder()
    grid.start_sheet()
    for line, cells in lines:
        grid.add_row(map(Cell, cells[:MOST_COLUMNS]), line=line)
    return grid.sheets[0].rows


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A quote that never closes would swallow every line after it.
    text = text.replace('"', "") if text.count('"') % 2 else text
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from ((reader.line_num, cells) for cells in reader if any(cells))
    except csv.Error as error:
        raise Problem("roster_other_format") from error


def _aligned_by_spaces(text: str) -> list[Row]:
    """A printed table. Only a header shows that the wide gaps are between columns."""
    lines = enumerate(io.StringIO(text), 1)
    rows = _rows((at, re.split(" {2,}", line.strip())) for at, line in lines if line.strip())
    width = next((len(row.cells) for row in rows if heads_names(row)), 0)
    fits = width > 1 and _has_columns(rows) and all(len(row.cells) <= width for row in rows)
    return rows if fits else []


def _names_in_sentences(text: str, lines: Sequence[Row]) -> list[Row]:
    """Ana, Rui e Inês: a last line that is clearly several pupils, below titles or more such."""
    if not lines or not all(is_note(row.text) for row in lines[:-1]):
        return []
    texts = text.split("\n")
    names = {row.line: _sentence(texts[row.line - 1]) for row in lines}
    if not names[lines[-1].line]:
        return []
    return _rows((row.line, [each]) for row in lines for each in names[row.line] or [row.text])


def _sentence(text: str) -> list[str]:
    """Its title, if it has one, and its names. Nothing unless it has three names or more."""
    title, _, sentence = text.strip()[:_LONGEST_SENTENCE].rpartition(": ")
    names = [name.strip(' ."') for name in re.split("[,;\t]", sentence) if name.strip(' ."')]
    if len(names) < 2 or not all(map(could_be_name, names)):
        return []
    # "E" also joins two surnames, as in "Rui Brito e Cunha", where one word follows it.
    before, *after = re.split(" (?:e|and) (?!.* (?:e|and) )", names[-1])
    if after and (" " in after[0] or all(" " not in name for name in names[:-1])):
        names[-1:] = [before, *after]
    return [title and f"{title}:", *names] if len(names) > 2 else []


def _split_rows(rows: Sequence[Row]) -> int:
    return sum(len(row.filled) > 1 for row in rows)


def _has_columns(rows: Sequence[Row]) -> bool:
    return _split_rows(rows) * 2 > len(rows)


def _recoded(data: bytes) -> bytes:
    """Excel also saves CSV in the code pages of MS-DOS and of the old Macintosh."""
    with suppress(UnicodeDecodeError):
        data.decode("utf-8")
        return data
    if 0 in data or data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")):
        return data
    readings = [data.decode(page, errors="replace") for page in ("cp1252", "cp850", "mac_roman")]
    return max(readings, key=_likelihood).encode()


def _likelihood(text: str) -> int:
    """Portuguese letters count for a reading, and signs that are no letters against it."""
    signs = [each for each in set(text) if not (each.isascii() or each.isalpha() or each.isspace())]
    odd = sum(text.count(sign) for sign in signs if sign not in "’‘“”–—•°€")
    return sum(map(text.count, _PORTUGUESE_LETTERS)) - odd
