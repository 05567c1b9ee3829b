"""Fonts for names that PDF's built-in Helvetica cannot spell."""

import unicodedata
from functools import cache
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import TTFFont

BUILT_IN_ENCODING = "windows-1252"

_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "C:/Windows/Fonts")
_WIDE_RANGING = (
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
    "LiberationSans-Regular.ttf",
    "FreeSans.ttf",
    "DroidSansFallbackFull.ttf",
    "Arial Unicode.ttf",
    "arial.ttf",
)


def is_built_in(text: str) -> bool:
    return text == text.encode(BUILT_IN_ENCODING, errors="ignore").decode(BUILT_IN_ENCODING)


def font_for(text: str) -> Path | None:
    """A font on this machine that has every letter of `text`."""
    needed = set(map(ord, text))
    return next((path for path in _installed() if needed <= _characters(path)), None)


def approximated(text: str) -> str:
    """Drops the accents that Helvetica lacks, and puts ? for the letters that it lacks."""
    letters = (
        each if is_built_in(each) else unicodedata.normalize("NFKD", each)[0] for each in text
    )
    return "".join(letter if is_built_in(letter) else "?" for letter in letters)


@cache
def _installed() -> list[Path]:
    found = {path.name: path for folder in _FOLDERS for path in Path(folder).rglob("*.ttf")}
    return [found[name] for name in _WIDE_RANGING if name in found]


@cache
def _characters(path: Path) -> frozenset[int]:
    probe = FPDF()  # A font that is added to the real document is embedded, used or not.
    probe.add_font("probe", fname=path)
    font = probe.fonts["probe"]
    return frozenset(font.cmap if isinstance(font, TTFFont) else ())
