"""A lesson, run from one screen."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from dados_server.classroom.lesson import Lesson
from dados_server.i18n.translator import phrase
from dados_server.play.signal import Signal
from dados_server.rules.setup import Setup
from dados_tui.canvas.drawing.canvas import Action, Canvas
from dados_tui.canvas.drawing.ink import ACCENT, ALERT, FAINT, GOOD, STRONG, TEXT, TROUBLE
from dados_tui.canvas.drawing.text import cut_name, width
from dados_tui.canvas.screens.dialogs import Choice, close_menus
from dados_tui.canvas.screens.setup import open_setup
from dados_tui.canvas.screens.teacher.asking import ask_first, offer
from dados_tui.canvas.screens.teacher.glance import abridged, told_apart
from dados_tui.canvas.screens.teacher.live import LiveScreen
from dados_tui.canvas.screens.teacher.menus import open_class_menu
from dados_tui.canvas.screens.teacher.overview import Item
from dados_tui.canvas.screens.teacher.reports import open_report
from dados_tui.canvas.telling import tell_setup
from dados_tui.canvas.widgets.big_letters import digit_rows, paint_big
from dados_tui.canvas.widgets.key_bar import Command

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_NAME_COLUMNS = 25
_LETTERS = {"people": "a", "projector": "j"}


class ConsoleScreen(LiveScreen):
    def __init__(self, visit: "TeacherVisit", lesson: Lesson) -> None:
        super().__init__(visit)
        self.lesson = lesson

    def signals(self) -> list[Signal]:
        return [self.lesson.changed]

    def update(self) -> None:
        """While the class gathers, the roll call matters more than any warm-up game."""
        labels = {} if self.lesson.gathering else self.labels()
        items = [*self._awaited(), *self._next_steps(), *(self.unseated() if labels else ())]
        self.overview.update(items, labels)

    def commands(self) -> list[Command]:
        steps = enumerate(self._next_steps(), 1)
        return [
            *super().commands(),
            *self.visit.lesson_commands(self.lesson),
            *(Command(str(number), "", step.action) for number, step in steps),
        ]

    def back(self) -> Command:
        def leave() -> None:
            self.visit.lesson = None

        return Command("escape", self.translator("key.back"), leave)

    def open_options(self) -> None:
        visit, lesson, record = self.visit, self.lesson, self.lesson.record
        actions: dict[str, Action] = {
            "last_round": partial(ask_first, visit, "teacher.last_round", lesson.call_last_round),
            "pairings": self._ask_for_pairings,
            "setup": self._open_setup,
            "unlock" if record.locked else "lock": partial(lesson.set_locked, not record.locked),
            "people": self.open_people,
            "projector": partial(visit.steer_projector, lesson),
            "class": partial(open_class_menu, visit, record.school_class),
            "end": self._ask_to_end,
        }
        pause = Choice(  # Z works over the menu, so this line follows the lesson
            lambda translator: translator(
                "teacher.menu.resume" if lesson.paused else "teacher.menu.pause"
            ),
            lambda: lesson.set_paused(not lesson.paused),
        )
        choices = [
            Choice(phrase(f"teacher.menu.{name}"), action, _LETTERS.get(name, ""))
            for name, action in actions.items()
        ]
        offer(
            visit, phrase("teacher.lesson.title", name=record.school_class.name), [pause, *choices]
        )

    def paint(self, canvas: Canvas) -> None:
        translator, record = self.translator, self.lesson.record
        title = translator("teacher.lesson.title", name=record.school_class.name)
        count = len(self.lesson.roll_call)
        here = translator("teacher.lesson.here", here=count - len(self.lesson.missing), count=count)
        free = self.paint_live(canvas, title, here)
        self._paint_way_in(canvas.area(1, 1, canvas.width - 2, 1))
        if not self.overview.labels:
            self._paint_roll_call(free.area(0, 1))
        if not self.problem:
            self._paint_state(canvas.area(1, canvas.height - 3, canvas.width - 2, 1))

    def _awaited(self) -> list[Item]:
        """After a restart, or when every game has lost its players, the next step is theirs."""
        games = [each for each in self.lesson.tables if each.running]
        away = [person for each in games for person in each.people if person.away]
        stranded = all(each.abandoned for each in games)
        restarted = any(person.unseen_since_restart for person in away)
        if self.lesson.gathering or not away or not (stranded or restarted):
            return []
        text = self.translator("teacher.lesson.awaited", count=len(away))
        return [Item("awaited", text, self.open_people, TROUBLE)]

    def _next_steps(self) -> list[Item]:
        """What she will most likely want now, numbered. Nothing, while the class is playing."""
        translator, lesson = self.translator, self.lesson
        playing = any(each.running and not each.abandoned for each in lesson.tables)
        if playing and not lesson.gathering:
            return []
        steps: dict[str, Action] = {
            "random": lesson.seat_everyone,
            "similar": partial(lesson.seat_everyone, by_accuracy=True),
        }
        if lesson.gathering:
            steps["setup"] = self._open_setup
        elif lesson.closing:
            steps = {"end": self._ask_to_end, **steps}
        else:
            steps["end"] = self._ask_to_end
        setup = tell_setup(translator, lesson.setup)
        return [
            Item(key, f"{number}  {translator(f'teacher.step.{key}', setup=setup)}", action, STRONG)
            for number, (key, action) in enumerate(steps.items(), 1)
        ]

    def _ask_for_pairings(self) -> None:
        seat = partial(self.lesson.seat_everyone, afresh=True)
        choices = [
            Choice(phrase("teacher.cancel")),
            Choice(phrase("teacher.step.random"), seat),
            Choice(phrase("teacher.step.similar"), partial(seat, by_accuracy=True)),
        ]
        if not self.lesson.gathering:
            choices.append(Choice(phrase("teacher.lesson.only_free"), self.lesson.seat_everyone))
        offer(self.visit, phrase("teacher.lesson.pairings"), choices)

    async def _open_setup(self) -> None:
        async def accept(setup: Setup, _: int) -> None:
            await self.lesson.change_setup(setup)
            self.visit.screen.close()
            close_menus(self.visit)

        title = phrase("teacher.lesson.setup")
        await open_setup(self.visit, title, self.lesson.setup, accept, ask_players=False)

    def _ask_to_end(self) -> None:
        async def end() -> None:
            await self.visit.school.end_lesson(self.lesson)
            await open_report(self.visit, self.lesson.record.school_class)

        ask_first(self.visit, "teacher.end", end)

    def _paint_way_in(self, row: Canvas) -> None:
        translator = self.translator
        x = row.write(0, 0, translator("teacher.lesson.code"), TEXT)
        x = row.write(x + 1, 0, self.lesson.record.code, ACCENT) + 3
        label = translator("teacher.lesson.command")
        if x + len(label) + 1 + len(self.join_command) <= row.width:
            x = row.write(x, 0, label, TEXT) + 1
        row.write(x, 0, self.join_command, ACCENT)

    def _paint_state(self, row: Canvas) -> None:
        """Whether play is paused or ending and the door locked, and then who is missing."""
        translator, lesson, x = self.translator, self.lesson, 0
        states = {
            "paused": lesson.paused,
            "closing": lesson.closing,
            "locked": lesson.record.locked,
        }
        for state in filter(states.__getitem__, states):
            x = row.write(x, 0, f" {translator(f'teacher.lesson.{state}')} ", ALERT) + 1
        if self.overview.labels and (missing := lesson.missing):
            room = 20 if len(missing) < 4 else 10
            classmates = self.visit.classmates
            names = ", ".join(told_apart(pupil.name, room, classmates) for pupil in missing)
            text = translator("teacher.lesson.missing", count=len(missing), names=names)
            row.write(x, 0, abridged(text, row.width - x), FAINT)

    def _paint_roll_call(self, area: Canvas) -> None:
        """Those who are here are ticked. If the class does not fit, the missing come first."""
        translator, lesson = self.translator, self.lesson
        missing, across = set(lesson.missing), min(4, area.width // _NAME_COLUMNS)
        summary = "teacher.lesson.roll_call" if missing else "teacher.lesson.all_here"
        area.write(1, 0, translator(summary, count=len(missing)), TEXT)
        if warming_up := sum(bool(lesson.game_of(person)) for person in lesson.people):
            area.write(1, 1, translator("teacher.lesson.warming_up", count=warming_up), FAINT)
        grid, pupils = area.area(1, 2), lesson.roll_call
        if len(pupils) > across * grid.height:
            pupils = sorted(pupils, key=lambda pupil: pupil not in missing)
        rows = min(grid.height, ceil(len(pupils) / across))
        for index, pupil in enumerate(pupils[: across * rows]):
            x, y = index // rows * (_NAME_COLUMNS + 1), index % rows
            person = None if pupil in missing else lesson.person_for(pupil)
            if person and person.wants_help:
                flag = translator("teacher.flag.help")
                name = cut_name(pupil.name, _NAME_COLUMNS - width(flag) - 2)
                grid.write(x, y, f"{flag} {name}", ALERT)
            else:
                grid.write(
                    x, y, f"[{'x' if person else ' '}] {pupil.name}", GOOD if person else FAINT
                )
        if (below := grid.area(0, rows + 2)).height >= digit_rows(3):
            paint_big(below.middle(below.width, digit_rows(3)), [lesson.record.code], 3, ACCENT)
