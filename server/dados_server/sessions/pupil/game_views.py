"""Builds a player's views of a game and of its end."""

from dados_server.coach import review
from dados_server.coach.reviews import own_turns
from dados_server.learning.evidence import work_of
from dados_server.learning.work import Cause, Mistake
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.rules.game import Game
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_server.sessions.notes import Calculation, Guidance, Note, Tone, note, problem_note
from dados_server.sessions.pupil import tournament_news
from dados_server.sessions.pupil.alongside import Alongside
from dados_server.sessions.pupil.state import PupilState
from dados_server.sessions.pupil.views import (
    EndView,
    MissedChance,
    PlayView,
    ReviewView,
    WayOn,
    WayOut,
)
from dados_server.sessions.table_view import TableView, table_view

_MISTAKES_TO_LOOK_AT = 3


def play_view(state: PupilState, table: Table) -> PlayView:
    turn = state.own_turn
    return PlayView(
        table=turn.table_view() if turn else onlookers_view(state, table),
        draft=turn.draft_view() if turn else None,
        guidance=_guidance(state, table),
        own_seat=table.seat_of(turn.person if turn else state.client.people[0]),
        seats_here=tuple(map(table.seat_of, state.client.people)),
        has_question=bool(state.school.recovery.questions_for(state.client)),
        ways_on=ways_on(state, table),
        ways_out=ways_out(state, table),
        leaving_loses=table.match is not None,
        local=state.local,
        alongside=work.view() if (work := _alongside(state, table)) else None,
    )


def onlookers_view(state: PupilState, table: Table) -> TableView:
    """Results show only if everyone at this keyboard gets them in their own turns."""
    levels = {_level(person, table) for person in state.client.people}
    return table_view(table, max(levels, key=list(Level).index))


def end_view(state: PupilState, table: Table) -> EndView:
    game, open_to_games = table.game, not state.lobby.closing and not table.match
    seats = [table.seat_of(person) for person in state.client.people]
    shown = table_view(table)
    return EndView(
        table=shown,
        reviews=tuple(_review(game, seat) for seat in seats),
        won=not set(seats).isdisjoint(shown.winners),
        headline=_headline(seats, shown.winners),
        what_next=_what_next(state, table),
        may_play_again=open_to_games,
        bot_may_step_in=open_to_games and table.seat_for_a_bot is not None,
    )


def ways_on(state: PupilState, table: Table) -> tuple[tuple[WayOn, str], ...]:
    ways = []
    if table.stalled and not state.own_turn:
        ways.append((WayOn.SKIP, table.on_turn.name))
    if (seat := table.seat_for_a_bot) is not None:
        ways.append((WayOn.BOT, table.players[seat].name))
    if any(person.away for person in table.people) and not table.match:
        ways.append((WayOn.STOP, ""))
    return tuple(ways)


def ways_out(state: PupilState, table: Table) -> tuple[WayOut, ...]:
    party = state.client.people
    if table.match:  # With any other way, whoever leads could end the match and win it.
        return (WayOut.ONLY_ME if len(party) > 1 else WayOut.GIVE_UP,)
    ways = (WayOut.GIVE_UP, WayOut.TO_BOT) if len(party) < len(table.people) else (WayOut.STOP,)
    return (*ways, WayOut.ONLY_ME) if len(party) > 1 and state.own_turn else ways


def _alongside(state: PupilState, table: Table) -> Alongside | None:
    """A view may be asked for before the session has caught up with the table."""
    work = state.waiting_work.current
    return work if work and work.table is table and not state.own_turn else None


def _level(person: Person, table: Table) -> Level:
    if person in table.people:
        return table.game.levels[table.seat_of(person)]
    return person.level or table.game.options.level


