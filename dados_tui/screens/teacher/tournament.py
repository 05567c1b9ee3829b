"""A tournament, run from one screen. Enter starts it, and starts each next round."""

from functools import partial
from typing import NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.rules_form import describe_setup
from dados_server.i18n.tournaments import players_of
from dados_server.sessions.teacher.lesson import LessonView
from dados_server.sessions.teacher.tournament import MatchRow, StandingRow, TournamentView
from dados_server.tournament.model import Result
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.menus import Action, ask_first, perform
from dados_tui.screens.teacher.projector_control import ask_tournament_page
from dados_tui.screens.teacher.short_names import told_apart
from dados_tui.screens.teacher.tournament_files import open_tournament_pdf
from dados_tui.screens.teacher.tournament_lists import (
    EntrantsScreen,
    GroupScreen,
    ResultsScreen,
    StandingsScreen,
)
from dados_tui.screens.teacher.tournament_start import start_round
from dados_tui.widgets.columns import Columns
from dados_tui.widgets.fitting import cut_name, pad
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.menu import Menu, MenuItem
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

_BESIDE_THE_RULES = len("> 4  Regras: ") + 2
_LEADERS = 7  # So many places and their heading fit beside the menu's eight lines.


class _Entry(NamedTuple):
    label: str
    action: Action
    enabled: bool = True


