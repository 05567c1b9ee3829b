"""The screens that have a board: a game, a puzzle, and someone else's table."""

from dados_server.i18n.descriptions import describe_note, describe_round, player_name
from dados_server.i18n.table_descriptions import describe_working
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.navigation import has_ways_on, shows_prize, table_to_show
from dados_server.sessions.pupil.views import DraftView, Pastime, Place, PlayView, PuzzleView
from dados_server.sessions.table_view import TableView
from dados_server.web.pupil.buttons import back, button, guidance_json, leave, sentence
from dados_server.web.pupil.draft import draft_json
from dados_server.web.table_json import Json, board_json, menu_json, table_json


def play(translator: Translator, view: PlayView) -> Json:
    options = button(translator("key.options"), "ask_how_to_go_on", Key.OPTIONS)
    return {
        **_at_table(translator, view.table, view.draft),
        "back": leave(translator, "ask_how_to_leave"),
        "guidance": guidance_json(translator, view.guidance),
        "showsPrize": (move := view.table.last_move) and shows_prize(view, move),
        "offers": [options] if has_ways_on(view) and not view.has_question else [],
    }


def puzzle(translator: Translator, view: PuzzleView) -> Json:
    go_on = button(translator("key.next"), "next_exercise", " ")
    return {
        **_at_table(translator, view.table, view.draft),
        "title": describe_note(translator, view.title),
        "subtitle": "",
        "alone": True,
        "back": leave(translator, "end_pastime"),
        "tools": [],
        "guidance": guidance_json(translator, view.guidance),
        **({} if view.draft else {"proceed": go_on}),
    }


def watch(translator: Translator, table: TableView) -> Json:
    return {
        **_at_table(translator, table, None),
        "back": back(translator, "end_pastime"),
        "guidance": sentence(describe_working(translator, table)),
    }


def table_of(view: Place | Pastime) -> TableView | None:
    match view:
        case PlayView():
            return table_to_show(view)
        case PuzzleView():
            return view.table
    return view if isinstance(view, TableView) else None


def table_parts(translator: Translator, view: Place | Pastime) -> Json:
    """They change at different times, and only what has changed is sent."""
    if (table := table_of(view)) is None:
        return {}
    parts: Json = {
        "board": board_json(translator, table.board),
        "table": table_json(translator, table),
        "menu": menu_json(translator, table),
    }
    if isinstance(view, PlayView) and (work := view.alongside):
        hurry = button(translator("alongside.hurry"), "alongside.hurry", " ", roll=work.roll)
        more = [hurry] if work.may_hurry else []
        parts["draft"] = draft_json(translator, table, work.draft, work.roll, more)
    elif isinstance(view, PlayView | PuzzleView) and view.draft and table.dice:
        parts["draft"] = draft_json(translator, table, view.draft, None)
    return parts


def _at_table(translator: Translator, table: TableView, draft: DraftView | None) -> Json:
    roll = button(translator("key.roll"), "roll", " ")
    return {
        "kind": "table",
        "title": translator("table.title", number=table.number),
        "subtitle": describe_round(translator, table.round, table.last_round),
        "tools": [button(translator("key.sheet"), "open_sheet", Key.SHEET)],
        "showsPrize": True,
        "call": _call(translator, table) if draft else "",
        "proceed": roll if draft and not table.dice else None,
    }


def _call(translator: Translator, table: TableView) -> str:
    assert table.on_turn is not None, "there is a draft only in someone's turn"
    name = player_name(translator, table.players[table.on_turn])
    return f"{translator('play.your_turn')} {name}!"
