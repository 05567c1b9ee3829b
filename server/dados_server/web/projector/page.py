"""The projector's page: the question about the lesson's code, and then the slides."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.projector import AskingForCode, ProjectorSession
from dados_server.web.page import Intent
from dados_server.web.projector.slides import slide_json
from dados_server.web.table_json import Json

_WORDS = {
    "title": "projector.title",
    "ok": "page.ok",
    "leave": "projector.other_lesson",
    "fullScreen": "projector.full_screen",
    "otherLanguage": "key.language",
    "cut_off": "link.cut_off",
    "elsewhere": "link.elsewhere",
    "resume": "link.resume",
}


class ProjectorPage:
    def __init__(self, session: ProjectorSession) -> None:
        self.session = session
        offered: list[Intent] = [session.follow_lesson, session.leave_lesson]
        self.intents = {each.__name__: each for each in offered}

    def render(self, translator: Translator) -> Json:
        view = self.session.view()
        words = {name: translator(key) for name, key in _WORDS.items()}
        parts: Json = {"words": words, "otherLanguage": translator.language.other}
        if isinstance(view, AskingForCode):
            return parts | {"asking": _asking(translator, view)}
        lesson = {"code": view.code, "label": translator("projector.code", code=view.code)}
        return parts | {"lesson": lesson, **slide_json(translator, view)}


def _asking(translator: Translator, view: AskingForCode) -> Json:
    return {
        "question": translator("projector.which_lesson"),
        "advice": translator("projector.where_code"),
        "ended": translator("problem.lesson_over") if view.lesson_ended else "",
        "digits": view.digits,
    }
