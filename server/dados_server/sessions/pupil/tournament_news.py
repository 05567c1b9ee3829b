"""What a tournament tells the pupils at one keyboard. Nobody else's place is in it."""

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
    places, taking_part = _places(state), list(filter(lesson.tournament.awaits, state.people))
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
    news = [note("tournament.own.match", round=len(tournament.rounds), one=first, other=second)]
    # A visitor is still sitting at the old keyboard, so that is the one that has to say it.
    for match in tournament.rounds[-1].matches:
        for visitor, host in (match.pupils, match.pupils[::-1]):
            if visitor and host and lesson.tournament.visitors.get(visitor) is state.client:
                names = names_in(lesson, tournament)
                news.append(note("tournament.own.visit", name=names[visitor], host=names[host]))
    return tuple(news)


def _void(state: PupilState, tournament: Tournament) -> list[Note]:
    table = state.place
    game_id = table.game_id if isinstance(table, Table) else 0
    own = (match for match in tournament.rounds[-1].matches if match.game_id == game_id)
    return [note("tournament.own.void") for match in own if match.result is Result.VOID]


def _places(state: PupilState) -> list[Note]:
    assert state.lesson
    standings = {each.pupil_id: each for each in state.lesson.tournament.standings}
    code = "tournament.own.place" if len(state.people) == 1 else "tournament.own.place_of"
    return [
        note(code, name=person.name, place=own.place, count=own.points)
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
