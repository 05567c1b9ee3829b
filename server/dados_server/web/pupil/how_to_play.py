"""The rules, as the help button shows them."""

from dados_server.i18n.how_to_play import EXAMPLE_DICE, describe_steps, describe_typing
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.views import HelpView
from dados_server.web.pupil.buttons import back
from dados_server.web.table_json import Json, board_json


def how_to_play(translator: Translator, view: HelpView) -> Json:
    options = view.setup.options
    return {
        "kind": "help",
        "title": translator("how.title"),
        "subtitle": translator("how.seat_code", code=view.seat_code) if view.seat_code else "",
        "back": back(translator, "close_panel"),
        "steps": describe_steps(translator, options),
        "dice": EXAMPLE_DICE,
        "sides": options.sides,
        "board": board_json(translator, view.setup.board),
        "notes": [describe_typing(translator, options), translator("page.keys")],
        "called": translator("how.teacher_called") if view.teacher_called else "",
    }
