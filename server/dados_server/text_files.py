"""Text as people really save and type it."""

import codecs
import unicodedata


def decode(data: bytes) -> str:
    """The text of a file from any common editor or spreadsheet, in NFC with \\n line ends."""
    text = _characters(data).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """For quoting someone's text back to them in a message."""
    return "".join(each if each.isprintable() else "?" for each in text)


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
