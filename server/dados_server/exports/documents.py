"""Each file that Dados makes, as a function that returns its bytes.

The writers are imported only when they are needed, because openpyxl and fpdf are slow to load.
"""

from importlib import import_module
from sqlite3 import Connection

from dados_server.i18n.translator import Translator
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.reports import class_report
from dados_server.reports.documents import Document, Request
from dados_server.rules.setup import Setup
from dados_server.store import classes, history, tournaments
from dados_server.store.privacy import Scope
from dados_server.store.records import Pupil, SchoolClass


def about_class(
    db: Connection, class_id: int | None, request: Request, translator: Translator
) -> bytes:
    """Makes any `Document`. With no class, a report covers every class that is not archived."""
    chosen = (
        classes.current_classes(db) if class_id is None else [classes.class_with_id(db, class_id)]
    )
    if not chosen:
        raise Problem("no_classes")
    if request.document is Document.WORKSHEET:
        return _worksheets(db, chosen[0], request, translator)
    if request.document is Document.PARENTS:
        return _parents_pages(db, chosen[0], request, translator)
    if request.document is Document.TOURNAMENT:
        return _tournament(db, chosen[0], request, translator)
    reports = [class_report(db, each.id, request.period) for each in chosen]
    writer = import_module(f"dados_server.exports.report_{request.document}")
    return bytes(writer.write(reports, translator, request.order))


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
    from dados_server.exports import personal

    return "".join(personal.pieces(db, scope)).encode()


def _worksheets(
    db: Connection, school_class: SchoolClass, request: Request, translator: Translator
) -> bytes:
    from dados_server.exports import worksheet_pdf
    from dados_server.reports.worksheets import worksheet

    sheets = [worksheet(db, school_class.id, each) for each in _pupils(db, school_class, request)]
    return worksheet_pdf.write(school_class.name, sheets, translator)


def _parents_pages(
    db: Connection, school_class: SchoolClass, request: Request, translator: Translator
) -> bytes:
    from dados_server.exports import parents_pdf

    wanted = _pupils(db, school_class, request)
    report = class_report(db, school_class.id, request.period)
    return parents_pdf.write(report, [p for p in report.pupils if p.pupil in wanted], translator)


def _tournament(
    db: Connection, school_class: SchoolClass, request: Request, translator: Translator
) -> bytes:
    from dados_server.exports import tournament_pdf

    tournament = tournaments.require(db, school_class.id, request.number)
    return tournament_pdf.write(school_class.name, tournament, translator)


def _pupils(db: Connection, school_class: SchoolClass, request: Request) -> list[Pupil]:
    """The one who was asked for, or else everyone on the list."""
    listed = classes.pupils(db, school_class.id)
    if request.pupil is None:
        if not listed:
            raise Problem("document_no_pupils", name=school_class.name)
        return listed
    pupil = classes.require_pupil(db, school_class, request.pupil)
    if pupil not in listed:
        raise Problem("pupil_unknown", name=plain(request.pupil), school_class=school_class.name)
    return [pupil]
