"""Reads the commands that give a file about a class, such as `report` and `parents`."""

from collections.abc import Sequence

from dados_server.names import plain
from dados_server.problem import Problem
from dados_server.reports import Order
from dados_server.reports.documents import Document, Request
from dados_server.reports.periods import read_period
from dados_server.ssh import command_arguments as arguments
from dados_server.store.classes import require_among
from dados_server.store.records import SchoolClass

COMMANDS = {document.command: document for document in Document}

_PERIOD = ("--lesson", "--from", "--to")


def read_request(
    known: Sequence[SchoolClass], command: str, words: list[str]
) -> tuple[SchoolClass, Request]:
    document = COMMANDS[command]
    words, options = _split_off_options(document, words)
    if not words:
        raise Problem("document_no_class", command=command)
    pupil = None
    if document.is_for_each_pupil:
        school_class, pupil = arguments.for_pupil(known, words, command)
        if pupil and "--pupil" in options:
            raise Problem("document_option_value", option="--pupil")
    elif document.is_report:
        school_class, document = arguments.for_report(known, words)
    else:
        school_class = require_among(known, " ".join(words))
    period = read_period(*map(options.get, _PERIOD))
    order = _read_order(options.get("--sort", Order.NUMBER))
    number = _read_number(options["--number"]) if "--number" in options else None
    return school_class, Request(document, period, order, options.get("--pupil", pupil), number)


def _split_off_options(document: Document, words: list[str]) -> tuple[list[str], dict[str, str]]:
    allowed = ["--pupil"] if document.is_for_each_pupil else ["--sort"] * document.is_report
    allowed += _PERIOD if document.takes_period else ()
    allowed += ["--number"] if document is Document.TOURNAMENT else ()
    others, options, rest = [], {}, iter(words)
    for word in rest:
        if not word.startswith("--"):
            others.append(word)
            continue
        option, _, value = word.partition("=")
        if option not in allowed:
            command, known = document.command, ", ".join(allowed) or "--lang"
            raise Problem("document_option", command=command, option=plain(option), known=known)
        if option in options or not (value := value or next(rest, "")):
            raise Problem("document_option_value", option=option)
        options[option] = value
    return others, options


def _read_number(text: str) -> int:
    if not text.isdecimal():
        raise Problem("tournament_number", text=plain(text))
    return int(text)


def _read_order(text: str) -> Order:
    try:
        return Order(text.lower())
    except ValueError:
        raise Problem("report_bad_order", text=plain(text), known=", ".join(Order)) from None
