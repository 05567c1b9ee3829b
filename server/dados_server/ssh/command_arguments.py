"""Reads a teacher's command line.

ssh drops the quotes around "4.º B", so a class's name may come as several words. Only the
teacher's own classes, which are `known`, can tell where the name ends.
"""

import shlex
from collections.abc import Sequence

from dados_server.i18n.translator import Language
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.reports.documents import REPORT_FORMATS, Document
from dados_server.store.classes import find_among, require_among
from dados_server.store.records import SchoolClass

_LONGEST_LINE = 200


def split(command_line: str) -> list[str]:
    if len(command_line) > _LONGEST_LINE or {"<", ">", "|"} & set(command_line):
        raise Problem("remote_unknown")
    try:
        return shlex.split(command_line.replace("--lang=", "--lang "))
    except ValueError:  # A quote was left open.
        raise Problem("remote_unknown") from None


def without_language(command: list[str]) -> tuple[list[str], Language | None]:
    if "--lang" not in command:
        return command, None
    at = command.index("--lang")
    try:
        return command[:at] + command[at + 2 :], Language(command[at + 1].lower())
    except (IndexError, ValueError):
        raise Problem("remote_no_language") from None


def for_report(known: Sequence[SchoolClass], words: list[str]) -> tuple[SchoolClass, Document]:
    """Reads a class's name, which may be followed by a format."""
    *name, last = words
    if name and _is_format(last) and (found := find_among(known, " ".join(name))):
        return found, Document(last.lower())
    if found := find_among(known, " ".join(words)):
        return found, Document.CSV
    name = [word for word in words if not _is_format(word)]
    if not name:
        raise Problem("remote_report_order")
    school_class, extra = _class_and_the_rest(known, name)
    if not extra:
        raise Problem("remote_report_order")
    if len(extra) == 1 and name == words:
        raise Problem("remote_no_format", name=plain(last), known=", ".join(REPORT_FORMATS))
    raise Problem("remote_report_words", words=plain(" ".join(extra)), name=school_class.name)


def for_games(known: Sequence[SchoolClass], words: list[str]) -> SchoolClass:
    school_class, extra = _class_and_the_rest(known, words)
    if extra:
        raise Problem("remote_games_words", words=plain(" ".join(extra)), name=school_class.name)
    return school_class


def for_pupil(
    known: Sequence[SchoolClass], words: list[str], command: str
) -> tuple[SchoolClass, str | None]:
    """Reads a class's name, which may be followed by a pupil's number.

    "1 2" is pupil 2 of "1.º ano" and not the class "1.º/2.º ano", unless a class is spelt just so.
    """
    *name, last = words
    has_number = bool(name) and last.isdecimal()
    if found := find_among(known, " ".join(words)):
        could_be_a_pupil = has_number and find_among(known, " ".join(name))
        if not could_be_a_pupil or folded(found.name) == folded(" ".join(words)):
            return found, None
    school_class, extra = _class_and_the_rest(known, name if has_number else words)
    if not extra:
        return school_class, last
    surplus = plain(" ".join(extra))
    raise Problem("document_words", command=command, words=surplus, name=school_class.name)


def _is_format(word: str) -> bool:
    return word.lower() in REPORT_FORMATS


def _class_and_the_rest(
    known: Sequence[SchoolClass], words: list[str]
) -> tuple[SchoolClass, list[str]]:
    """The class with the longest name that the words start with."""
    for end in range(len(words), 0, -1):
        if found := find_among(known, " ".join(words[:end])):
            return found, words[end:]
    return require_among(known, " ".join(words)), []  # It raises, naming the classes.
