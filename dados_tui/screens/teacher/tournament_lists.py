"""A tournament's long lists: results to correct, standings, and who takes part."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from dados_server.i18n.descriptions import describe_note, describe_notes
from dados_server.i18n.tournaments import describe_outcome, describe_result, players_of
from dados_server.i18n.translator import phrase
from dados_server.problem import Problem
from dados_server.sessions.teacher.tournament import EntrantRow, MatchRow
from dados_server.tournament.model import GROUP_SIZES, Result
from dados_tui.screens.dialogs import Choice
from dados_tui.screens.teacher.base import TeacherScreen
from dados_tui.screens.teacher.menus import Action, cancel, close_menus, open_list
from dados_tui.screens.teacher.tournament_start import start_round
from dados_tui.widgets.fitting import cut_names
from dados_tui.widgets.key_bar import KeyBar
from dados_tui.widgets.row_table import Column, RowTable
from dados_tui.widgets.text import ProblemLine, Text
from dados_tui.widgets.title_bar import TitleBar

R = TypeVar("R")

_NAME_WIDTH_IN_A_SMALL_WINDOW = 13


class TournamentList(TeacherScreen[R]):
    table = getters.query_one(RowTable)

    def __init__(self, lesson_id: int) -> None:
        super().__init__()
        self.lesson_id = lesson_id

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield RowTable()
        yield Text(id="about", classes="quiet")
        yield ProblemLine()
        yield KeyBar()

    def columns(self, *names: str) -> list[Column]:
        return [Column(self.translator(f"tournament.column.{name}")) for name in names]


class ResultsScreen(TournamentList[None]):
    BINDINGS = [Binding("enter", "correct", "tournament.result.key", priority=True)]

    _matches: dict[object, MatchRow] = {}

    def show(self) -> None:
        translator, view = self.translator, self.session.tournament.view()
        self.query_one(TitleBar).show(translator("tournament.result.title"))
        listed = [
            (each.number, match)
            for each in reversed(view.rounds if view else ())
            for match in sorted(each.matches, key=lambda match: match.table_number)
        ]
        self._matches = {match.id: match for _, match in listed}
        self.table.show(
            self.columns("round", "first", "second", "euros", "result"),
            {match.id: self._cells(number, match) for number, match in listed},
        )
        corrected = any(match.corrected for _, match in listed)
        self.query_one("#about", Text).show(translator("tournament.result.corrected") * corrected)

    def action_correct(self) -> None:
        if (match := self._matches.get(self.table.chosen)) is None:
            return
        if match.result is None:
            self.refuse(Problem("match_not_over"))
            return
        correct = partial(self.session.tournament.correct, self.lesson_id, match.id)
        choices: list[Choice[Action]] = [
            Choice(partial(correct, each), partial(describe_result, match=match, result=each))
            for each in Result
        ]
        (one, other), (first, second) = players_of(self.translator, match), match.euros
        question = phrase(
            "tournament.result.question", one=one, other=other, first=first, second=second
        )
        open_list(self, question, [cancel(), *choices])

    def on_data_table_row_selected(self) -> None:
        self.action_correct()

    def _cells(self, number: int, match: MatchRow) -> list[str]:
        names = players_of(self.translator, match)
        if not self.app.has_class("-large"):
            names = cut_names(names, _NAME_WIDTH_IN_A_SMALL_WINDOW)
        euros = "-".join(map(str, match.euros))
        return [str(number), *names, euros, describe_outcome(self.translator, match)]


class StandingsScreen(TournamentList[None]):
    def show(self) -> None:
        translator = self.translator
        if (view := self.session.tournament.view()) is None:
            return
        self.query_one(TitleBar).show(describe_note(translator, view.standings_title))
        place, name, points, euros, record = self.columns(
            "place", "name", "points", "euros", "record"
        )
        tie_break = Column(describe_note(translator, view.tie_break_heading))
        figures = [each._replace(align="right") for each in (points, tie_break, euros, record)]
        rows: dict[object, Sequence[str]] = {}
        for row in view.standings:
            own, dropped = row.standing, translator("tournament.standings.dropped", name=row.name)
            rows[own.pupil_id] = [
                translator("tournament.place", place=own.place),
                dropped if row.dropped else row.name,
                *map(str, (own.points, own.tie_break, own.euros)),
                f"{own.wins}-{own.draws}-{own.losses}",
            ]
        self.table.show([place, name, *figures], rows)
        self.query_one("#about", Text).show(describe_notes(translator, view.rule))


class _PupilList(TournamentList[R]):
    def show_pupils(self, pupils: Sequence[EntrantRow], marked: set[int]) -> None:
        def line(pupil: EntrantRow) -> str:
            absent = self.translator("tournament.entrants.absent", name=pupil.name)
            mark = "x" if pupil.pupil_id in marked else " "
            return f"[{mark}] {pupil.name if pupil.here else absent}"

        self.table.show(self.columns("name"), {each.pupil_id: [line(each)] for each in pupils})

    async def on_data_table_row_selected(self) -> None:
        await self.run_action("mark")


class EntrantsScreen(_PupilList[None]):
    BINDINGS = [Binding("space,enter", "mark", "tournament.entrants.key_mark", priority=True)]

    def show(self) -> None:
        self.query_one(TitleBar).show(self.translator("tournament.entrants.title"))
        self.query_one("#about", Text).show(self.translator("tournament.entrants.how"))
        self.show_pupils(self.session.tournament.entrants(), self._taking_part())

    async def action_mark(self) -> None:
        if isinstance(pupil_id := self.table.chosen, int):
            joins = pupil_id not in self._taking_part()
            await self.attempt(
                self.session.tournament.set_taking_part(self.lesson_id, pupil_id, joins)
            )

    def _taking_part(self) -> set[int]:
        pupils = self.session.tournament.entrants()
        return {each.pupil_id for each in pupils if each.taking_part}


class GroupScreen(_PupilList[bool]):
    """It gives True once the group's tournament has started."""

    BINDINGS = [
        Binding("space", "mark", "tournament.entrants.key_mark", priority=True),
        Binding("enter", "start", "tournament.entrants.key_start", priority=True),
    ]

    def __init__(self, lesson_id: int, same_rolls: bool) -> None:
        super().__init__(lesson_id)
        self._same_rolls = same_rolls
        self._group: set[int] = set()

    def show(self) -> None:
        translator, sizes = self.translator, {"least": min(GROUP_SIZES), "most": max(GROUP_SIZES)}
        self.query_one(TitleBar).show(
            translator("tournament.entrants.group_title"),
            translator("tournament.entrants.chosen", count=len(self._group)),
        )
        self.query_one("#about", Text).show(translator("tournament.entrants.group_how", **sizes))
        self.show_pupils(self.session.tournament.entrants(), self._group)

    def action_mark(self) -> None:
        if isinstance(pupil_id := self.table.chosen, int):
            self._group ^= {pupil_id}
            self.update()

    async def action_start(self) -> None:
        await self.attempt(start_round(self, self._start))

    async def _start(self, spare_games: bool) -> None:
        start = self.session.tournament.start_all_against_all
        await start(self.lesson_id, self._group, self._same_rolls, spare_games)
        close_menus(self.app)
        self.close(True)
