"""Compares what the bots were shown, and what they sent, with what is stored."""

from collections import Counter, defaultdict
from dataclasses import replace

from dados_server.rules import moves
from dados_server.rules.game import Game, apply
from dados_server.store import classes, games, learners, practice, tournaments
from dados_server.store.practice import Source
from dados_server.tournament.results import counted_euros, result_of
from dados_server.tournament.standings import standings
from tests.e2e.faults.players import GAME_OVER, GIVE_UP, ROLL, Sight


def check(db, teacher, players):
    """Gives a count of all that was stored."""
    (class_id,) = db.execute("SELECT id FROM classes").fetchone()
    ids = {pupil.name: pupil.id for pupil in classes.pupils(db, class_id)}
    pupils = {ids[each.name]: each for each in players if not each.is_guest}
    records = [games.load(db, id_) for (id_,) in db.execute("SELECT id FROM games ORDER BY id")]
    return Counter(
        lessons=_check_lessons(db, teacher),
        games=len(records),
        moves=_check_games(records, players),
        matches=_check_tournament(tournaments.latest(db, class_id), records, teacher, pupils),
        questions=sum(_check_practice(db, id_, pupil) for id_, pupil in pupils.items()),
        sights=sum(len(each.sights) for each in players),
    )


def _check_lessons(db, teacher):
    stored = db.execute("SELECT code, ended_at FROM lessons ORDER BY id").fetchall()
    _require_in_order(teacher.codes, [code for code, _ in stored], "a lesson")
    assert teacher.ended <= {code for code, ended in stored if ended}, "lost: a lesson's end"
    assert len(stored) <= teacher.lessons_asked_for, "doubled: a lesson"
    return len(stored)


def _check_games(records, players):
    states, stored = defaultdict(list), defaultdict(Counter)
    for record in records:
        names = tuple("" if seat.bot else seat.name for seat in record.seats)
        steps = [Game.start(record.setup.board, len(names), record.setup.options)]
        for seat, move in record.events:
            if as_sent := _as_sent(move):
                stored[names[seat]][steps[-1].round, as_sent] += 1
            steps.append(apply(steps[-1], seat, move))
        for name in names:
            states[name] += [_sight_of(names, game) for game in steps]
    for player in players:
        _require_in_order(player.sights, states[player.name], f"a table of {player.name}")
        doubled = stored[player.name] - player.sent
        del doubled[1, ROLL]  # An Enter from the screen before can make a game's first roll.
        assert not doubled, f"doubled: a move of {player.name}, {doubled}"
    return sum(each.total() for each in stored.values())


def _check_tournament(tournament, records, teacher, pupils):
    rounds = tournament.rounds if tournament else ()
    played = {record.id: record.replayed() for record in records}
    for match in (match for each in rounds for match in each.matches):
        game = played[match.game_id]
        due = (result_of(game), counted_euros(game)) if game.ending else (None, (0, 0))
        assert (match.result, match.euros) == due, "lost: a match's result"
    assert len(rounds) <= teacher.rounds_asked_for, "doubled: a round"
    points = defaultdict(list)
    for count in range(len(rounds)):
        for standing in standings(replace(tournament, rounds=rounds[: count + 1])):
            points[standing.pupil_id].append(standing.points)
    for id_, pupil in pupils.items():
        assert pupil.points == sorted(pupil.points), f"lost: points of {pupil.name}"
        assert set(pupil.points) <= set(points[id_]), f"lost: points of {pupil.name}"
    return len(tournament.results) if tournament else 0


def _check_practice(db, id_, pupil):
    works = [each.work for each in practice.of_pupil(db, id_) if each.source is Source.PRACTICE]
    stored = Counter(mistake.claimed for work in works for mistake in work.mistakes)
    assert pupil.finished_slips <= stored.keys(), f"lost: a question of {pupil.name}"
    doubled = stored - Counter(pupil.slips)
    assert not doubled, f"doubled: an answer of {pupil.name}, {doubled}"
    stars = [*pupil.stars, learners.of_pupil(db, id_, 0).learner.stars.total]
    assert stars == sorted(stars), f"lost: a star of {pupil.name}"
    return len(works)


def _require_in_order(shown, stored, what):
    """Something that was lost and then made again is out of order."""
    rest = iter(stored)
    for position, each in enumerate(shown):
        assert each in rest, f"lost: {what}, the last of {shown[: position + 1][-4:]}"


def _sight_of(names, game):
    if game.ending:
        return GAME_OVER
    dice = game.turn.dice and tuple(sorted(game.turn.dice))
    return Sight(names, game.turn.round, game.turn.seat, dice, tuple(map(game.score, game.seats)))


def _as_sent(move):
    if isinstance(move, moves.Answer):
        return move.text
    return {moves.Roll: ROLL, moves.GiveUp: GIVE_UP}.get(type(move))
