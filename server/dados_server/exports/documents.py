"""Each file that Dados makes, as a function that returns its bytes."""

from enum import StrEnum
from importlib import import_module
from sqlite3 import Connection

from dados_server.exports import personal
from dados_server.i18n.translator import Translator
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.reports import class_report
from dados_server.rules.setup import Setup
from dados_server.store import classes, history
from dados_server.store.privacy import Scope


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    PDF = "pdf"


def report(
    db: Connection, class_name: str | None, format_: Format, translator: Translator
) -> bytes:
    """With no class's name, the report covers every class that is not archived."""
    chosen = (
        classes.current_classes(db)
        if class_name is None
        else [classes.require_class(db, class_name)]
    )
    if not chosen:
        raise Problem("no_classes")
    writer = import_module(f"dados_server.exports.report_{format_}")
    return bytes(writer.write([class_report(db, each.id) for each in chosen], translator))


def blank_sheets(setup: Setup, translator: Translator) -> bytes:
    from dados_server.exports import paper

    return paper.blank(setup, translator)


def game_sheets(db: Connection, game: str, translator: Translator) -> bytes:
    """`game` is its number, or "last"."""
    from dados_server.exports import paper

    return paper.played(history.finished_game(db, game_number(game)), translator)


def game_number(text: str) -> int | None:
    """None stands for the last game."""
    if text.isdecimal() and len(text) < 19:
        return int(text)
    if folded(text) in ("last", "ultimo"):
        return None
    raise Problem("game_unknown", number=plain(text))


def stored_data(db: Connection, scope: Scope) -> bytes:
    return "".join(personal.pieces(db, scope)).encode()
