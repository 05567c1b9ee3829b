"""Practice away from a board: quick questions, the end of a round, and the pupil's own grid."""

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator
from dados_server.learning.knowledge import MasteryLevel
from dados_server.sessions.pupil.letter_keys import Key
from dados_server.sessions.pupil.practice_views import (
    InvitationView,
    ProgressView,
    QuestionView,
    SummaryView,
)
from dados_server.sessions.pupil.views import CoachQuestion
from dados_server.web.pupil.blackboard import blackboard_json
from dados_server.web.pupil.buttons import back, button, guidance_json, leave
from dados_server.web.table_json import Json


def question(translator: Translator, view: QuestionView) -> Json:
    asked, is_open = CoachQuestion(view.calculation), view.result is None
    return {
        **_round(translator, view),
        "kind": "quickQuestion",
        "typed": view.text,
        "blackboard": blackboard_json(translator, asked, view.drawing, view.result),
        "guidance": guidance_json(translator, view.guidance),
        "dontKnow": button(translator("key.give_up"), "dont_know", Key.DONT_KNOW),
        "proceed": None if is_open else button(translator("key.next"), "next_exercise", " "),
    }


def summary(translator: Translator, view: SummaryView) -> Json:
    return {
        **_round(translator, view),
        "kind": "summary",
        "won": view.won,
        "headline": describe_note(translator, view.headline),
        "remarks": [describe_note(translator, each) for each in view.remarks],
        "buttons": [
            button(translator("key.another_round"), "start_practice", "t"),
            button(translator("key.puzzles"), "start_puzzles", "d"),
            button(translator("key.my_tables"), "show_progress", "a"),
        ],
    }


def invitation(translator: Translator, view: InvitationView) -> Json:
    labels = {each.person_id: describe_note(translator, each.label) for each in view.people}
    set_practice = (each.set_practice for each in view.people)
    return {
        "kind": "invitation",
        "title": translator("lobby.practice"),
        "back": button(translator("key.later"), "end_pastime", "Escape"),
        "question": describe_note(translator, view.question),
        "remarks": [describe_note(translator, each) for each in set_practice if each],
        "buttons": [
            button(label, "accept_invitation", str(key), person_id=person_id)
            for key, (person_id, label) in enumerate(labels.items(), 1)
        ],
    }


def progress(translator: Translator, view: ProgressView) -> Json:
    best_first = reversed(MasteryLevel)
    return {
        "kind": "progress",
        "title": translator("my_tables.title", name=view.name),
        "back": back(translator, "end_pastime"),
        "stars": translator("practice.stars", count=view.stars),
        "sign": view.sign,
        "numbers": view.numbers,
        "grid": [[(cell.mastery, cell.result) for cell in row] for row in view.grid],
        "skillsHeading": translator("my_tables.skills"),
        "skills": [(each.mastery, describe_note(translator, each.name)) for each in view.skills],
        "keyHeading": translator("my_tables.key"),
        "masteryNames": {each: translator(f"my_tables.mastery.{each}") for each in best_first},
        "remark": describe_note(translator, view.remark),
        "notKept": "" if view.kept else translator("my_tables.not_kept"),
        "buttons": [
            button(translator("key.practice"), "start_practice", "t"),
            button(translator("key.puzzles"), "start_puzzles", "d"),
        ],
    }


def _round(translator: Translator, view: QuestionView | SummaryView) -> Json:
    return {
        "title": describe_note(translator, view.title),
        "back": leave(translator, "end_pastime"),
        "stars": translator("practice.stars", count=view.stars),
        "marks": [(each, translator(f"practice.mark.{each}")) for each in view.marks],
    }
