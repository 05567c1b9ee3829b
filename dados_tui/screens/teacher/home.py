"""The teacher's first screen: her classes, and every table of every lobby."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.problem import Problem
from dados_server.sessions.teacher.accounts import OwnAccountView
from dados_server.sessions.teacher.lesson import ClassRow
from dados_server.sessions.teacher.sharing import Ownership
from dados_server.sessions.teacher.tables import TableSummary
from dados_tui.screens.teacher.base import take_class_to_point_at, take_news_of_lost_classes
from dados_tui.screens.teacher.class_import import ask_for_new_class
from dados_tui.screens.teacher.class_menu import open_class_menu, open_school_menu
from dados_tui.screens.teacher.live import LiveScreen
from dados_tui.screens.teacher.menus import Action, ask_first
from dados_tui.screens.teacher.overview import Overview
from dados_tui.screens.teacher.table_list import TableKey
from dados_tui.widgets.fitting import cut, pad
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

    def on_mount(self) -> None:
        """The app makes this screen afresh when she loses a class."""
        if lost := take_news_of_lost_classes(self, self.view.lost_classes):
            self.problem = Problem("class_lost", name=self.translator.listing(lost))

    def show(self) -> None:
        translator = self.translator
        classes, tables = self.session.lesson.classes(), self.session.tables.summaries()
        self.set_class(not tables, "-no-tables")
        own, owners = self.session.accounts.own(), self.session.sharing.owners()
        user = own.user if own.has_colleagues else ""
        self.query_one(TitleBar).show(translator("teacher.home.title"), user)
        way_in = translator("teacher.home.join", command=self.join_command)
        no_guests = "" if self.session.guests.view().welcome else translator("guests.are_off")
        self.query_one("#way-in", Text).show(way_in, no_guests)
        first = "teacher.home.first" if own.is_school else "account.no_classes"
        advice = translator("teacher.home.next" if classes else first)
        self.query_one("#advice", Text).show(advice)

        if (class_id := take_class_to_point_at(self)) or self._is_new:
            self.overview.cursor = class_id or _first_choice(classes, owners, tables, own)
            self._is_new = False
        elif not classes and not tables:  # The advice says that Enter makes a class.
            self.overview.cursor = _NEW_CLASS
        room = max((cell_len(each.name) for each in classes), default=0)
        items = [
            MenuItem(each.id, self._label(each, room, owners.get(each.id))) for each in classes
        ]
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

    def _label(self, row: ClassRow, room: int, ownership: Ownership | None) -> str:
        label = self._describe(row, room)
        if ownership is None or ownership.is_own:
            return label
        return cut(f"{label}  ({ownership.owner})", self.room_for_text)

    def _describe(self, row: ClassRow, room: int) -> str:
        translator, name = self.translator, pad(row.name, room)
        if lesson := row.lesson:
            values = {"code": lesson.code, "here": lesson.here, "count": row.size}
            key = "teacher.home.paused_lesson" if lesson.paused else "teacher.home.lesson"
            return translator(key, name=name, **values)
        size = translator("teacher.class.size", count=row.size)
        return f"{translator('teacher.class.title', name=name)}  {size}"


def _first_choice(
    classes: Sequence[ClassRow],
    owners: Mapping[int, Ownership],
    tables: Sequence[TableSummary],
    account: OwnAccountView,
) -> Hashable:
    """Where the cursor starts. With None, a hasty Enter cannot open the wrong class or lesson."""
    if len(classes) == 1 and not account.is_school:  # It is hers, or was shared with her.
        return classes[0].id
    if classes:
        own = [each for each in classes if each.id in owners and owners[each.id].is_own]
        return own[0].id if own and sum(bool(each.lesson) for each in own) < 2 else None
    return TableKey.of(tables[0]) if tables else _NEW_CLASS
