"""A pupil's way in, put into words."""

from dados_server.i18n.translator import Translator
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.views import ComeBackView, LobbyView, NameListView, WelcomeView


def welcome_question(translator: Translator, view: WelcomeView) -> str:
    return translator("welcome.question" if view.guests_welcome else "guests.code_question")


def welcome_footnote(translator: Translator, view: WelcomeView) -> str:
    if view.local:
        return ""
    return translator("welcome.or_code" if view.guests_welcome else "guests.no_code")


def name_list_question(translator: Translator, view: NameListView) -> str:
    key = "pick.partner" if view.first_of_two else "pick.question"
    return translator(key, name=view.first_of_two)


def name_list_footnote(translator: Translator, view: NameListView) -> tuple[str, Tone]:
    key, tone = ("pick.not_there", Tone.QUIET) if view.names else ("pick.nobody", Tone.TROUBLE)
    return translator(key), tone


def if_it_is_not_your_seat(translator: Translator, view: ComeBackView) -> str:
    return translator("come_back.wrong_pick" if view.from_class_list else "come_back.someone_else")


def lobby_title(translator: Translator, view: LobbyView) -> str:
    return translator("pick.title" if view.class_name else "lobby.title", name=view.class_name)
