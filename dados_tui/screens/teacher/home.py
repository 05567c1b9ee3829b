"""The teacher's first screen: her classes, and every table of every lobby."""

from collections.abc import Hashable, Sequence
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.sessions.teacher.lesson import ClassRow
from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.teacher.base import take_class_to_point_at
from dados_tui.screens.teacher.class_import import ask_for_new_class
from dados_tui.screens.teacher.class_menu import open_class_menu, open_school_menu
from dados_tui.screens.teacher.live import LiveScreen
from dados_tui.screens.teacher.menus import Action, ask_first
from dados_tui.screens.teacher.overview import Overview
from dados_tui.screens.teacher.table_list import TableKey
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.menu import MenuItem
from dados_tui.widgets.pictures import Logo
from dados_tui.widgets.text import Text
from dados_tui.widgets.title_bar import TitleBar

_NEW_CLASS = "new_class"


class HomeScreen(LiveScreen):
    BINDINGS = [
        Binding("plus", "new_class", "teacher.key.new_class"),
        Binding("escape", "back", "key.leave"),
    ]

    _is_new = True

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="way-in")
        yield Overview()
        yield Text(id="advice", classes="quiet")
        yield Logo()
        yield from self.compose_foot()

    def show(self) -> None:
        translator = self.translator
        classes, tables = self.session.lesson.classes(), self.session.tables.summaries()
        self.set_class(not tables, "-no-tables")
        self.query_one(TitleBar).show(translator("teacher.home.title"))
        way_in = translator("teacher.home.join", command=self.join_command)
        no_guests = "" if self.session.guests.view().welcome else translator("guests.are_off")
        self.query_one("#way-in", Text).show(way_in, no_guests)
        advice = translator("teacher.home.next" if classes else "teacher.home.first")
        self.query_one("#advice", Text).show(advice)

        if (class_id := take_class_to_point_at(self)) or self._is_new:
            self.overview.cursor, self._is_new = class_id or _first_choice(classes, tables), False
        room = max((cell_len(each.name) for each in classes), default=0)
        items = [MenuItem(each.id, self._label(each, room)) for each in classes]
        items += [MenuItem(_NEW_CLASS, translator("teacher.home.add")), *self.unseated_items()]
        self.show_overview(items, tables)

    def action_for(self, value: Hashable) -> Action:
        for row in self.session.lesson.classes():
            if row.id == value and row.lesson:
                return partial(self.session.lesson.enter, row.lesson.id)
        if isinstance(value, int):
            return partial(open_class_menu, self, value)
        return self.action_new_class

    def action_new_class(self) -> None:
        ask_for_new_class(self)

    def action_options(self) -> None:
        open_school_menu(self)

    async def action_back(self) -> None:
        ask_first(self, "teacher.quit", partial(self.app.run_action, "leave"))

    def on_paste(self, event: events.Paste) -> None:
        ask_for_new_class(self, event.text)

    def _label(self, row: ClassRow, room: int) -> str:
        translator, name = self.translator, pad(row.name, room)
        if lesson := row.lesson:
            values = {"code": lesson.code, "here": lesson.here, "count": row.size}
            key = "teacher.home.paused_lesson" if lesson.paused else "teacher.home.lesson"
            return translator(key, name=name, **values)
        size = translator("teacher.class.size", count=row.size)
        return f"{translator('teacher.class.title', name=name)}  {size}"


def _first_choice(classes: Sequence[ClassRow], tables: Sequence[TableSummary]) -> Hashable:
    """Among several lessons it is nothing, so that Enter alone opens no colleague's lesson."""
    if classes:
        return classes[0].id if sum(bool(each.lesson) for each in classes) < 2 else None
    return TableKey.of(tables[0]) if tables else _NEW_CLASS
