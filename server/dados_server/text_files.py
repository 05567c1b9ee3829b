"""Text as people really save and type it."""

import codecs
import re
import unicodedata
from itertools import groupby

_LONG_RUN_OF_NON_ASCII = re.compile(r"[^\x00-\x7f]{200,}")
_MOST_ACCENTS = 30  # This many may follow one letter, as in Unicode's "stream-safe" text.


def decode(data: bytes) -> str:
    """The text of a file from any common editor or spreadsheet, in NFC with \\n line ends."""
    text = _characters(data).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", _LONG_RUN_OF_NON_ASCII.sub(_with_fewer_accents, text))


def printable(text: str) -> str:
    """Makes someone's text safe to quote back to them in a message."""
    return "".join(each if each.isprintable() else "?" for each in text)


def excerpt(text: str, longest: int = 40) -> str:
    """Like `printable`, for text that may be very long."""
    return printable(text if len(text) <= longest else text[:longest] + "...")


def _with_fewer_accents(run: re.Match[str]) -> str:
    """Normalizing takes time in step with the square of the accents that are piled on a letter."""
    groups = groupby(run[0], key=lambda each: unicodedata.category(each).startswith("M"))
    return "".join(
        "".join(group)[: _MOST_ACCENTS if are_accents else None] for are_accents, group in groups
    )


def _characters(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.count(0) * 4 > len(data):
        # UTF-16 with no mark: in Latin text every other byte is zero.
        big_endian = data[0::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
