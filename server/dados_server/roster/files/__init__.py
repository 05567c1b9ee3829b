"""The first step: from a file's bytes to its visible sheets. The content tells the format."""

import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from dados_server.problem import Problem
from dados_server.roster.files import excel_xml, opendocument, text, web_page, word, xls, xlsx
from dados_server.roster.grid import GridBuilder, Sheet

MOST_BYTES = 2 * 2**20
_MOST_UNPACKED_BYTES = 10 * 2**20
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = (b"%PDF", b"{", b"[{", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_MIME = re.compile(r"(?im)\A(?:[\w-]+:.*\n|[ \t].*\n){0,20}MIME-Version:")
_TAG = re.compile(
    r"(?i)\s*<(\?xml|!doctype|!--|(html|head|meta|body|style|table|div|h\d|p|[ou]l)\b)"
)
_BROKEN = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError)


def read_sheets(data: bytes) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise Problem("roster_too_big", limit_mb=MOST_BYTES // 2**20)
    grid = GridBuilder()
    try:
        if data.startswith(_ZIP):
            _read_archive(zipfile.ZipFile(io.BytesIO(data)), grid)
        elif data.startswith(_OLD_OFFICE):
            xls.read(data, grid)
        else:
            _read_characters(data, grid)
    except _BROKEN as error:
        raise Problem("roster_damaged") from error
    except RuntimeError as error:  # zipfile's word for a password or an unknown compression
        raise Problem("roster_other_format") from error
    return [sheet for sheet in grid.sheets if sheet.rows]


def _read_archive(archive: zipfile.ZipFile, grid: GridBuilder) -> None:
    members = archive.infolist()
    if any(member.compress_type > zipfile.ZIP_DEFLATED for member in members):
        raise Problem("roster_other_format")
    if sum(member.file_size for member in members) > _MOST_UNPACKED_BYTES:
        raise Problem("roster_unpacks_huge", limit_mb=_MOST_UNPACKED_BYTES // 2**20)
    parts = {}
    for member in members:
        with archive.open(member) as part:  # asking for a size bounds a member that lies about it
            parts[member.filename.replace("\\", "/").lower()] = part.read(member.file_size)
    if "xl/workbook.xml" in parts:
        xlsx.read(parts, grid)
    elif document := parts.get("word/document.xml") or parts.get("word/document2.xml"):
        word.read(document, grid)
    elif b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        raise Problem("roster_password")
    elif "content.xml" in parts:
        opendocument.read(parts["content.xml"], grid)
    else:
        raise Problem("roster_other_format")


def _read_characters(data: bytes, grid: GridBuilder) -> None:
    if data.startswith(_OTHER_FORMATS):
        raise Problem("roster_other_format")
    content = text.decoded(data)
    start = content[:4000]
    if start.lstrip("\ufffd?").startswith("PK\x03\x04"):  # PowerShell sent a workbook as text
        raise Problem("roster_damaged")
    if "\0" in content:
        raise Problem("roster_other_format")
    if _MIME.match(start):
        web_page.read_archive(data, grid)
    elif not _TAG.match(start):
        text.read(content, grid)
    elif re.search(r"<(\w+:)?Workbook\b", start) and not re.search("(?i)<html", start):
        excel_xml.read(content.lstrip(), grid)
    elif "<office:document" in start:
        opendocument.read(content.lstrip(), grid)
    elif start.lstrip().startswith("<?xml") and not re.search("(?i)<html|<table", start):
        raise Problem("roster_other_format")
    else:
        web_page.read(content, grid)
