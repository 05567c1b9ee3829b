"""The open page: her classes, and cards of what she can send and fetch.

Each option of a field holds arguments, and each download names the fields that it `uses`.
An option that makes a document's label untrue `renames` it.
"""

from collections.abc import Iterable, Sequence

from dados_server.i18n.documents import document_label, document_note
from dados_server.i18n.files import game_cells
from dados_server.i18n.reports import describe_lesson, order_name
from dados_server.i18n.translator import Translator
from dados_server.reports import Order
from dados_server.reports.documents import Document
from dados_server.reports.periods import recent_days
from dados_server.roster import MOST_BYTES
from dados_server.sessions.teacher.classes import ClassView
from dados_server.sessions.teacher.files_dashboard import DashboardView
from dados_server.web.table_json import Json

LARGEST_UPLOAD = MOST_BYTES  # The shelf has a lower limit of its own for a board.
LARGEST_UPLOAD_MB = LARGEST_UPLOAD // 2**20


def dashboard_json(translator: Translator, view: DashboardView) -> Json:
    chosen = view.chosen
    cards = [_reports(translator, view, chosen), _pupils(translator, chosen)] if chosen else []
    return {
        "user": view.user,
        "classesLabel": translator("files_page.classes"),
        "classes": [*view.classes, (None, translator("files_page.new_class"))],
        "classId": chosen and chosen.id,
        "list": _class_list(translator, chosen),
        "cards": [*cards, _paper(translator, view)],
        "board": _drop_zone(translator, "board", translator("teacher.files.board.label")),
        "largestUpload": LARGEST_UPLOAD,
        "tooBig": translator("problem.upload_too_big", limit_mb=LARGEST_UPLOAD_MB),
        **{name: translator(f"files_page.{name}") for name in ("reading", "making", "fetched")},
    }


def _class_list(translator: Translator, chosen: ClassView | None) -> Json:
    if chosen is None:
        zone = _drop_zone(translator, "list", translator("files_page.list.new"))
        return zone | {"askName": translator("paste.name")}
    title = translator("files_page.list.of", name=chosen.name, count=len(chosen.pupils))
    return _drop_zone(translator, "list", title)


def _drop_zone(translator: Translator, kind: str, title: str) -> Json:
    texts = {each: translator(f"files_page.{kind}.{each}") for each in ("drop", "note")}
    return {"kind": kind, "title": title, "choose": translator("files_page.choose_file"), **texts}


def _reports(translator: Translator, view: DashboardView, chosen: ClassView) -> Json:
    orders = [_option(order_name(translator, each), order=each) for each in Order]
    fields = [
        _field("period", translator("files_page.period"), _periods(translator, view)),
        _field("order", translator("report.screen.which_order").removesuffix(":"), orders),
    ]
    downloads = [_document(translator, each, chosen) for each in Document if each.is_report]
    return _card(translator("teacher.files.topic.report"), (fields, downloads))


def _periods(translator: Translator, view: DashboardView) -> list[Json]:
    lessons = [
        _option(describe_lesson(translator, each), lesson=str(each.number))
        for each in reversed(view.lessons or ())
    ]
    find_lessons = _option(translator("report.screen.a_lesson")) | {"listsLessons": True}
    days = {each: translator(f"files_page.{each}") for each in ("first_day", "last_day")}
    return [
        _option(translator("report.period.always")),
        _option(translator("report.screen.last_lesson"), lesson="last"),
        _option(translator("report.screen.month"), first_day=str(recent_days().first_day)),
        _option(translator("report.screen.days")) | {"days": days},
        *([find_lessons] if view.lessons is None else lessons),
    ]


def _pupils(translator: Translator, chosen: ClassView) -> Json:
    documents = [each for each in Document if each.is_for_each_pupil]
    options = [_option(translator("files_page.whole_class"))]
    options += (
        _option(f"{pupil.number}. {pupil.name}", pupil=str(pupil.number))
        | {"renames": {each: document_label(translator, each, pupil.name) for each in documents}}
        for pupil in chosen.pupils
    )
    downloads = [_document(translator, each, chosen) for each in documents]
    label, note = translator("teacher.class.export"), translator("teacher.files.export.note")
    export = _download(label, note, "stored_data", ["pupil"], class_id=chosen.id)
    fields = [_field("pupil", translator("files_page.for_whom"), options)]
    return _card(translator("files_page.for_pupils"), (fields, [*downloads, export]))


def _paper(translator: Translator, view: DashboardView) -> Json:
    chosen = view.chosen
    boards = [_option(each.board.name, board_id=each.id) for each in view.boards if each.board]
    if chosen:
        boards.insert(0, _option(translator("files_page.class_board"), class_id=chosen.id))
    label, note = (translator(f"teacher.files.blank.{each}") for each in ("label", "note"))
    blank = _download(label, note, "blank_sheets", ["board"])
    groups = [([_field("board", translator("teacher.boards.board"), boards)], [blank])]
    if view.games:
        games = [
            _option(", ".join(filter(None, game_cells(translator, each))), game_id=each.id)
            for each in view.games
        ]
        label, note = translator("files_page.game_sheets"), translator("teacher.files.game.note")
        played = _download(label, note, "game_sheets", ["game"])
        groups.append(([_field("game", translator("files_page.game"), games)], [played]))
    if chosen and view.tournaments:
        groups.append(_tournaments(translator, chosen, view.tournaments))
    return _card(translator("teacher.files.topic.print"), *groups)


def _tournaments(
    translator: Translator, chosen: ClassView, count: int
) -> tuple[list[Json], list[Json]]:
    options = [_option(translator("files_page.latest_tournament"))]
    options += (
        _option(translator("files_page.nth_tournament", number=number), number=number)
        | {"renames": {Document.TOURNAMENT: translator("tournament.earlier", number=number)}}
        for number in range(count - 1, 0, -1)
    )
    fields = [_field("number", translator("files_page.tournament"), options)] if count > 1 else []
    return fields, [_document(translator, Document.TOURNAMENT, chosen)]


def _document(translator: Translator, document: Document, chosen: ClassView) -> Json:
    applies = {
        "period": document.takes_period,
        "order": document.is_report,
        "pupil": document.is_for_each_pupil,
        "number": document is Document.TOURNAMENT,
    }
    label, note = document_label(translator, document), document_note(translator, document)
    if document.takes_period and not document.is_report:
        note = f"{note} {translator('files_page.same_period')}"
    uses = [name for name in applies if applies[name]]
    return _download(label, note, "document", uses, class_id=chosen.id, document=document)


def _card(title: str, *groups: tuple[Sequence[Json], Sequence[Json]]) -> Json:
    return {"title": title, "groups": [{"fields": f, "downloads": d} for f, d in groups]}


def _field(name: str, label: str, options: Iterable[Json]) -> Json:
    return {"name": name, "label": label, "options": list(options)}


def _option(label: str, **args: object) -> Json:
    return {"label": label, "args": args}


def _download(label: str, note: str, what: str, uses: Sequence[str], **args: object) -> Json:
    return {"label": label, "note": note, "what": what, "uses": uses, "args": args}
