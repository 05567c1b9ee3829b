"""The teacher's first screen: her classes, and every table of every lobby."""

from functools import partial

from dados_server.classroom.lesson import Lesson
from dados_server.play.signal import Signal
from dados_server.store.records import SchoolClass
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, GOOD, TEXT
from dados_tui.canvas.drawing.text import pad, width
from dados_tui.canvas.screens.teacher.asking import ask_first
from dados_tui.canvas.screens.teacher.live import LiveScreen
from dados_tui.canvas.screens.teacher.menus import open_class_menu, open_school_menu
from dados_tui.canvas.screens.teacher.overview import Item
from dados_tui.canvas.screens.teacher.pasting import ask_for_new_class
from dados_tui.canvas.widgets.key_bar import Command


class HomeScreen(LiveScreen):
    """Lessons in progress come first, so Enter takes her back to hers, if it is the only one."""

    _pointed_at: object = None

    def signals(self) -> list[Signal]:
        return [self.visit.school.changed, self.visit.register.changed]

    def update(self) -> None:
        visit, register = self.visit, self.visit.register
        lessons = reversed(visit.school.lessons.values())
        classes = [each for each in register.classes if not register.lesson_of(each)]
        room = max((width(each.name) for each in register.classes), default=0)
        add = Item(
            "add", self.translator("teacher.home.add"), partial(ask_for_new_class, visit), TEXT
        )
        items = [
            *(self._lesson_item(each, room) for each in lessons),
            *(self._class_item(each, room) for each in classes),
            add,
            *self.unseated(),
        ]
        labels = self.labels()
        self.overview.update(items, labels, len(items) if labels and items[0] is add else 0)
        if register.classes:  # from here on, another teacher's new lesson does not move the cursor
            wanted = visit.last_class or self._pointed_at or items[0].key
            if wanted != self._pointed_at:
                self._pointed_at = wanted
                if visit.last_class or len(visit.school.lessons) < 2:
                    self.overview.go_to(wanted)
                else:
                    self.overview.point_at_nothing()

    def commands(self) -> list[Command]:
        return [*super().commands(), Command("+", "", partial(ask_for_new_class, self.visit))]

    def open_options(self) -> None:
        open_school_menu(self.visit)

    def paste(self, text: str) -> None:
        ask_for_new_class(self.visit, text)

    def back(self) -> Command:
        ask = partial(ask_first, self.visit, "teacher.quit", self.visit.quit)
        return Command("escape", self.translator("key.leave"), ask)

    def paint(self, canvas: Canvas) -> None:
        translator = self.translator
        self.pace = LiveScreen.pace if self.visit.register.loaded else 0  # the classes come at once
        free = self.paint_live(canvas, translator("teacher.home.title"), "")
        canvas.write(1, 1, translator("teacher.home.join", command=self.join_command), FAINT)
        if not self.overview.labels and self.visit.register.loaded:
            advice = "teacher.home.next" if self.visit.register.classes else "teacher.home.first"
            free.area(1, 2, 76).paragraph(0, translator(advice), FAINT)

    def _lesson_item(self, lesson: Lesson, room: int) -> Item:
        def enter() -> None:
            self.visit.lesson = lesson

        school_class, count = lesson.record.school_class, len(lesson.roll_call)
        text = self.translator(
            "teacher.home.lesson",
            name=pad(school_class.name, max(room, width(school_class.name))),
            code=lesson.record.code,
            here=count - len(lesson.missing),
            count=count,
        )
        return Item(school_class, text, enter, GOOD)

    def _class_item(self, school_class: SchoolClass, room: int) -> Item:
        translator = self.translator
        title = translator("teacher.class.title", name=pad(school_class.name, room))
        size = translator(
            "teacher.class.size", count=len(self.visit.register.classes[school_class])
        )
        return Item(
            school_class, f"{title}  {size}", partial(open_class_menu, self.visit, school_class)
        )
