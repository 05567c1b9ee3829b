"""Preparing a lesson: one row for each pupil, with their partner."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from rich.text import Text as RichText
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from dados_server.i18n.preparing import describe_partners, describe_preparation
from dados_server.i18n.rules_form import describe_setup
from dados_server.i18n.translator import Phrase, phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.preparing import PreparationView, PreparedPupil
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.setup import ChosenSetup, SetupScreen
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.menus import Action, ask_first, open_list, open_menu, verbatim
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.palette import MUTED
from dados_tui.widgets.row_table import Cell, Column, RowTable
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_MARGINS_AND_LABEL = len("  Regras:   ")


class _Picking(NamedTuple):
    """She has chosen one pupil, and the next Enter chooses the other."""

    question: Phrase
    then: Callable[[int], Awaitable[object]]


async def open_preparation(screen: DadosScreen[Any], class_id: int) -> None:
    screen.app.push_screen(PrepareScreen(await session_of(screen).preparing.view(class_id)))


class PrepareScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter", "options", "prepare.key.pupil", priority=True),
        Binding("enter", "pick", "key.confirm", priority=True),
        Binding("f,F", "toggle_absent", "prepare.key.absent"),
        Binding("s,S", "suggest", "prepare.key.suggest"),
        Binding("r,R", "rules", "prepare.key.rules"),
    ]

    table = getters.query_one(RowTable)

    def __init__(self, view: PreparationView) -> None:
        super().__init__()
        self._view = view
        self._picking: _Picking | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="rules")
        yield Text(id="status")
        with Horizontal(classes="page"):
            yield RowTable()
            yield Sentence("prepare.advice", classes="aside quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, view = self.translator, self._view
        title = "prepare.title_for_later" if view.for_later else "prepare.title"
        self.query_one(TitleBar).show(
            translator(title, name=view.class_name), translator("prepare.saved")
        )
        setup = describe_setup(translator, view.setup, self.app.size.width - _MARGINS_AND_LABEL)
        self.query_one("#rules", Text).show(translator("prepare.rules", setup=setup))
        status = Paragraph(describe_preparation(translator, view), Tone.QUIET)
        if self._picking:
            status = Paragraph(self._picking.question(translator), Tone.TIP)
        self.query_one("#status", Text).show(status)
        columns = [
            Column(translator("report.column.number"), 3, "right"),
            Column(translator("teacher.column.name"), 20),
            Column(
                translator("prepare.column.partners"), 32 if self.app.has_class("-large") else 25
            ),
            Column(translator("prepare.column.apart"), 18),
        ]
        self.table.show(columns, {pupil.id: self._cells(pupil) for pupil in view.pupils})

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("pick", "close") if self._picking else action != "pick"

    def action_options(self) -> None:
        if pupil := self._chosen():
            self._open_menu(pupil)

    async def action_pick(self) -> None:
        pupil, picking = self._chosen(), self._picking
        if pupil and picking and await self.attempt(picking.then(pupil.id)):
            self._pick(None)

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("pick" if self._picking else "options")

    async def action_toggle_absent(self) -> None:
        if pupil := self._chosen():
            set_absent = self.session.preparing.set_absent
            await self.attempt(self._change(set_absent, pupil.id, not pupil.absent))

    def action_suggest(self) -> None:
        intents = self.session.preparing
        clear = partial(self._change, intents.clear)
        actions: dict[str, Action] = {
            "rest": partial(self._change, partial(intents.suggest, keep_pairs=True)),
            "random": partial(self._change, intents.suggest),
            "similar": partial(self._change, partial(intents.suggest, by_accuracy=True)),
            "clear": partial(ask_first, self, "prepare.clear", clear),
        }
        choices = [Choice(do, phrase(f"prepare.suggest.{name}")) for name, do in actions.items()]
        open_menu(self, phrase("prepare.suggest.question"), choices)

    async def action_rules(self) -> None:
        async def accept(chosen: ChosenSetup) -> None:
            await self._change(self.session.preparing.change_rules, chosen.setup)

        boards = await self.session.lesson.boards()
        self.ask(SetupScreen(phrase("teacher.lesson.setup"), self._view.setup, boards), accept)

    def action_close(self) -> None:
        if self._picking:
            self._pick(None)
        else:
            self.close()

    def _chosen(self) -> PreparedPupil | None:
        return next((each for each in self._view.pupils if each.id == self.table.chosen), None)

    def _cells(self, pupil: PreparedPupil) -> tuple[Cell, ...]:
        view = self._view
        partners = describe_partners(self.translator, view, pupil)
        apart = ", ".join(view.pupil(each).name for each in pupil.apart_from)
        texts = (str(pupil.number), pupil.name, partners, apart)
        return tuple(RichText(text, MUTED) for text in texts) if pupil.absent else texts

    def _open_menu(self, pupil: PreparedPupil) -> None:
        intents = self.session.preparing

        def then_pick(kind: str, intent: Callable[..., Awaitable[None]]) -> Action:
            question = phrase(f"prepare.pick.{kind}", name=pupil.name)
            return partial(self._pick, _Picking(question, partial(self._change, intent, pupil.id)))

        lines: list[tuple[str, Action, bool]] = [
            ("pair", then_pick("pair", intents.pair), True),
            ("join", then_pick("join", intents.join), True),
            ("unpair", partial(self._change, intents.unpair, pupil.id), bool(pupil.partners)),
            (
                "present" if pupil.absent else "absent",
                partial(self._change, intents.set_absent, pupil.id, not pupil.absent),
                True,
            ),
            ("apart", then_pick("apart", partial(intents.set_apart, apart=True)), True),
            ("together", partial(self._ask_who_may_meet, pupil), bool(pupil.apart_from)),
        ]
        choices = [
            Choice(do, phrase(f"prepare.pupil.{name}"), enabled=on) for name, do, on in lines
        ]
        open_menu(self, verbatim(pupil.name), choices)

    def _ask_who_may_meet(self, pupil: PreparedPupil) -> None:
        allow = partial(self._change, partial(self.session.preparing.set_apart, apart=False))
        choices: list[Choice[Action]] = [
            Choice(partial(allow, pupil.id, other), verbatim(self._view.pupil(other).name))
            for other in pupil.apart_from
        ]
        open_list(self, phrase("prepare.pupil.together"), choices)

    def _pick(self, picking: _Picking | None) -> None:
        self._picking = picking
        self.update()

    async def _change(self, intent: Callable[..., Awaitable[None]], *args: object) -> None:
        """The view is read again even after a refusal, as another window may be the cause."""
        try:
            await intent(self._view.class_id, *args)
        finally:
            self._view = await self.session.preparing.view(self._view.class_id)
            self.update()
