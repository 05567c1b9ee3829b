"""Everyone, one to a line: how they are doing and what they need. A lesson adds who is missing."""

from collections.abc import Hashable

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from dados_server.i18n.lesson_descriptions import describe_progress, describe_whereabouts
from dados_server.i18n.mistakes import mistake_in_brief
from dados_server.sessions.teacher.people import PersonView, RecentAnswer
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.person_menu import PersonActions
from dados_tui.screens.teacher.short_names import told_apart
from dados_tui.widgets.fitting import pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import ProblemLine, Sentence, Text
from dados_tui.widgets.title_bar import TitleBar

_SMALL = {"name": 15, "where": 9, "marks": 11, "gave_up": 8, "hints": 6, "mistake": 15}
_LARGE = {**_SMALL, "name": 23, "where": 16, "mistake": 17, "level": 18}
_AT_HOME = {"name": 13, "where": 13}  # There, the place also names the class.
# A mark keeps its dark ground under the cursor, whose yellow would hide it.
_MARKS = {
    RecentAnswer.RIGHT: ("●", "$success on $background"),
    RecentAnswer.WRONG: ("×", "bold $error on $background"),
    RecentAnswer.GAVE_UP: ("?", "bold $warning on $background"),
    RecentAnswer.CHOSE: ("-", "$muted on $background"),
}


class PeopleScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter,o,O", "options", "key.options", priority=True),
        Binding("j,J", "app.projector", "teacher.key.projector"),
    ]

    menu = getters.query_one(Menu)

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[Hashable, PersonView] = {}
        # Until she moves the cursor it stays on top, or the list would scroll away with it.
        self._cursor_moved = False

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="headings", classes="quiet")
        yield Menu()
        yield Text(id="progress")
        yield Sentence("live.legend", id="legend", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def show(self) -> None:
        translator, rows = self.translator, self.session.people.everyone()
        self._rows = {_key(row): row for row in rows}
        here = translator("teacher.people.here", count=sum(row.here for row in rows))
        self.query_one(TitleBar).show(translator("teacher.people.title"), here)
        at_home = self.session.view().lesson is None
        widths = _LARGE if self.app.has_class("-large") else _SMALL | (_AT_HOME if at_home else {})
        headings = "".join(_cell(translator(f"live.column.{c}"), w) for c, w in widths.items())
        headings += translator("teacher.column.flag")
        self.query_one("#headings", Text).show(
            headings if rows else translator("teacher.people.nobody")
        )
        names = tuple(row.name for row in rows)
        if self.menu.chosen is not None and self.menu.chosen not in self._rows:
            self._cursor_moved = True  # Enter must not open somebody else's menu.
        self.menu.show(
            [MenuItem(key, self._line(row, widths, names)) for key, row in self._rows.items()]
        )
        if not self._cursor_moved:
            self.menu.highlight(next(iter(self._rows), None))
        self._show_chosen()

    def action_options(self) -> None:
        if row := self._rows.get(self.menu.chosen):
            self._cursor_moved = True
            PersonActions(self, row).open_menu()

    def on_key(self, event: events.Key) -> None:
        self._cursor_moved |= event.key in ("up", "down", "pageup", "pagedown", "home", "end")

    def on_option_list_option_highlighted(self) -> None:
        self._show_chosen()

    def on_option_list_option_selected(self) -> None:
        self.action_options()

    def _show_chosen(self) -> None:
        row = self._rows.get(self.menu.chosen)
        self.query_one("#progress", Text).show(
            describe_progress(self.translator, row) if row else ""
        )

    def _line(self, person: PersonView, widths: dict[str, int], names: tuple[str, ...]) -> Content:
        translator, totals = self.translator, person.totals
        at_home = self.session.view().lesson is None
        texts = {
            "name": told_apart(person.name, widths["name"] - 1, names),
            "where": describe_whereabouts(translator, person, with_class=at_home),
            "gave_up": f"{totals.gave_up or '':>4}",
            "hints": f"{totals.hints or '':>3}",
            "mistake": mistake_in_brief(translator, m) if (m := totals.last_mistake) else "",
            "level": translator(f"level.{person.level}") if person.level else "",
        }
        marks = Content.assemble(*(_MARKS[mark] for mark in person.marks))
        cells = (
            _cell(texts[column], width) if column in texts else marks.pad_right(width - len(marks))
            for column, width in widths.items()
        )
        flags = [translator(f"teacher.flag.{need}") for need in person.needs]
        shown = flags[0] + "+" * (len(flags) > 1) if flags else ""
        return Content.assemble(*cells, (shown, "bold reverse $warning on $ink"))


def _key(person: PersonView) -> Hashable:
    """A pupil keeps the same row before and after coming in."""
    return ("pupil", person.pupil_id) if person.pupil_id else ("guest", person.person_id)


def _cell(text: str, width: int) -> str:
    return f"{pad(text, width - 1)} "
