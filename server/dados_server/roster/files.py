"""What kind of file some bytes are, and its text or its sheets."""

import html
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import islice

from dados_server.problem import Problem
from dados_server.roster.entry import Row
from dados_server.text_files import decode

MOST_BYTES = 2 * 1024 * 1024
MOST_ROWS = 2000
MOST_COLUMNS = 100
_MOST_UNPACKED_BYTES = 10 * 1024 * 1024
_LAST_SHEET_ROW = 10 * MOST_ROWS  # formatting alone can reach down to the millionth
_MOST_SHEETS = 100
_LONGEST_CELL = 200

# Old Excel or a workbook with a password, PDF, RTF, JSON.
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{", b"[{")
_WEB_PAGE = re.compile(r"(?i)\s*<(\?xml|!doctype|html|head|meta|table)")
_MARKUP = re.compile(r"</?[a-zA-Z]+( [^<>]*)?/?>|\x1b\[[\d;]*m|\*\*")  # from a page or a terminal
_PORTUGUESE_LETTERS = "áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚºª"


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def filled_rows(lines: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = (Row(line, tuple(map(_cell, islice(cells, MOST_COLUMNS)))) for line, cells in lines)
    filled = list(islice((row for row in rows if any(row.cells)), MOST_ROWS + 1))
    if len(filled) > MOST_ROWS:
        raise Problem("roster_too_long", limit=MOST_ROWS)
    return filled


def text_of(data: bytes) -> str:
    text = decode(_recoded(data)).rstrip("\x1a\0")  # DOS ends a file with Ctrl+Z
    if "\0" in text or data.startswith(_OTHER_FORMATS) or _WEB_PAGE.match(text):
        raise Problem("roster_other_format")
    with suppress(UnicodeError):  # UTF-8 that Excel took for Windows text, and saved again
        return decode(text.encode("cp1252").decode("utf-8").encode())
    return text


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than the size that a member declares.
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise Problem("roster_unpacks_huge", limit_mb=_MOST_UNPACKED_BYTES // 2**20)
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Problem("roster_other_format")
        with warnings.catch_warnings(action="ignore"):  # about styles and other things unread
            return _read_sheets(data)
    except Problem:
        raise
    except Exception as error:  # openpyxl has no error of its own for a broken file
        raise Problem("roster_damaged") from error


def _read_sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    sheets = {}
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook:
        if len(workbook.worksheets) > _MOST_SHEETS:
            raise Problem("roster_many_sheets", sheets=len(workbook.worksheets))
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                # The bounds are given, since some programs declare wrong ones.
                rows = sheet.iter_rows(1, _LAST_SHEET_ROW, 1, MOST_COLUMNS, values_only=True)
                used = ((line, row) for line, row in enumerate(rows, 1) if any(row))
                sheets[sheet.title] = filled_rows(used)
    return sheets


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


def _cell(value: object) -> str:
    text = "" if value is None else str(value)[: 10 * _LONGEST_CELL]
    text = " ".join(_MARKUP.sub("", html.unescape(text)).split())
    if text.startswith('="') and text.endswith('"'):  # how exports keep Excel off a number
        text = text[2:-1]
    return text.removeprefix("'")[:_LONGEST_CELL]
