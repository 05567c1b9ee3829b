"""A tournament on the projector. With hidden names, every name in these views is empty."""

from dataclasses import dataclass

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.projection import TournamentPage
from dados_server.sessions.notes import Note, note
from dados_server.tournament.model import Tournament
from dados_server.tournament.standings import PODIUM_PLACES, Standing

_TOP_PLACES = 5  # A group of up to twice this size is shown only the podium's places.


@dataclass(frozen=True, slots=True)
class PairingRow:
    table_number: int
    names: tuple[str, str]  # The first one starts.
    playing: bool
    visitor: int | None  # The seat of the one who goes to the other's computer.


@dataclass(frozen=True, slots=True)
class PairingsSlide:
    round: int
    rows: tuple[PairingRow, ...]
    byes: tuple[str, ...]
    same_rolls: bool


@dataclass(frozen=True, slots=True)
class PlaceRow:
    place: int
    name: str
    points: int
    tie_break: int
    euros: int

    @property
    def medal(self) -> int | None:
        return self.place if self.points and self.place <= PODIUM_PLACES else None


@dataclass(frozen=True, slots=True)
class StandingsSlide:
    title: Note
    rows: tuple[PlaceRow, ...]
    tie_break_heading: Note
    rule: tuple[Note, ...]  # How points are won, and how ties are broken.


@dataclass(frozen=True, slots=True)
class PodiumSlide:
    class_name: str
    rows: tuple[PlaceRow, ...]  # Several may share a place, and the next one is then empty.


TournamentSlide = PairingsSlide | StandingsSlide | PodiumSlide


def tournament_slide(
    lesson: Lesson, tournament: Tournament, page: TournamentPage
) -> TournamentSlide:
    hidden = lesson.record.names_hidden
    names = {} if hidden else names_in(lesson, tournament)
    everyone = lesson.tournament.standings

    def rows(places: list[Standing]) -> tuple[PlaceRow, ...]:
        return tuple(
            PlaceRow(s.place, names.get(s.pupil_id, ""), s.points, s.tie_break, s.euros)
            for s in places
        )

    if page is TournamentPage.CURRENT:
        between = TournamentPage.PODIUM if tournament.finished else TournamentPage.TOP_PLACES
        page = TournamentPage.PAIRINGS if tournament.in_play else between
    if page is TournamentPage.PAIRINGS:
        visitors = {person.pupil_id or 0 for person in lesson.tournament.visitors}
        return _pairings(tournament, names, visitors)
    if page is TournamentPage.PODIUM:
        podium = [each for each in everyone if each.on_podium]
        return PodiumSlide(lesson.record.school_class.name, rows(podium))
    last = _TOP_PLACES if len(everyone) > 2 * _TOP_PLACES else PODIUM_PLACES
    top = [each for each in everyone if each.place <= last and each.points]
    return StandingsSlide(
        standings_title(tournament),
        rows(everyone if page is TournamentPage.ALL_PLACES else top),
        tie_break_heading(tournament),
        ranking_rule(tournament),
    )


def names_in(lesson: Lesson, tournament: Tournament) -> dict[int, str]:
    """The roll call has the newest names, and the tournament those who have left the class."""
    return {**tournament.entrants, **{pupil.id: pupil.name for pupil in lesson.roll_call}}


def standings_title(tournament: Tournament) -> Note:
    if tournament.finished:
        return note("tournament.standings.final")
    if not (played := tournament.rounds_played):
        return note("tournament.standings.none")
    return note(f"tournament.standings.{'during' if tournament.in_play else 'after'}", round=played)


def tie_break_heading(tournament: Tournament) -> Note:
    return note(f"tournament.tie_break.{tournament.system}")


def ranking_rule(tournament: Tournament) -> tuple[Note, ...]:
    return tuple(note(f"tournament.{part}.{tournament.system}") for part in ("points", "ties"))


def _pairings(tournament: Tournament, names: dict[int, str], visitors: set[int]) -> PairingsSlide:
    last, rows = tournament.rounds[-1], []
    for match in last.matches:
        first, second = (names.get(pupil or 0, "") for pupil in match.pupils)
        visitor = next((seat for seat, each in enumerate(match.pupils) if each in visitors), None)
        rows.append(PairingRow(match.table_number, (first, second), match.result is None, visitor))
    byes = tuple(names.get(pupil, "") for pupil in last.byes)
    return PairingsSlide(len(tournament.rounds), tuple(rows), byes, tournament.same_rolls)
