"""The preview of a new school year, where she corrects what becomes of each class."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.new_year import (
    describe_fate,
    describe_moves,
    describe_repetition,
    describe_review,
)
from dados_server.i18n.translator import Phrase, Translator, phrase
from dados_server.sessions.notes import Tone
from dados_server.sessions.teacher.classes import ListedPupil
from dados_server.sessions.teacher.new_year import ClassFate, Fate, NewYearView
from dados_server.sessions.teacher.transfers import Destination
from dados_tui.screens.base import DadosScreen
from dados_tui.screens.dialogs import Choice, MessageDialog
from dados_tui.screens.teacher.base import TeacherScreen, session_of
from dados_tui.screens.teacher.menus import (
    Action,
    ActionMenu,
    ask_first,
    ask_for_text,
    cancel,
    close_menus,
    open_list,
    open_menu,
    verbatim,
)
from dados_tui.screens.teacher.privacy import EraseDialog
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import Paragraph, ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar


async def open_new_year(screen: DadosScreen[Any]) -> None:
    screen.app.push_screen(NewYearScreen(await session_of(screen).new_year.begin()))


class NewYearScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter", "correct", "new_year.key.correct", priority=True),
        Binding("c,C", "carry_out", "new_year.key.carry_out"),
    ]

    table = getters.query_one(RowTable)

    def __init__(self, plan: NewYearView) -> None:
        super().__init__()
        self._plan = self._suggested = plan

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Sentence("new_year.advice")
        yield Text(id="warning")
        yield RowTable()
        yield Text(id="moves")
        yield Text(id="obstacle")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, plan = self.translator, self._plan
        self.query_one(TitleBar).show(
            translator("new_year.title"), translator("new_year.nothing_yet")
        )
        warning = Paragraph(describe_repetition(translator, plan), Tone.TROUBLE)
        self.query_one("#warning", Text).show(warning)
        columns = [
            Column(translator("new_year.column.class")),
            Column(translator("new_year.column.size"), align="right"),
            Column("", 1),
            Column(translator("new_year.column.fate")),
        ]
        rows: dict[Hashable, tuple[str, ...]] = {
            row.id: (
                row.name,
                str(row.size),
                "!" * bool(row.obstacle),
                describe_fate(translator, row),
            )
            for row in plan.classes
        }
        self.table.show(columns, rows)
        self.query_one("#moves", Text).show(*describe_moves(translator, plan, self._chosen().name))
        obstacle = next((r.obstacle for r in (self._chosen(), *plan.classes) if r.obstacle), None)
        text = describe_note(translator, obstacle) if obstacle and not self.problem else ""
        self.query_one("#obstacle", Text).show(Paragraph(text and f"! {text}", Tone.TROUBLE))

    def on_data_table_row_highlighted(self) -> None:
        self.update()

    def on_data_table_row_selected(self) -> None:
        self.action_correct()

    def action_correct(self) -> None:
        row = self._chosen()
        set_fate = partial(self._correct, self.session.new_year.set_fate, row.id)
        question = phrase("new_year.choice.name", name=row.name)
        move_up = partial(set_fate, Fate.MOVE_UP)
        actions: dict[str, Action] = {
            "move_up": partial(ask_for_text, self, question, move_up, row.new_name),
            **{fate: partial(set_fate, fate) for fate in (Fate.STAY, Fate.ARCHIVE, Fate.ERASE)},
            "pupil": partial(self._ask_who_moves, row),
        }
        choices = [Choice(do, phrase(f"new_year.choice.{name}")) for name, do in actions.items()]
        open_menu(self, phrase("teacher.class.title", name=row.name), choices)

    async def action_carry_out(self) -> None:
        await self.attempt(self._ask_to_confirm())

    def action_close(self) -> None:
        if self._plan == self._suggested:
            self.close()
        else:
            ask_first(self, "new_year.leave", self._leave)

    def _chosen(self) -> ClassFate:
        rows = self._plan.classes
        return next((row for row in rows if row.id == self.table.chosen), rows[0])

    async def _correct(self, intent: Callable[..., Awaitable[NewYearView]], *args: object) -> None:
        self._plan = await intent(*args)
        self.update()

    def _ask_who_moves(self, row: ClassFate) -> None:
        view = self.session.classes.view(row.id)
        choices: list[Choice[Action]] = [
            Choice(partial(self._ask_where, pupil), verbatim(pupil.name))
            for pupil in (view.pupils if view else ())
        ]
        open_list(self, phrase("new_year.choice.who", name=row.name), choices)

    async def _ask_where(self, pupil: ListedPupil) -> None:
        move = partial(self._correct, self.session.new_year.move_pupil, pupil.id)

        def choice(target: Destination) -> Choice[Action]:
            action: Action = partial(move, target.class_id, target.has_namesake)
            if target.has_namesake:
                names = {"name": pupil.name, "school_class": target.name_today}
                action = partial(ask_first, self, "transfer.namesake", action, **names)
            return Choice(action, _label(target))

        choices = [*map(choice, await self.session.new_year.destinations(pupil.id))]
        choices.append(Choice(partial(move, None), phrase("new_year.choice.own_class")))
        open_list(self, phrase("transfer.where", name=pupil.name), choices)

    async def _ask_to_confirm(self) -> None:
        async def confirm() -> None:
            await intents.confirm()
            self._say_done(has_erased=False)

        intents = self.session.new_year
        review = await intents.review()
        question = partial(describe_review, review=review)
        if review.phrase:
            dialog = EraseDialog(question, intents.confirm)
            self.ask(dialog, lambda _: self._say_done(has_erased=True))
        else:
            choices: list[Choice[Action]] = [
                cancel(),
                Choice(confirm, phrase("new_year.summary.yes")),
            ]
            self.app.push_screen(ActionMenu(question, choices))

    def _say_done(self, *, has_erased: bool) -> None:
        def message(translator: Translator) -> str:
            keys = ["new_year.done", *["privacy.erased"] * has_erased]
            return "\n\n".join(map(translator, keys))

        app = self.app
        self._leave()
        app.push_screen(MessageDialog(message))

    def _leave(self) -> None:
        app = self.app
        close_menus(app)
        self.close()
        close_menus(app)


def _label(target: Destination) -> Phrase:
    if target.name == target.name_today:
        return verbatim(target.name)
    return phrase("new_year.choice.renamed", name=target.name, old=target.name_today)