class TournamentScreen(TeacherScreen[None]):
    BINDINGS = [
        Binding("enter", "confirm", "key.confirm", priority=True),
        Binding("j,J", "app.projector", "teacher.key.projector"),
        Binding("t,T", "close", show=False),
    ]

    menu = getters.query_one(Menu)

    def __init__(self, lesson: LessonView, change_rules: Action) -> None:
        super().__init__()
        self._lesson = lesson
        self._change_rules = change_rules
        self._entries: list[_Entry] = []
        self._same_rolls = False
        self._wants_another = False  # She has asked for a new tournament after a finished one.

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Text(id="advice", classes="heading")
        with Horizontal():
            yield Menu()
            yield Columns(widest=50, id="leaders")
        yield Text(id="round", classes="quiet")
        yield Columns(widest=70, id="matches")
        yield ProblemLine()
        yield KeyBar()

    def on_mount(self) -> None:
        self.show()
        self.menu.highlight(0)

    def show(self) -> None:
        translator, view = self.translator, self.session.tournament.view()
        self._wants_another &= view is not None and view.finished
        view = None if self._wants_another else view
        self.set_class(view is None, "-new")
        self.query_one(TitleBar).show(
            translator("tournament.title", name=self._lesson.class_name),
            translator(f"tournament.system.{view.system}") if view else "",
        )
        advice = (
            describe_note(translator, view.advice) if view else translator("tournament.advice.none")
        )
        self.query_one("#advice", Text).show(advice)
        self._entries = self._entries_for(view) if view else self._ways_to_start()
        self.menu.show(
            [MenuItem(n, e.label, str(n + 1), e.enabled) for n, e in enumerate(self._entries)]
        )
        if view:
            self._show_overview(view)
            if self.menu.highlighted is None and not view.finished:
                self.menu.highlight(0)  # She has ended the round, and Enter starts the next.

    def action_confirm(self) -> None:
        self.menu.action_select()

    async def on_option_list_option_selected(self) -> None:
        if (index := self.menu.highlighted) is not None:
            await self.attempt(perform(self._entries[index].action))
            self.update()

    def _ways_to_start(self) -> list[_Entry]:
        lesson, same_rolls = self.session.view().lesson or self._lesson, self._same_rolls
        swiss = partial(self.session.tournament.start_swiss, lesson.id, same_rolls)
        room = self.app.size.width - _BESIDE_THE_RULES
        rules = describe_setup(self.translator, lesson.setup, room)
        return [
            self._entry("swiss", partial(start_round, self, swiss)),
            self._entry("group", self._ask_for_group),
            self._entry("same_rolls_on" if same_rolls else "same_rolls_off", self._toggle_rolls),
            _Entry(self.translator("teacher.step.setup", setup=rules), self._change_rules),
        ]

    def _entries_for(self, view: TournamentView) -> list[_Entry]:
        """The first line stays enabled during a round, so that the cursor waits on it."""
        intents, lesson, push = self.session.tournament, self._lesson, self.app.push_screen
        next_round = partial(start_round, self, partial(intents.next_round, lesson.id))
        end_round = partial(intents.end_round, lesson.id)
        finish = partial(ask_first, self, "tournament.finish", partial(intents.finish, lesson.id))
        if view.finished:
            first = self._entry("new", self._start_another)
        elif view.next_round:
            first = self._entry("next_round", next_round, round=view.next_round)
        else:
            first = self._entry("finish", finish)
        return [
            first,
            self._entry(
                "end_round",
                partial(ask_first, self, "tournament.end_round", end_round, count=view.playing),
                enabled=bool(view.playing),
            ),
            self._entry("results", lambda: push(ResultsScreen(lesson.id))),
            self._entry("standings", lambda: push(StandingsScreen(lesson.id))),
            self._entry("entrants", lambda: push(EntrantsScreen(lesson.id)), not view.finished),
            self._entry("projector", partial(ask_tournament_page, self, lesson.id)),
            self._entry(
                "print_diplomas" if view.finished else "print",
                partial(open_tournament_pdf, self, lesson.class_id, view.number),
            ),
            self._entry("finish", finish, enabled=bool(view.next_round)),
        ]

    def _entry(self, name: str, action: Action, enabled: bool = True, **values: object) -> _Entry:
        return _Entry(self.translator(f"tournament.action.{name}", **values), action, enabled)

    def _ask_for_group(self) -> None:
        group = GroupScreen(self._lesson.id, self._same_rolls)
        self.ask(group, lambda _: self.menu.highlight(0))

    def _toggle_rolls(self) -> None:
        self._same_rolls = not self._same_rolls

    def _start_another(self) -> None:
        self._wants_another = True

    def _show_overview(self, view: TournamentView) -> None:
        translator, last = self.translator, view.rounds[-1]
        title = Content.styled(describe_note(translator, view.standings_title), "$muted")
        leaders = [partial(self._leader, row) for row in view.standings[:_LEADERS]]
        self.query_one("#leaders", Columns).show(leaders, lambda _: title)
        about = [translator("tournament.round", round=last.number)]
        if last.byes:
            about.append(translator("tournament.byes", names=translator.listing(last.byes)))
        if any(match.visitor is not None for match in last.matches):
            about.append(translator("tournament.visitor"))
        self.query_one("#round", Text).show(". ".join(about))
        everyone = tuple(name for match in last.matches for name in players_of(translator, match))
        lines = [partial(self._match, match, everyone) for match in last.matches]
        self.query_one("#matches", Columns).show(lines)

    def _leader(self, row: StandingRow, room: int) -> Content:
        place = self.translator("tournament.place", place=row.standing.place)
        points = self.translator("tournament.points_of", count=row.standing.points)
        return Content(f"{place:>4} {pad(cut_name(row.name, 20), 20)} {points:>9}")

    def _match(self, match: MatchRow, everyone: tuple[str, ...], room: int) -> Content:
        """A winner is bold and has a mark, and a match in play says how far it has got."""
        if match.stuck:
            state = self.translator("teacher.flag.dropped"), "bold $warning"
        elif match.result is None:
            so_far = filter(None, (match.game_round, match.last_game_round))
            state = "/".join(map(str, so_far)), "bold $accent"
        else:
            void = match.result is Result.VOID
            state = "-" if void else self.translator("teacher.summary.over"), "$muted"
        width = min(22, (room - 17) // 2)
        wins = (match.result is Result.FIRST_WON, match.result is Result.SECOND_WON)
        names = (told_apart(n, width - 1, everyone) for n in players_of(self.translator, match))
        marks = ("▲" if won else "*" if n == match.visitor else " " for n, won in enumerate(wins))
        first, second = (
            (pad(f"{mark}{name}", width), "bold $success" if won else "")
            for mark, name, won in zip(marks, names, wins, strict=True)
        )
        score = f"{match.euros[0]:>3}-{match.euros[1]:<3}"
        return Content.assemble(f"{match.table_number:>2} ", first, score, second, " ", state)
