"""Everyone, one to a line: where they are and what they need. A lesson adds who is missing."""

from collections.abc import Hashable

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from dados_server.i18n.lesson_descriptions import describe_whereabouts
from dados_server.sessions.teacher.people import PersonView
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.person_menu import PersonActions
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_COLUMNS = {"name": 21, "where": 17, "level": 18}


class PeopleScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter,o,O", "options", "key.options", priority=True),
        Binding("j,J", "app.projector", "teacher.key.projector"),
    ]

    menu = getters.query_one(Menu)

    def __init__(self) -> None:
        super().__init__()
        self._people: dict[Hashable, PersonView] = {}

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="headings", classes="quiet")
        yield Menu()
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight(next(iter(self._people), None))

    def show(self) -> None:
        translator, people = self.translator, self.session.people.everyone()
        self._people = {_key(person): person for person in people}
        here = translator("teacher.people.here", count=sum(person.here for person in people))
        self.query_one(TitleBar).show(translator("teacher.people.title"), here)
        *first, last = (translator(f"teacher.column.{each}") for each in (*_COLUMNS, "flag"))
        headings = _in_columns(*first) + last if people else translator("teacher.people.nobody")
        self.query_one("#headings", Text).show(headings)
        at_home = self.session.view().lesson is None
        self.menu.show([MenuItem(_key(each), self._line(each, at_home)) for each in people])

    def action_options(self) -> None:
        if person := self._people.get(self.menu.chosen):
            PersonActions(self, person).open_menu()

    def on_option_list_option_selected(self) -> None:
        self.action_options()

    def _line(self, person: PersonView, at_home: bool) -> Content:
        translator = self.translator
        where = describe_whereabouts(translator, person, with_class=at_home)
        level = translator(f"level.{person.level}") if person.level else ""
        flags = " ".join(translator(f"teacher.flag.{need}") for need in person.needs)
        return Content.assemble(
            _in_columns(person.name, where, level), (flags, "bold reverse $warning on $ink")
        )


def _key(person: PersonView) -> Hashable:
    """A pupil keeps the same row before and after coming in."""
    return ("pupil", person.pupil_id) if person.pupil_id else ("guest", person.person_id)


def _in_columns(*texts: str) -> str:
    widths = _COLUMNS.values()
    return "".join(f"{pad(text, width - 1)} " for text, width in zip(texts, widths, strict=True))
