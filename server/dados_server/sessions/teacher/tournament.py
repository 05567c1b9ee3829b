"""Running a class's tournament from its lesson."""

from collections.abc import Collection
from dataclasses import dataclass

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.tournament_director import TournamentDirector, present
from dados_server.sessions.base import intent
from dados_server.sessions.notes import Note, note
from dados_server.sessions.teacher.part import PlacedPart
from dados_server.sessions.tournament_slides import (
    names_in,
    ranking_rule,
    standings_title,
    tie_break_heading,
)
from dados_server.tournament.model import Match, Result, System, Tournament
from dados_server.tournament.standings import Standing


@dataclass(frozen=True, slots=True)
class MatchRow:
    id: int
    table_number: int
    names: tuple[str, str]  # An erased pupil has no name.
    euros: tuple[int, int]
    result: Result | None  # It is None while they play.
    corrected: bool
    game_round: int | None  # How far a match in play has got.
    last_game_round: int | None
    stuck: bool  # One of its players is not connected.
    visitor: int | None  # The seat of the one who has to go to the other's computer.


@dataclass(frozen=True, slots=True)
class RoundView:
    number: int
    matches: tuple[MatchRow, ...]  # Those still in play come first.
    byes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StandingRow:
    name: str
    standing: Standing
    dropped: bool


@dataclass(frozen=True, slots=True)
class EntrantRow:
    pupil_id: int
    name: str
    here: bool
    taking_part: bool


@dataclass(frozen=True, slots=True)
class TournamentView:
    number: int  # Those before it can still be printed.
    system: System
    same_rolls: bool
    finished: bool
    playing: int  # How many matches are going on.
    next_round: int | None  # None if all against all has no match left, or it is finished.
    advice: Note
    rounds: tuple[RoundView, ...]
    standings_title: Note
    standings: tuple[StandingRow, ...]
    tie_break_heading: Note
    rule: tuple[Note, ...]


class TournamentPart(PlacedPart):
    def view(self) -> TournamentView | None:
        """The latest tournament of her lesson's class. It may be from another day."""
        lesson = self._place.lesson
        tournament = lesson.tournament.latest if lesson else None
        return _tournament_view(lesson, tournament) if lesson and tournament else None

    def entrants(self) -> tuple[EntrantRow, ...]:
        if (lesson := self._place.lesson) is None:
            return ()
        latest = lesson.tournament.latest
        running = latest if latest and not latest.finished else None
        here = {person.pupil_id for person in lesson.people if not person.away}
        return tuple(
            EntrantRow(p.id, p.name, p.id in here, running is not None and running.takes_part(p.id))
            for p in lesson.roll_call
        )

    @intent
    async def start_swiss(
        self, lesson_id: int, same_rolls: bool = False, spare_games: bool = False
    ) -> None:
        await self._director(lesson_id).start(None, same_rolls, spare_games)

    @intent
    async def start_all_against_all(
        self,
        lesson_id: int,
        pupil_ids: Collection[int],
        same_rolls: bool = False,
        spare_games: bool = False,
    ) -> None:
        await self._director(lesson_id).start(pupil_ids, same_rolls, spare_games)

    @intent
    async def next_round(self, lesson_id: int, spare_games: bool = False) -> None:
        await self._director(lesson_id).next_round(spare_games)

    @intent
    async def end_round(self, lesson_id: int) -> None:
        await self._director(lesson_id).end_round()

    @intent
    async def correct(self, lesson_id: int, match_id: int, result: Result) -> None:
        await self._director(lesson_id).correct(match_id, result)

    @intent
    async def set_taking_part(self, lesson_id: int, pupil_id: int, taking_part: bool) -> None:
        await self._director(lesson_id).set_taking_part(pupil_id, taking_part)

    @intent
    async def finish(self, lesson_id: int) -> None:
        await self._director(lesson_id).finish()

    def _director(self, lesson_id: int) -> TournamentDirector:
        return TournamentDirector(self._access.lesson(lesson_id))


def reminder(lesson: Lesson) -> Note | None:
    """A line for the lesson's screen, for as long as the class has a tournament to finish."""
    tournament = lesson.tournament.latest
    if tournament is None or tournament.finished:
        return None
    played = tournament.rounds_played
    if playing := sum(match.result is None for match in tournament.rounds[-1].matches):
        return note("tournament.advice.lesson.playing", round=played, count=playing)
    if tournament.all_have_met:
        return note("tournament.advice.lesson.finish")
    return None if lesson.closing else note("tournament.advice.lesson.ready", round=played + 1)


def _tournament_view(lesson: Lesson, tournament: Tournament) -> TournamentView:
    names = names_in(lesson, tournament)
    rounds = []
    for number, each in enumerate(tournament.rounds, 1):
        rows = [_match_row(lesson, match, names) for match in each.matches]
        rows.sort(key=lambda row: row.result is not None)
        rounds.append(RoundView(number, tuple(rows), tuple(names[pupil] for pupil in each.byes)))
    playing = sum(row.result is None for row in rounds[-1].matches)
    no_more = tournament.finished or tournament.needs_no_more_rounds
    return TournamentView(
        number=tournament.number,
        system=tournament.system,
        same_rolls=tournament.same_rolls,
        finished=tournament.finished,
        playing=playing,
        next_round=None if no_more else tournament.rounds_played + 1,
        advice=_advice(lesson, tournament, playing),
        rounds=tuple(rounds),
        standings_title=standings_title(tournament),
        standings=tuple(
            StandingRow(names[each.pupil_id], each, each.pupil_id in tournament.dropped)
            for each in lesson.tournament.standings
        ),
        tie_break_heading=tie_break_heading(tournament),
        rule=ranking_rule(tournament),
    )


def _match_row(lesson: Lesson, match: Match, names: dict[int, str]) -> MatchRow:
    first, second = (names.get(pupil or 0, "") for pupil in match.pupils)
    running = (each for each in lesson.tables if each.game_id == match.game_id and each.running)
    table = next(running, None) if match.result is None else None
    seats = enumerate(table.players if table else ())
    return MatchRow(
        id=match.id,
        table_number=match.table_number,
        names=(first, second),
        euros=(table.game.score(0), table.game.score(1)) if table else match.euros,
        result=match.result,
        corrected=match.corrected,
        game_round=table.game.round if table else None,
        last_game_round=table.game.last_round if table else None,
        stuck=table is not None and any(person.away for person in table.people),
        visitor=next((seat for seat, each in seats if each in lesson.tournament.visitors), None),
    )


def _advice(lesson: Lesson, tournament: Tournament, playing: int) -> Note:
    if tournament.finished:
        return note("tournament.advice.finished")
    if playing:
        return note("tournament.advice.playing", count=playing)
    if tournament.all_have_met:
        return note("tournament.advice.all_met")
    if lesson.closing:
        return note("tournament.advice.another_day")
    here = len(present(lesson, tournament))
    missing = sum(tournament.takes_part(pupil.id) for pupil in lesson.roll_call) - here
    if tournament.system is System.ALL_AGAINST_ALL:
        left = note("tournament.advice.matches_left", count=len(tournament.pairs_to_meet))
    else:
        # Each round halves those who have won every match.
        enough = max(len(tournament.entrants) - 1, 1).bit_length()
        left = note("tournament.advice.enough_rounds", count=enough)
    return note("tournament.advice.ready", here=here, missing=missing, left=left)
