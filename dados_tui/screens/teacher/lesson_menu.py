"""What the teacher can do to the whole lesson, and the questions that come first."""

from functools import partial
from typing import Any

from textual.binding import Binding

from dados_server.i18n.translator import Phrase, Translator, phrase
from dados_server.sessions.teacher.lesson import LessonView
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.setup import ChosenSetup, SetupScreen
from dados_tui.screens.teacher.base import session_of
from dados_tui.screens.teacher.class_menu import open_class_menu, open_report
from dados_tui.screens.teacher.menus import (
    Action,
    ActionMenu,
    ask_first,
    cancel,
    close_menus,
    menu_item,
    numbered,
    open_menu,
)
from dados_tui.screens.teacher.people import PeopleScreen
from dados_tui.screens.teacher.prepare import open_preparation
from dados_tui.screens.teacher.tournament import TournamentScreen


class LessonMenu(ActionMenu):
    """The letters that its lines mention work in it too."""

    BINDINGS = [
        Binding("a,A", "people", show=False),
        Binding("j,J", "app.projector", show=False),
        Binding("p,P", "prepare", show=False),
        Binding("t,T", "tournament", show=False),
    ]

    def __init__(self, title: Phrase, choices: list[Choice[Action]], actions: "LessonActions"):
        super().__init__(title, numbered(choices))
        self._lesson_actions = actions

    async def action_prepare(self) -> None:
        await self.answer(self._lesson_actions.prepare)

    async def action_tournament(self) -> None:
        await self.answer(self._lesson_actions.open_tournament)

    def action_people(self) -> None:
        self.app.push_screen(PeopleScreen())


class LessonActions:
    def __init__(self, screen: DadosScreen[Any], lesson: LessonView) -> None:
        self._screen, self._app, self._lesson = screen, screen.app, lesson
        self._session = session_of(screen)

    def open_menu(self) -> None:
        screen, lesson, intents = self._screen, self._lesson, self._session.lesson
        last_round = partial(intents.call_last_round, lesson.id)
        choices: list[Choice[Action]] = [
            Choice(self._toggle_pause, self._pause_label),
            menu_item(
                "last_round",
                partial(ask_first, screen, "teacher.last_round", last_round),
                enabled=not lesson.closing and not lesson.gathering,
            ),
            menu_item("pairings", self._ask_for_new_pairs),
            menu_item("rules", self._open_rules_menu),
            menu_item("tournament", self.open_tournament),
            menu_item("people", lambda: self._app.push_screen(PeopleScreen())),
            menu_item("projector", partial(self._app.run_action, "projector")),
            menu_item("class", partial(open_class_menu, screen, lesson.class_id)),
            menu_item("end", self.ask_to_end),
        ]
        title = phrase("teacher.lesson.title", name=lesson.class_name)
        self._app.push_screen(LessonMenu(title, choices, self))

    async def prepare(self) -> None:
        await open_preparation(self._screen, self._lesson.class_id)

    def open_tournament(self) -> None:
        close_menus(self._app)
        self._app.push_screen(TournamentScreen(self._lesson, self.change_rules))

    async def seat_everyone(self, by_accuracy: bool = False) -> None:
        """The first pairs stop the games that pupils play while they wait, so that is asked."""
        intents, lesson = self._session.lesson, self._session.view().lesson or self._lesson
        if lesson.gathering and lesson.games:
            afresh = partial(
                intents.make_new_pairs, lesson.id, by_accuracy, as_prepared=not by_accuracy
            )
            ask_first(self._screen, "teacher.first_pairs", afresh, count=lesson.games)
        else:
            await intents.seat_those_not_playing(lesson.id, by_accuracy)

    async def change_rules(self) -> None:
        async def accept(chosen: ChosenSetup) -> None:
            close_menus(self._app)
            await intents.change_rules(lesson.id, chosen.setup)

        intents, lesson = self._session.lesson, self._session.view().lesson or self._lesson
        form = SetupScreen(phrase("teacher.lesson.setup"), lesson.setup, await intents.boards())
        self._screen.ask(form, accept)

    def ask_to_end(self) -> None:
        ask_first(self._screen, "teacher.end", self._end)

    async def _end(self) -> None:
        await self._session.lesson.end(self._lesson.id)
        self._app.call_later(self._open_report)  # By then the app has put the home screen up.

    def _open_report(self) -> None:
        if isinstance(screen := self._app.screen, DadosScreen):
            open_report(screen, self._lesson.class_id)

    def _open_rules_menu(self) -> None:
        intents, lesson = self._session.lesson, self._lesson
        lock = partial(intents.set_locked, lesson.id, not lesson.locked)
        alongside = partial(intents.allow_alongside, lesson.id, not lesson.alongside)
        switch = "switch_off" if lesson.alongside else "switch_on"
        choices = [
            menu_item("setup", self.change_rules),
            menu_item("unlock" if lesson.locked else "lock", lock),
            Choice[Action](alongside, phrase(f"teacher.alongside.{switch}")),
        ]
        open_menu(self._screen, phrase("teacher.lesson.title", name=lesson.class_name), choices)

    def _ask_for_new_pairs(self) -> None:
        intents, lesson = self._session.lesson, self._lesson
        afresh = partial(intents.make_new_pairs, lesson.id)
        only_free = partial(intents.seat_those_not_playing, lesson.id)
        choices: list[Choice[Action]] = [
            cancel(),
            Choice(afresh, phrase("teacher.pairings.random")),
            Choice(partial(afresh, by_accuracy=True), phrase("teacher.pairings.similar")),
            Choice(only_free, phrase("teacher.pairings.only_free"), enabled=not lesson.gathering),
        ]
        if lesson.prepared:
            choices.append(Choice(partial(afresh, as_prepared=True), phrase("prepare.again")))
        question = "teacher.pairings.in_pause" if lesson.paused else "teacher.pairings.question"
        self._app.push_screen(ActionMenu(phrase(question), choices))

    async def _toggle_pause(self) -> None:
        if lesson := self._session.view().lesson:
            await self._session.lesson.set_paused(lesson.id, not lesson.paused)

    def _pause_label(self, translator: Translator) -> str:
        """Z works over the menu, so this line follows the lesson."""
        lesson = self._session.view().lesson
        return translator(
            "teacher.menu.resume" if lesson and lesson.paused else "teacher.menu.pause"
        )
