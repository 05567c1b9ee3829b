"""The screens on the way in, and the pause."""

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.entry_descriptions import (
    if_it_is_not_your_seat,
    name_list_footnote,
    name_list_question,
    welcome_footnote,
    welcome_question,
)
from dados_server.i18n.formats import capitalised
from dados_server.i18n.how_to_play import EXAMPLE_DICE
from dados_server.i18n.translator import Translator
from dados_server.sessions.pupil.navigation import meant_name
from dados_server.sessions.pupil.views import ComeBackView, NameListView, SeatQuestion, WelcomeView
from dados_server.web.pupil.buttons import back, button, guidance_json, sentence
from dados_server.web.table_json import Json


def welcome(translator: Translator, view: WelcomeView) -> Json:
    return {
        "kind": "welcome",
        "motto": translator("welcome.motto"),
        "dice": EXAMPLE_DICE,
        "question": welcome_question(translator, view),
        "orCode": welcome_footnote(translator, view),
        "enter": capitalised(translator("key.enter")),
        "notice": describe_note(translator, view.notice) if view.notice else "",
    }


def name_list(translator: Translator, view: NameListView) -> Json:
    two = {
        "label": capitalised(translator("key.two_of_us")),
        "how": translator("page.first_of_two"),
    }
    return {
        "kind": "names",
        "title": translator("pick.title", name=view.class_name),
        "back": back(translator, "leave_name_list"),
        "question": name_list_question(translator, view),
        "search": {"label": translator("page.search"), "text": view.search},
        "names": [
            {
                "id": row.pupil_id,
                "number": row.number,
                "name": row.name,
                "remark": translator("page.in_use") if row.in_use else "",
            }
            for row in view.names
        ],
        "meant": meant.pupil_id if (meant := meant_name(view)) else None,
        "two": two if view.may_be_two else None,
        "footnote": sentence(*name_list_footnote(translator, view)),
    }


def come_back(translator: Translator, view: ComeBackView) -> Json:
    return {
        "kind": "comeBack",
        "title": translator("come_back.title"),
        "back": back(translator, "withdraw_claim"),
        "heading": translator("come_back.seat_kept", name=view.name),
        "guidance": guidance_json(translator, view.guidance),
        "question": translator("come_back.code"),
        "digits": view.code_digits,
        "wayOut": if_it_is_not_your_seat(translator, view),
    }


def paused(translator: Translator, question: SeatQuestion | None) -> Json:
    """It has no board, so that eyes go to the teacher."""
    return {
        "kind": "paused",
        "heading": translator("paused.listen"),
        "kept": translator("paused.kept"),
        "claim": translator("play.claim", name=question.name) if question else "",
    }


def answer_seat_question(translator: Translator) -> Json:
    return button(translator("key.answer"), "open_seat_question", "o")
