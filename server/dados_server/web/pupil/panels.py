"""What a pupil opens over a screen: a question, a form, the help. One is open at a time."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

from dados_server.bots import Skill
from dados_server.i18n import questions
from dados_server.i18n.questions import Question
from dados_server.i18n.table_descriptions import turn_reminder
from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.sessions.pupil.navigation import asks_before_leaving, identity, own_seat, shown
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import (
    EndView,
    LobbyView,
    NameListView,
    PlayView,
    PupilView,
    PuzzleView,
    WaitingView,
)
from dados_server.sessions.rules_form import RulesForm
from dados_server.web.pupil import end, lobby
from dados_server.web.pupil.buttons import back, button
from dados_server.web.pupil.how_to_play import how_to_play
from dados_server.web.table_json import Json

V = TypeVar("V")
Page = Callable[[Translator], Json | None]


class _Asked(NamedTuple):
    question: Question
    then: Callable[[Any], Awaitable[object]]
    yields_to_typing: bool


class Panels:
    """Its coroutines are intents. A panel closes by itself when the screen under it changes."""

    def __init__(self, session: PupilSession) -> None:
        self._session = session
        self._open: Page | RulesForm | _Asked | None = None
        self._over: object = None

    def render(self, translator: Translator, view: PupilView) -> Json | None:
        if self._over != screen_key(view):
            self._open = None
        match self._open:
            case None:
                return None
            case RulesForm() as form:
                return lobby.rules_form(translator, form)
            case _Asked() as asked:
                dialog = question_json(translator, asked.question, "answer", "close_panel")
                return dialog | {"yieldsToTyping": asked.yields_to_typing}
            case page:
                reminder = {"reminder": turn_reminder(translator, view.place)}
                return (content := page(translator)) and content | reminder

    async def close_panel(self) -> None:
        self._open = None

    async def answer(self, index: int) -> None:
        asked = self._still_open(_Asked)
        self._open, value = None, _answer_at(asked.question, index)
        if value is not None:
            await asked.then(value)

    async def answer_seat_question(self, claimant: int, index: int) -> None:
        if question := self._session.view().question:
            yes = _answer_at(questions.is_it_really_them(question), index)
            await self._session.entry.answer_seat_question(claimant, yes)

    async def open_help(self) -> None:
        await self._session.ask_for_help()
        self._show(lambda translator: how_to_play(translator, self._session.help_view()))

    async def open_sheet(self) -> None:
        seat = own_seat(shown(self._session.view()))

        def page(translator: Translator) -> Json | None:
            sheet = self._session.game.sheet()
            return end.sheet(translator, sheet, seat) if sheet else None

        self._show(page)

    async def open_review(self) -> None:
        self._show(partial(end.review, view=self._showing(EndView)))

    async def choose_name(self, pupil_id: int | None, first_of_two: bool) -> None:
        view, entry = self._showing(NameListView), self._session.entry
        pick = entry.pick_first_of_two if first_of_two else entry.pick_name
        row = next((each for each in view.names if each.pupil_id == pupil_id), None)
        if row is None:
            raise Problem("pick_a_name")
        if row.exact:
            await pick(row.pupil_id)
        else:
            self._ask(questions.is_it_this_name(view, row), pick)

    async def ask_which_robot(self) -> None:
        self._ask(questions.which_robot(), self._session.lobby.play_bot)

    async def ask_who_else(self) -> None:
        view: LobbyView | WaitingView = self._showing(LobbyView, WaitingView)
        if view.class_name is None:
            self._show(lobby.guest_name)
        else:
            await self._session.entry.open_name_list()

    async def add_guest(self, name: str) -> None:
        await self._session.entry.add_guest(name)
        self._open = None

    async def ask_about_table(self) -> None:
        view = self._showing(LobbyView)
        if view.class_name is None:
            boards = await self._session.lobby.boards()
            self._show(RulesForm.open(view.setup, boards, view.table_sizes))
        else:
            self._ask(questions.how_many_players(view), self._session.lobby.open_table)

    async def change_rule(self, name: str, by: Literal[-1, 1]) -> None:
        form = self._still_open(RulesForm)
        if name in form.lines:
            self._open = form.step(name, by)

    async def open_table(self) -> None:
        form = self._still_open(RulesForm)
        assert form.players, "the form was given the table sizes"
        await self._session.lobby.open_table(form.players, form.setup)

    async def leave_lobby(self) -> None:
        if asks_before_leaving(self._showing(LobbyView)):
            self._ask(questions.no_or_yes("leave_lesson"), lambda _: self._session.lobby.go_home())
        else:
            await self._session.lobby.go_home()

    async def ask_how_to_leave(self) -> None:
        question = questions.how_to_leave(self._showing(PlayView))
        self._ask(question, lambda answer: self._session.game.leave(*answer))

    async def ask_how_to_go_on(self) -> None:
        question = questions.how_to_go_on(self._showing(PlayView))
        self._ask(question, lambda answer: self._session.game.go_on(*answer))

    async def offer_pass(self) -> None:
        if await self._session.turn.offer_pass():
            self._ask_before_losing_turn("pass", self._session.turn.pass_turn)

    async def offer_to_give_up(self) -> None:
        self._ask_before_losing_turn("give_up", self._session.turn.give_up)

    def _ask_before_losing_turn(self, topic: str, lose: Callable[[int], Awaitable[None]]) -> None:
        view: PlayView | PuzzleView = self._showing(PlayView, PuzzleView)
        if (draft := view.draft) is None:
            raise Problem("not_your_turn")
        question = questions.no_or_yes(topic)
        self._show(_Asked(question, lambda _: lose(draft.turn_number), yields_to_typing=True))

    def _ask(self, question: Question, then: Callable[[Any], Awaitable[object]]) -> None:
        self._show(_Asked(question, then, yields_to_typing=False))

    def _show(self, panel: Page | RulesForm | _Asked) -> None:
        self._open, self._over = panel, screen_key(self._session.view())

    def _still_open(self, kind: type[V]) -> V:
        if not isinstance(self._open, kind) or self._over != screen_key(self._session.view()):
            raise Problem("stale_move")
        return self._open

    def _showing(self, *kinds: type[Any]) -> Any:
        """The school may have moved the pupil since the browser drew its button."""
        if not isinstance(view := shown(self._session.view()), kinds):
            raise Problem("stale_move")
        return view


def screen_key(view: PupilView) -> str:
    """It changes whenever the pupil is somewhere else."""
    on_top = shown(view)
    return "paused" if view.paused else f"{type(on_top).__name__} {identity(on_top)}"


def question_json(
    translator: Translator, question: Question, answer: str, put_off: str, **args: object
) -> Json:
    """`answer` and `put_off` name intents. The first is given the index of the chosen answer."""
    return {
        "kind": "question",
        "text": question.text(translator),
        "answers": [
            button(each.label(translator), answer, each.key, index=index, **args)
            for index, each in enumerate(question.answers)
        ],
        "robots": all(isinstance(each.value, Skill) for each in question.answers),
        "suggestsFirst": question.suggests_first,
        "back": back(translator, put_off),
    }


def _answer_at(question: Question, index: int) -> Any:
    if not 0 <= index < len(question.answers):
        raise Problem("stale_move")
    return question.answers[index].value
