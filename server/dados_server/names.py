"""People's names: made safe to show, and compared as people would compare them."""

import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase

from dados_server.problem import Problem

LONGEST_NAME = 20
_MOST_ACCENTS = 2  # More accents on one letter would spill into other lines.
_INVISIBLE = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "JUNGSEONG", "JONGSEONG")


def plain(text: str) -> str:
    """Gives `text` on one line, without control characters or invisible ones."""
    kept: list[str] = []
    accents = 0
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
            accents = _MOST_ACCENTS
        elif _is_invisible(character):
            continue
        elif category in ("Mn", "Mc"):
            accents += 1
            if kept and accents <= _MOST_ACCENTS:
                kept.append(character)
        elif category[0] in "LNP" or (character <= "ÿ" and character.isprintable()):
            kept.append(character)
            accents = 0
    # It is normalized again, as a dropped character may have split a letter from its accent.
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def checked_name(text: str) -> str:
    """The name that someone typed, or the reason why it cannot be one."""
    name = plain(text)
    if not any(character.isalpha() for character in folded(name)):
        raise Problem("name_needs_letter")
    if len(name) > LONGEST_NAME:
        raise Problem("name_too_long", limit=LONGEST_NAME)
    return name


def folded(name: str) -> str:
    """Gives the same key for Inês, INES and ines, with or without stray spaces."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def initials(names: Iterable[str]) -> list[str]:
    """A different letter for each name: Ana, André and Ana Lopes get A, N and L.

    Nobody's second choice takes another name's first letter.
    """
    spellings = [folded(name).upper() for name in names]
    letters: list[str] = []
    for index, spelling in enumerate(spellings):
        taken = {*letters, *({later[:1] for later in spellings[index + 1 :]} - {spelling[:1]})}
        candidates = "".join(word[0] for word in spelling.split()) + spelling + ascii_uppercase
        letters.append(next(c for c in candidates if c in ascii_uppercase and c not in taken))
    return letters


def _is_invisible(character: str) -> bool:
    """Unicode counts these as letters or accents, yet by themselves they draw nothing."""
    name = unicodedata.name(character, "")
    return any(word in name for word in _INVISIBLE)
