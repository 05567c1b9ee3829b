"""What a tournament tells the pupils at one keyboard. Nobody else's place is in it."""

from dados_server.classroom.lesson import Lesson
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.sessions.notes import Advice, Note, note
from dados_server.sessions.pupil.state import PupilState
from dados_server.sessions.tournament_slides import names_in
from dados_server.tournament.model import Result, System, Tournament


def between_matches(state: PupilState) -> Note | None:
    """Their own places and what comes next, unless today's tournament is not theirs."""
    if (lesson := state.lesson) is None or (tournament := lesson.tournament.today) is None:
        return None
    if visits := _visits(state, lesson):
        return note("tournament.own.news", news=Advice(tuple(visits)))
    places = _places(state, lesson, tournament)
    taking_part = list(filter(lesson.tournament.awaits, state.people))
    if not places and not taking_part:
        return None
    if not taking_part:
        then = note("tournament.own.finished" if tournament.finished else "tournament.own.dropped")
    elif lesson.closing:
        then = note("tournament.own.another_day")
    else:
        then = _what_next(tournament, taking_part, names_in(lesson, tournament))
    return note("tournament.own.news", news=Advice((*_void(state, tournament), *places, then)))


def at_the_start(state: PupilState, table: Table) -> tuple[Note, ...]:
    """In a match's first round: who plays whom, and who has to change computers."""
    lesson = state.lesson
    tournament = lesson.tournament.today if lesson else None
    if not (lesson and tournament and table.match and table.game.round == 1):
        return ()
    first, second = (player.name for player in table.players)
    match = note("tournament.own.match", round=len(tournament.rounds), one=first, other=second)
    return (*_visits(state, lesson), match)


def _visits(state: PupilState, lesson: Lesson) -> list[Note]:
    """A visitor is still sitting at the keyboard that they have left, so that one says it too."""
    news = []
    for visitor, left in lesson.tournament.visitors.items():
        table = lesson.game_of(visitor)
        if table and table.match and table.game.round == 1:
            if left is state.client:
                host = table.players[1 - table.seat_of(visitor)]
                news.append(note("tournament.own.visit", name=visitor.name, host=host.name))
            elif visitor.client is state.client:
                news.append(note("tournament.own.visitor", name=visitor.name))
    return news


def _void(state: PupilState, tournament: Tournament) -> list[Note]:
    table = state.place
    game_id = table.game_id if isinstance(table, Table) else 0
    own = (match for match in tournament.rounds[-1].matches if match.game_id == game_id)
    return [note("tournament.own.void") for match in own if match.result is Result.VOID]


def _places(state: PupilState, lesson: Lesson, tournament: Tournament) -> list[Note]:
    standings = {each.pupil_id: each for each in lesson.tournament.standings}
    kind = "place_of" if len(state.people) > 1 else "final" if tournament.finished else "place"
    return [
        note(f"tournament.own.{kind}", name=person.name, place=own.place, count=own.points)
        for person in state.people
        if (own := standings.get(person.pupil_id or 0))
    ]


def _what_next(tournament: Tournament, people: list[Person], names: dict[int, str]) -> Note:
    pupil_ids = {person.pupil_id for person in people}
    if tournament.in_play and pupil_ids <= set(tournament.rounds[-1].byes):
        return note(f"tournament.own.bye.{tournament.system}")
    if tournament.system is System.SWISS or len(people) > 1:
        return note("tournament.own.wait")
    own_pairs = (pair for pair in tournament.pairs_to_meet if pair & pupil_ids)
    to_meet = tuple(sorted(names[each] for pair in own_pairs for each in pair - pupil_ids))
    if not to_meet:
        return note("tournament.own.met_everyone")
    if len(to_meet) > 3:
        return note("tournament.own.matches_left", count=len(to_meet))
    return note("tournament.own.to_meet", names=to_meet)
