"""A lesson, run from one screen."""

from collections.abc import Hashable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.lesson_descriptions import describe_lesson_state, describe_roll_call
from dados_server.i18n.rules_form import describe_setup
from dados_server.sessions.teacher.lesson import LessonView
from dados_tui.screens.teacher.base import point_at_class
from dados_tui.screens.teacher.lesson_menu import LessonActions
from dados_tui.screens.teacher.live import LiveScreen
from dados_tui.screens.teacher.menus import Action
from dados_tui.screens.teacher.overview import Overview
from dados_tui.screens.teacher.prepare import open_preparation
from dados_tui.screens.teacher.roll_call import RollCall
from dados_tui.screens.teacher.short_names import abridged, told_apart
from dados_tui.screens.teacher.table_list import TableKey
from dados_tui.widgets.big_text import BigText
from dados_tui.widgets.menu import MenuItem
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_STEPS = ("random", "similar", "setup", "end")
_RULES_LABEL = len("3  Regras: ")
_SMALL_CLASS = 24  # At 80×24, a longer roll call leaves no room for the code in big digits.


class LessonScreen(LiveScreen):
    BINDINGS = [
        Binding("j,J", "app.projector", "teacher.key.projector"),
        Binding("t,T", "tournament", show=False, priority=True),
        Binding("p,P", "prepare", show=False),
    ]

    _way_in = Content()
    _between_rounds = False

    @property
    def lesson(self) -> LessonView:
        assert self.view.lesson, "the app shows this screen only in a lesson"
        return self.view.lesson

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="way-in")
        yield Text(id="state")
        yield Overview()
        yield Text(id="attendance")
        yield RollCall()
        yield BigText()
        yield Text(id="missing", classes="quiet")
        yield from self.compose_foot()

    def on_mount(self) -> None:
        lesson, tables = self.lesson, self.session.tables.summaries()
        point_at_class(self, lesson.class_id)
        if lesson.closing and not lesson.games:
            self.overview.cursor = "end"
        elif lesson.between_rounds:
            self.overview.cursor = "tournament"
        else:
            playing = lesson.games and not lesson.gathering
            self.overview.cursor = TableKey.of(tables[0]) if playing else "random"

    def show(self) -> None:
        """While the class gathers, the roll call matters more than any warm-up game."""
        translator, lesson = self.translator, self.lesson
        tables = () if lesson.gathering else self.session.tables.summaries()
        if lesson.here and self.problem and self.problem.code == "nobody_here":
            self.problem = None  # She presses no key while the class arrives.
        self.set_class(not tables, "-no-tables")
        self.query_one(TitleBar).show(
            translator("teacher.lesson.title", name=lesson.class_name),
            translator("teacher.lesson.here", here=lesson.here, count=len(lesson.roll_call)),
        )
        self._show_way_in()
        self.query_one("#state", Text).show(*describe_lesson_state(translator, lesson))
        self.query_one("#attendance", Text).show(*describe_roll_call(translator, lesson))
        self.query_one(RollCall).show(lesson.roll_call, translator("teacher.flag.help"))
        has_room = self.app.has_class("-large") or len(lesson.roll_call) <= _SMALL_CLASS
        self.query_one(BigText).show(lesson.code if has_room else "")
        self.query_one("#missing", Text).show(self._missing())
        if lesson.between_rounds and lesson.tournament and not self._between_rounds:
            self.overview.cursor = "tournament"  # A hurried Enter must not make ordinary pairs.
        self._between_rounds = lesson.between_rounds
        unseated = self.unseated_items() if tables else []
        self.show_overview([*self._tournament_items(), *self._steps(), *unseated], tables)

    def action_for(self, value: Hashable) -> Action:
        actions = LessonActions(self, self.lesson)
        steps: dict[Hashable, Action] = {
            "tournament": actions.open_tournament,
            "random": actions.seat_everyone,
            "similar": partial(actions.seat_everyone, by_accuracy=True),
            "setup": actions.change_rules,
            "end": actions.ask_to_end,
        }
        return steps[value]

    def action_options(self) -> None:
        LessonActions(self, self.lesson).open_menu()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "prepare" or self.lesson.gathering

    async def action_prepare(self) -> None:
        await self.attempt(open_preparation(self, self.lesson.class_id))

    def action_tournament(self) -> None:
        LessonActions(self, self.lesson).open_tournament()

    async def action_back(self) -> None:
        await self.attempt(self.session.lesson.leave())

    def _tournament_items(self) -> list[MenuItem]:
        note = self.lesson.tournament
        return [MenuItem("tournament", describe_note(self.translator, note), "T")] if note else []

    def _steps(self) -> list[MenuItem]:
        """The lesson's numbered steps. While anyone plays, the tables need their room."""
        translator, lesson = self.translator, self.lesson
        if lesson.playing and not lesson.gathering:
            return []
        values = {
            "setup": describe_setup(translator, lesson.setup, self.room_for_text - _RULES_LABEL),
            "then": translator("teacher.step.then_wait" if lesson.paused else "teacher.step.then"),
        }
        keys = {step: f"teacher.step.{step}" for step in _STEPS}
        if lesson.prepared and lesson.gathering:
            keys["random"] = "prepare.start_in_pause" if lesson.paused else "prepare.start"
        return [
            MenuItem(
                step,
                translator(keys[step], **values),
                str(number),
                enabled=step == "end" or not lesson.closing,
            )
            for number, step in enumerate(_STEPS, 1)
        ]

    def _show_way_in(self) -> None:
        """With a long host name, the words before the command give way."""
        code, label = (self.translator(f"teacher.lesson.{each}") for each in ("code", "command"))
        start = Content.assemble(f"{code} ", (self.lesson.code, "bold $accent"), "   ")
        fits = len(f"{start}{label} {self.join_command}") <= self.room_for_text
        line = Content.assemble(start, f"{label} " * fits, (self.join_command, "bold $accent"))
        if line != self._way_in:
            self._way_in = line
            self.query_one("#way-in", Static).update(line)

    def _missing(self) -> str:
        missing, classmates = self.lesson.expected, tuple(p.name for p in self.lesson.roll_call)
        room = 20 if len(missing) < 4 else 10
        names = ", ".join(told_apart(name, room, classmates) for name in missing)
        text = self.translator("teacher.lesson.missing", count=len(missing), names=names)
        return abridged(text, self.room_for_text) if missing else ""
