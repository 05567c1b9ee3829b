"""What a tournament tells the pupils at one keyboard. Nobody else's place is in it."""

from dados_server.classroom.lesson import Lesson
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.sessions.notes import Guidance, Note, note
from dados_server.sessions.pupil.state import PupilState
from dados_server.sessions.tournament_slides import names_in
from dados_server.tournament.model import Result, System, Tournament


def between_matches(state: PupilState) -> Note | None:
    """Their own places and what comes next, unless today's tournament is not theirs."""
    if (lesson := state.lesson) is None or (tournament := lesson.tournament.today) is None:
        return None
    if moves := who_must_move(state):
        return note("tournament.own.news", news=Guidance(moves))
    places = _places(state, lesson, tournament)
    taking_part = list(filter(lesson.tournament.awaits, state.people))
    if not places and not taking_part:
        return None
    if not taking_part:
        then = note("tournament.own.finished" if tournament.finished else "tournament.own.dropped")
    elif lesson.closing:
        then = note("tournament.own.another_day")
    elif len(state.people) > 1 and not lesson.tournament.visitors.keys().isdisjoint(taking_part):
        then = note("tournament.own.stay")  # The next call to move comes to this screen.
    else:
        then = _what_next(tournament, taking_part, names_in(lesson, tournament))
    why = _unlike_the_score(state, tournament)  # The screen has two lines, so it replaces `then`.
    return note("tournament.own.news", news=Guidance((*why, *places) if why else (*places, then)))


def while_awaited(state: PupilState) -> Note | None:
    """After a game that was no match, the news is only for those whom a round will seat."""
    is_awaited = state.lesson and any(map(state.lesson.tournament.awaits, state.people))
    return between_matches(state) if is_awaited else None


def at_the_start(state: PupilState, table: Table) -> tuple[Note, ...]:
    """In a match's first round: who is on their way here, and who plays whom."""
    lesson = state.lesson
    tournament = lesson.tournament.today if lesson else None
    if not (lesson and tournament and table.match and table.game.round == 1):
        return ()
    coming = (each.name for each in state.people if each in lesson.tournament.visitors)
    first, second = (player.name for player in table.players)
    match = note("tournament.own.match", round=len(tournament.rounds), one=first, other=second)
    return (*(note("tournament.own.visitor", name=name) for name in coming), match)


def who_must_move(state: PupilState) -> tuple[Note, ...]:
    """They are still sitting at this keyboard, so it tells them for the match's first round."""
    if (lesson := state.lesson) is None:
        return ()
    news = []
    for person, (left, host) in lesson.tournament.visitors.items():
        table = lesson.game_of(person) or state.game
        if left is state.client and table and table.match and table.game.round == 1:
            if host and person.client is not left:
                news.append(note("tournament.own.visit", name=person.name, host=host.name))
            elif person.away and person in lesson.people:
                news.append(note("tournament.own.make_way", name=person.name))
    return tuple(news)


def _unlike_the_score(state: PupilState, tournament: Tournament) -> list[Note]:
    """It explains a result that the euros on the screen do not."""
    if not isinstance(table := state.place, Table):
        return []
    own = (match for match in tournament.rounds[-1].matches if match.game_id == table.game_id)
    if (match := next(own, None)) is None:
        return []
    if match.result is Result.VOID:
        return [note("tournament.own.void")]
    if match.corrected:
        return [note("tournament.own.corrected")]
    if left := [table.players[seat].name for seat in table.game.left]:
        return [note("tournament.own.won_by_default", name=left[0])]
    first, second = match.euros
    if match.result and match.euros != tuple(map(table.game.score, table.game.seats)):
        return [note("tournament.own.whole_rounds", first=first, second=second)]
    return []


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
