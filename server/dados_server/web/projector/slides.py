"""Each slide, in the form that `static/js/projector/` draws."""

from dados_server.i18n import slides as wording
from dados_server.i18n.connecting import ssh_command
from dados_server.i18n.descriptions import describe_round, describe_winners
from dados_server.i18n.notation import spaced
from dados_server.i18n.tournaments import pairing_hints, slide_title
from dados_server.i18n.translator import Translator
from dados_server.qr_code import qr_rows
from dados_server.sessions.projector import Showing
from dados_server.sessions.slides import DiceSlide, JoinSlide, MistakeSlide, TableSlide
from dados_server.sessions.table_view import TableView
from dados_server.sessions.tournament_slides import PairingsSlide, PodiumSlide, StandingsSlide
from dados_server.tournament.standings import PODIUM_PLACES
from dados_server.web.table_json import Json, board_json, dice_json, menu_json, table_json

_QR_BORDER = 4


def slide_json(translator: Translator, view: Showing) -> Json:
    """A table's board is a part of its own, so that it is not sent again with each move."""
    match slide := view.slide:
        case JoinSlide():
            return {"slide": _join(translator, view, slide)}
        case TableSlide(table):
            board = board_json(translator, table.board)
            return {"slide": _table(translator, table), "board": board}
        case DiceSlide():
            return {"slide": _dice(translator, slide)}
        case MistakeSlide():
            return {"slide": _mistake(translator, slide)}
        case PairingsSlide():
            return {"slide": _pairings(translator, slide)}
        case StandingsSlide():
            return {"slide": _standings(translator, slide)}
        case PodiumSlide():
            return {"slide": _podium(translator, slide)}


def _join(translator: Translator, view: Showing, slide: JoinSlide) -> Json:
    address = view.web_address
    return {
        "kind": "join",
        "title": wording.describe_arrivals(translator, slide),
        "browserStep": translator("projector.step_browser"),
        "address": address,
        "qr": address and qr_rows(address, _QR_BORDER),
        "qrLabel": translator("projector.qr_code"),
        "commandStep": translator("projector.or_command"),
        "command": ssh_command(view.host.lower(), view.port),
        "codeStep": translator("projector.step_big_code"),
        "code": view.code,
    }


def _table(translator: Translator, table: TableView) -> Json:
    name = translator("table.title", number=table.number)
    return {
        "kind": "table",
        "id": table.game_id,
        "title": f"{name}, {describe_round(translator, table.round, table.last_round)}",
        "table": table_json(translator, table),
        "menu": menu_json(translator, table),
        "menuLabel": translator("page.menu"),
        "playersLabel": translator("page.players"),
        "winners": describe_winners(translator, table) if table.ending else "",
    }


def _dice(translator: Translator, slide: DiceSlide) -> Json:
    latest = len(slide.revealed) - 1
    cells = zip(slide.page, wording.calculations_on_page(slide), strict=True)
    return {
        "kind": "dice",
        "title": wording.dice_title(translator, slide),
        "dice": dice_json(translator, slide.dice),
        "sides": slide.sides,
        "calculations": [
            {"text": spaced(text, translator), "shown": index <= latest, "latest": index == latest}
            for index, text in cells
            if text
        ],
    }


def _mistake(translator: Translator, slide: MistakeSlide) -> Json:
    return {
        "kind": "mistake",
        "title": translator("projector.mistake"),
        "dice": dice_json(translator, slide.dice),
        "sides": slide.sides,
        "wrong": spaced(slide.written, translator),
        "caption": wording.mistake_caption(translator, slide),
        "right": spaced(slide.explanation.corrected, translator) if slide.explanation else "",
    }


def _pairings(translator: Translator, slide: PairingsSlide) -> Json:
    return {
        "kind": "pairings",
        "title": slide_title(translator, slide),
        "rows": [
            {
                "number": row.table_number,
                "table": translator("table.title", number=row.table_number),
                "names": [
                    (name or wording.UNKNOWN) + "*" * (seat == row.visitor)
                    for seat, name in enumerate(row.names)
                ],
                "playing": row.playing,
                "state": wording.pairing_state(translator, row),
            }
            for row in slide.rows
        ],
        "hint": " ".join(pairing_hints(translator, slide)),
    }


def _standings(translator: Translator, slide: StandingsSlide) -> Json:
    return {
        "kind": "standings",
        "title": slide_title(translator, slide),
        "headings": wording.figure_headings(translator, slide),
        "rows": [
            {
                "place": translator("tournament.place", place=row.place),
                "medal": row.medal,
                "name": row.name or wording.UNKNOWN,
                "figures": (str(row.points), str(row.tie_break), f"{row.euros} €"),
            }
            for row in slide.rows
        ],
        "hint": wording.standings_hint(translator, slide),
    }


def _podium(translator: Translator, slide: PodiumSlide) -> Json:
    def step(place: int) -> Json:
        names, points = wording.podium_step(translator, slide, place)
        label = translator("tournament.place", place=place)
        return {"medal": place, "place": label, "names": names, "points": points}

    return {
        "kind": "podium",
        "title": slide_title(translator, slide),
        "cheer": translator("tournament.slide.podium"),
        "steps": [step(place) for place in range(1, PODIUM_PLACES + 1)],
    }
