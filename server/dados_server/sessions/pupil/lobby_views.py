"""Builds the views that come before a game."""

from dados_server.bots import Skill
from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby_state import Place, WaitingRoom
from dados_server.play.players import CODE_DIGITS
from dados_server.play.seat_recovery import Claim
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.sessions.notes import Guidance, Note, Tone, note, problem_note
from dados_server.sessions.pupil import tournament_news
from dados_server.sessions.pupil.name_search import is_exact, narrowed
from dados_server.sessions.pupil.state import NameSearch, PupilState
from dados_server.sessions.pupil.views import (
    ComeBackView,
    LobbyView,
    NameListView,
    NameRow,
    TableRow,
    UnfinishedGame,
    WelcomeView,
)
from dados_server.sessions.table_view import PlayerView, player_views, waiting_player_view
from dados_server.store.records import GameRecord

# Every table of a class fits. A list of hundreds would cost each onlooker's update too much.
MOST_TABLES_LISTED = 40


def welcome_view(state: PupilState) -> WelcomeView:
    notice, unfinished = state.client.notice, state.unfinished
    guests_welcome = state.school.open_lobby.is_open
    if guests_welcome and notice and notice.code == "guests_off":
        notice = None
    return WelcomeView(
        state.local,
        problem_note(notice) if notice else None,
        _unfinished_game(unfinished) if unfinished else None,
        guests_welcome,
    )


def name_list_view(state: PupilState, lesson: Lesson, search: NameSearch) -> NameListView:
    everyone, missing = lesson.names_to_pick, set(lesson.missing)
    names = tuple(
        NameRow(
            each.id,
            each.number,
            each.name,
            each not in missing,
            is_exact(each, search.text, everyone),
        )
        for each in narrowed(everyone, search.text)
        if each != search.first_of_two
    )
    first = search.first_of_two.name if search.first_of_two else None
    may_be_two = not (first or state.client.people)
    return NameListView(lesson.record.school_class.name, search.text, names, first, may_be_two)


def come_back_view(state: PupilState, claim: Claim) -> ComeBackView:
    if claim.refused:
        guidance = Guidance((note("come_back.refused"),), Tone.TROUBLE)
    elif not claim.person.away:
        guidance = Guidance((note("come_back.still_connected"),))
    elif opponents := tuple(person.name for person in claim.opponents):
        guidance = Guidance((note("come_back.ask_opponent", names=opponents),))
    else:
        guidance = Guidance((note("come_back.ask_teacher"),))
    return ComeBackView(claim.person.name, guidance, state.lesson is not None, CODE_DIGITS)


def lobby_view(state: PupilState) -> LobbyView:
    lobby, people = state.lobby, state.client.people
    playing = (table for table in lobby.tables if table.running and not table.abandoned)
    places: list[Place] = [*lobby.rooms, *playing]
    return LobbyView(
        names=tuple(person.name for person in people),
        class_name=state.class_name,
        local=state.local,
        newcomer=not state.experienced,
        people_here=sum(not person.away for person in lobby.people),
        what_next=_what_next(state),
        setup=lobby.setup,
        table_sizes=tuple(size for size in PLAYER_COUNTS if size >= len(people)),
        tables=tuple(map(table_row, places[:MOST_TABLES_LISTED])),
    )


def table_row(place: Place) -> TableRow:
    if isinstance(place, WaitingRoom):
        players = tuple(map(waiting_player_view, place.players))
        return TableRow(place.number, place.setup, players, place.size - len(players))
    game = place.game
    return TableRow(place.number, place.setup, player_views(place), 0, game.round, game.last_round)


def _what_next(state: PupilState) -> Note:
    lesson = state.lesson
    if lesson is None and state.school.lessons:
        return note("lobby.way_to_lesson")
    if news := tournament_news.between_matches(state):
        return news
    if lesson and lesson.closing:
        return note("lobby.too_late")
    if any(person.assignments for person in state.people):
        return note("lobby.set_practice")
    if lesson and lesson.gathering:
        return note("lobby.wait_for_teacher")
    return note("lobby.question" if state.experienced else "lobby.new_here")


def _unfinished_game(record: GameRecord) -> UnfinishedGame:
    game = record.replayed()
    players = (PlayerView(s.name, Skill(s.bot) if s.bot else None) for s in record.seats)
    return UnfinishedGame(tuple(players), game.round, game.last_round)
