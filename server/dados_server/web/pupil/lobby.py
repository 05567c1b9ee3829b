"""The lobby, a table that waits for players, and the form for a new table's rules."""

from dados_server.i18n.descriptions import describe_note, describe_round
from dados_server.i18n.entry_descriptions import lobby_title
from dados_server.i18n.rules_form import (
    describe_setup,
    describe_value,
    explain_line,
    form_warnings,
)
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.navigation import ACTIVITY_KEYS, suggestion
from dados_server.sessions.pupil.views import LobbyView, TableRow, WaitingView
from dados_server.sessions.rules_form import Line, RulesForm
from dados_server.web.pupil.buttons import back, button, leave
from dados_server.web.table_json import Json, board_json, players_json

_INTENTS = {
    "first_game": "start_first_game",
    "bot": "ask_which_robot",
    "open": "ask_about_table",
    "practice": "start_practice",
    "my_tables": "show_progress",
    "partner": "ask_who_else",
}


def lobby(translator: Translator, view: LobbyView) -> Json:
    return {
        "kind": "lobby",
        "title": lobby_title(translator, view),
        "subtitle": translator("lobby.here", count=view.people_here),
        "back": leave(translator, "leave_lobby"),
        "hello": translator("lobby.hello", names=translator.listing(view.names)),
        "whatNext": describe_note(translator, view.what_next),
        "activities": [
            {
                "name": name,
                "button": button(translator(f"lobby.{name}"), _INTENTS[name], ACTIVITY_KEYS[name]),
                "about": translator(f"lobby.about.{name}"),
            }
            for name in ACTIVITY_KEYS
        ],
        "suggested": suggestion(view),
        "tablesHeading": translator("lobby.tables" if view.tables else "lobby.no_tables"),
        "tables": [_table_row(translator, table) for table in view.tables],
    }


def waiting(translator: Translator, view: WaitingView) -> Json:
    table = view.table
    return {
        "kind": "waiting",
        "title": translator("table.title", number=table.number),
        "back": back(translator, "leave_table"),
        "heading": translator("waiting.for", count=table.free_seats),
        "players": players_json(translator, table.players),
        "freeSeats": [translator("waiting.free_seat")] * table.free_seats,
        "rules": describe_setup(translator, table.setup),
        "meanwhile": translator("waiting.meanwhile"),
        "buttons": [
            button(translator(f"key.{name}"), _INTENTS[name], ACTIVITY_KEYS[name])
            for name in ("bot", "practice", "partner")
        ],
    }


def rules_form(translator: Translator, form: RulesForm) -> Json:
    return {
        "kind": "rules",
        "title": translator("lobby.open"),
        "back": back(translator, "close_panel"),
        "lines": [_form_line(translator, form, line) for line in form.lines.values()],
        "board": board_json(translator, form.setup.board),
        "confirm": button(translator("key.confirm"), "open_table", "Enter"),
    }


def guest_name(translator: Translator) -> Json:
    return {
        "kind": "guest",
        "question": translator("company.who"),
        "back": back(translator, "close_panel"),
    }


def _table_row(translator: Translator, table: TableRow) -> Json:
    if table.free_seats:
        action, state = "lobby.join", translator("waiting.for", count=table.free_seats)
    else:
        action, state = "lobby.watch", describe_round(translator, table.round, table.last_round)
    return {
        "number": table.number,
        "title": translator("table.title", number=table.number),
        "action": translator(action),
        "state": state,
        "open": table.free_seats > 0,
        "players": players_json(translator, table.players),
        "rules": describe_setup(translator, table.setup) if table.free_seats else "",
    }


def _form_line(translator: Translator, form: RulesForm, line: Line) -> Json:
    label = translator(f"setup.{line.name}.label")
    return {
        "name": line.name,
        "label": label,
        "value": describe_value(translator, line) if line.applies else None,
        "previous": translator("page.previous", label=label),
        "next": translator("page.next", label=label),
        "about": explain_line(translator, line),
        "warnings": form_warnings(translator, form, line),
    }