def _guidance(state: PupilState, table: Table) -> Guidance:
    turn, questions = state.own_turn, state.school.recovery.questions_for(state.client)
    calculating = turn if table.game.turn.dice else None
    work = _alongside(state, table)
    if not (calculating and calculating.has_news):
        if questions:
            return Guidance((note("play.claim", name=questions[0].person.name),), Tone.TROUBLE)
        if not (work and work.is_busy) and (moves := tournament_news.who_must_move(state)):
            return Guidance(moves, Tone.TROUBLE)
    if calculating:
        return calculating.guidance()
    about_work = work.guidance() if work else None
    if work and about_work and work.is_busy:
        return about_work
    if trouble := _trouble(state, table):
        return Guidance((trouble,), Tone.TROUBLE)
    if turn and state.waiting_work.was_cut_short:
        return Guidance((note("alongside.cut_short"),), Tone.TIP)
    if table.working and not (about_work or (work and work.is_busy)):
        return Guidance(tuple(note("play.working", step=Calculation(s)) for s in table.working))
    if work:
        return about_work or Guidance((note(f"alongside.invite.{work.level}"),))
    game = table.game
    if game.turn.dice:
        return Guidance((note("play.calculate_along"),), Tone.QUIET)
    if match_news := tournament_news.at_the_start(state, table):
        return Guidance(match_news, Tone.TIP)
    news = [
        note(f"play.{how}", name=table.players[seat].name)
        for how, seats in (("left", game.left), ("replaced", game.substituted))
        for seat in sorted(seats)
    ]
    if any(person.assignments and not person.lesson_work for person in state.people):
        news.append(note("play.set_practice"))  # A latecomer was seated before being invited.
    elif not state.local:
        news.append(note("play.seat_code", code=state.client.people[0].ticket.code))
    return Guidance(tuple(news), Tone.QUIET)


def _trouble(state: PupilState, table: Table) -> Note | None:
    if table.trouble:
        return problem_note(table.trouble)
    if absent := tuple(person.name for person in table.people if person.away):
        if table.match and not table.stalled:  # There is nothing to choose yet.
            return note("tournament.own.away", name=absent[0])
        return note("play.away", names=absent, count=len(absent))
    if table.stalled and not state.own_turn:
        return note("play.idle", name=table.on_turn.name)
    return None


def _headline(seats: list[int], winners: tuple[int, ...]) -> Guidance:
    """Only a winner is congratulated, and only where no loser reads the same screen."""
    won = [seat for seat in seats if seat in winners]
    if not won:
        return Guidance((note("end.well_played"),))
    if len(winners) > 1 or len(seats) > 1:
        return Guidance((note("end.well_played_all"),), Tone.GOOD)
    return Guidance((note("end.you_won"),), Tone.GOOD)


def _what_next(state: PupilState, table: Table) -> Note:
    if table.match:
        return tournament_news.between_matches(state) or note("tournament.own.no_rematch")
    if news := tournament_news.while_awaited(state):
        return news
    if not table.wants_rematch and any(person.assignments for person in state.people):
        return note("end.set_practice")
    if state.lobby.closing:
        return note("end.closing")
    if not table.wants_rematch:
        return note("end.again" if table.seat_for_a_bot is None else "end.again_or_bot")
    asked = table.wants_rematch.issuperset(state.client.people)
    staying = state.lobby.still_at(table)
    names = tuple(each.name for each in staying if (each in table.wants_rematch) != asked)
    return note("end.waiting_for" if asked else "end.asked_by", names=names, count=len(names))


def _review(game: Game, seat: int) -> ReviewView:
    turns = own_turns(turn for turn in game.history if turn.seat == seat)
    found = review(turns)
    missed = tuple(
        MissedChance(turn.round, turn.dice, turn.capture.euros, turn.fair_best)
        for turn in found.left_behind
        if turn.dice
    )
    return ReviewView(
        seat,
        found.turns,
        found.right_first_time,
        found.singles,
        found.sums,
        found.hints,
        missed,
        _mistakes_to_look_at(turns),
    )


def _mistakes_to_look_at(turns: list[Turn]) -> tuple[Mistake, ...]:
    """One for each fact or calculation. Those that have something to teach come first."""
    distinct: dict[object, Mistake] = {}
    for mistake in (each for turn in turns for each in work_of(turn).mistakes):
        distinct.setdefault(mistake.fact or mistake.calculation, mistake)
    ordered = sorted(
        distinct.values(), key=lambda each: each.cause not in (Cause.FACT, Cause.ORDER)
    )
    return tuple(ordered[:_MISTAKES_TO_LOOK_AT])
