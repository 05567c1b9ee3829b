"""The end of a game, each player's review of it, and the record sheet."""

from collections.abc import Sequence

from dados_server.i18n.descriptions import (
    describe_ending,
    describe_last_move,
    describe_note,
    describe_winners,
)
from dados_server.i18n.reviews import describe_hints, missed_lines, mistake_lines, tally_rows
from dados_server.i18n.table_descriptions import SHEET_COLUMNS, sheet_lines
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.navigation import ranked_seats
from dados_server.sessions.pupil.views import EndView, ReviewView, WayOn
from dados_server.sessions.table_view import SheetView
from dados_server.web.pupil.buttons import back, button, guidance_json, leave, sentence
from dados_server.web.table_json import Json, players_json


def end(translator: Translator, view: EndView) -> Json:
    table = view.table
    again = button(translator("key.rematch"), "rematch", "r")
    with_robot = button(translator("page.go_on_with_bot"), "go_on", "c", way=WayOn.BOT)
    return {
        "kind": "end",
        "title": translator("end.title"),
        "subtitle": translator("table.title", number=table.number),
        "back": leave(translator, "leave_table"),
        "won": view.won,
        "headline": guidance_json(translator, view.headline),
        "result": f"{describe_winners(translator, table)} {describe_ending(translator, table)}",
        "lastMove": describe_last_move(translator, table),
        "players": players_json(translator, table.players),
        "ranking": ranked_seats(table.players),
        "tallies": _tallies(translator, view, view.reviews),
        "whatNext": describe_note(translator, view.what_next),
        "playOn": [again] * view.may_play_again + [with_robot] * view.bot_may_step_in,
        "buttons": [
            button(translator("key.review"), "open_review", "v"),
            button(translator("key.sheet"), "open_sheet", "f"),
            button(translator("key.board"), "go_to_table", "b", number=table.number),
            button(translator("key.practice"), "start_practice", "t"),
        ],
    }


def review(translator: Translator, view: EndView) -> Json:
    players = players_json(translator, view.table.players)
    return {
        "kind": "review",
        "title": translator("review.title"),
        "back": back(translator, "close_panel"),
        "reviews": [
            {
                "seat": each.seat,
                "player": players[each.seat],
                "tallies": _tallies(translator, view, [each]),
                "remark": describe_hints(translator, each)
                if each.turns
                else translator("sheet.empty"),
                "mistakes": [sentence(*line) for line in mistake_lines(translator, each)],
                "missed": [sentence(*line) for line in missed_lines(translator, each)],
            }
            for each in view.reviews
        ],
    }


def sheet(translator: Translator, view: SheetView, own_seat: int) -> Json:
    return {
        "kind": "sheet",
        "title": translator("sheet.title"),
        "subtitle": translator("table.title", number=view.table_number),
        "back": back(translator, "close_panel"),
        "players": players_json(translator, view.players),
        "ownSeat": own_seat,
        "columns": [translator(f"sheet.{column}") for column in SHEET_COLUMNS],
        "lines": [
            [line._asdict() for line in sheet_lines(translator, view, seat)]
            for seat in range(len(view.players))
        ],
        "empty": translator("sheet.empty"),
    }


def _tallies(translator: Translator, view: EndView, reviews: Sequence[ReviewView]) -> Json:
    return {
        "names": [view.table.players[each.seat].name for each in reviews],
        "rows": tally_rows(translator, view.table.options.rule, reviews),
    }
