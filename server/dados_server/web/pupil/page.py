"""Which screen each of a pupil's views calls for, and all that a browser may ask of the session."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from dados_server.i18n.questions import is_it_really_them
from dados_server.i18n.table_descriptions import describe_figure
from dados_server.i18n.touch import TouchTranslator
from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.sessions.pupil import practice_views, views
from dados_server.sessions.pupil.navigation import shown
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.table_view import TableView
from dados_server.web.page import Intent
from dados_server.web.pupil import end, entry, lobby, practice, turn
from dados_server.web.pupil.buttons import button
from dados_server.web.pupil.panels import Panels, question_json, screen_key
from dados_server.web.table_json import Json

SCREENS: Mapping[type, Callable[[Translator, Any], Json]] = {
    views.WelcomeView: entry.welcome,
    views.NameListView: entry.name_list,
    views.ComeBackView: entry.come_back,
    views.LobbyView: lobby.lobby,
    views.WaitingView: lobby.waiting,
    views.PlayView: turn.play,
    views.EndView: end.end,
    views.PuzzleView: turn.puzzle,
    practice_views.QuestionView: practice.question,
    practice_views.SummaryView: practice.summary,
    practice_views.InvitationView: practice.invitation,
    practice_views.ProgressView: practice.progress,
    TableView: turn.watch,
}
_WORDS = ("ok", "erase", "keypad", "players", "menu")
_CONNECTION_WORDS = ("cut_off", "cut_off_advice", "elsewhere", "resume")


class PupilPage:
    def __init__(self, session: PupilSession) -> None:
        self.session = session
        self._panels = panels = Panels(session)
        offered: list[Intent] = [
            session.entry.enter,
            session.entry.search_names,
            session.entry.leave_name_list,
            session.entry.give_seat_code,
            session.entry.withdraw_claim,
            session.entry.open_seat_question,
            session.entry.put_off_seat_question,
            session.lobby.go_to_table,
            session.lobby.leave_table,
            session.lobby.end_pastime,
            session.practice.start_first_game,
            session.practice.start_practice,
            session.practice.next_exercise,
            session.practice.start_puzzles,
            session.practice.show_progress,
            session.practice.accept_invitation,
            session.practice.write_answer,
            session.practice.confirm_answer,
            session.practice.dont_know,
            session.turn.roll,
            session.turn.write,
            session.turn.choose_row,
            session.turn.build,
            session.turn.start_sum,
            session.turn.pick,
            session.turn.undo,
            session.turn.confirm,
            session.turn.choose_option,
            session.turn.ask_hint,
            session.turn.keep_thinking,
            session.game.go_on,
            session.game.rematch,
            self.describe_figure,
            panels.close_panel,
            panels.answer,
            panels.answer_seat_question,
            panels.open_help,
            panels.open_sheet,
            panels.open_review,
            panels.choose_name,
            panels.ask_which_robot,
            panels.ask_who_else,
            panels.add_guest,
            panels.ask_about_table,
            panels.change_rule,
            panels.open_table,
            panels.leave_lobby,
            panels.ask_how_to_leave,
            panels.ask_how_to_go_on,
            panels.offer_pass,
            panels.offer_to_give_up,
        ]
        for_stars: list[Intent] = [
            session.alongside.write,
            session.alongside.choose_row,
            session.alongside.build,
            session.alongside.choose_option,
            session.alongside.undo,
            session.alongside.confirm,
            session.alongside.hurry,
        ]
        self.intents = {each.__name__: each for each in offered}
        self.intents |= {f"alongside.{each.__name__}": each for each in for_stars}

    def render(self, translator: Translator) -> Json:
        view = self.session.view()
        parts: Json = {"words": _words(translator.language), "screenKey": screen_key(view)}
        if view.paused:
            parts["screen"] = entry.paused(translator, view.question)
        else:
            parts["screen"] = SCREENS[type(shown(view))](translator, shown(view))
            parts |= turn.table_parts(translator, shown(view))
        if panel := self._panels.render(translator, view):
            parts["panel"] = panel
        if question := view.question:
            parts["claim"] = entry.answer_seat_question(translator)
        if question and question.asked_now:
            parts["seatQuestion"] = question_json(
                translator,
                is_it_really_them(question),
                "answer_seat_question",
                "put_off_seat_question",
                claimant=question.claimant,
            )
        return parts

    async def describe_figure(self, translator: Translator, number: int) -> str:
        table = turn.table_of(shown(self.session.view()))
        if table is None or number not in table.board.by_number:
            raise Problem("not_on_board", number=number)
        return describe_figure(translator, table, number)


@cache
def _words(language: Language) -> Json:
    """What every screen may need, also while the page is cut off."""
    translator = TouchTranslator(language)
    return {
        **{name: translator(f"page.{name}") for name in (*_WORDS, *_CONNECTION_WORDS)},
        "space": translator("key.space"),
        "help": button(translator("key.help"), "open_help", "F1"),
        "otherLanguage": {"code": language.other, "name": translator("key.language")},
    }
