"""All that is stored about a pupil, a class or a period, as JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from sqlite3 import Connection

from dados_server.exports import personal_tournaments
from dados_server.exports.personal_practice import assignments_in, practice_in
from dados_server.rules.game import Game
from dados_server.rules.options import Options
from dados_server.rules.replies import Reply, StepReply
from dados_server.rules.turn import Turn
from dados_server.store import codec, games, preparations, privacy, summaries
from dados_server.store.privacy import Extent, OnePupil, Scope, WholeClass
from dados_server.store.records import GameRecord, SeatRecord


def pieces(db: Connection, scope: Scope) -> Iterator[str]:
    """Yields a game at a time, so that years of games need no more memory than one."""
    found = privacy.extent(db, scope)
    yield '{"format": 1, "pupils": ['
    yield from _lines(_pupil(db, pupil_id) for pupil_id in found.pupils)
    yield '], "games": ['
    records = (games.load(db, game_id) for game_id in _game_ids(db, scope, found))
    yield from _lines(_game(record, scope, found) for record in records if record)
    if tournaments := personal_tournaments.stored(db, scope, found):
        yield '], "tournaments": ['
        yield from _lines(iter(tournaments))
    yield '], "practice": ['
    yield from _lines(practice_in(db, found))
    yield '], "assignments": ['
    yield from _lines(assignments_in(db, found))
    yield "]}\n"


def _game_ids(db: Connection, scope: Scope, found: Extent) -> Sequence[int]:
    """Erasing spares a game that is also someone else's, but an export has it."""
    match scope:
        case OnePupil(pupil_id):
            return privacy.games_of(db, pupil_id)
        case WholeClass(class_id):
            return privacy.games_of_class(db, class_id)
    return found.games


def _is_about(seat: SeatRecord, scope: Scope, found: Extent) -> bool:
    """A pupil's export holds nothing of their opponents, nor a class's of pupils in another."""
    match scope:
        case OnePupil(pupil_id):
            return seat.pupil_id == pupil_id
        case WholeClass():
            return seat.pupil_id is None or seat.pupil_id in found.pupils
    return True


def _lines(items: Iterator[object]) -> Iterator[str]:
    for index, item in enumerate(items):
        yield (",\n" if index else "\n") + json.dumps(item, ensure_ascii=False)
    yield "\n"


def _pupil(db: Connection, pupil_id: int) -> dict[str, object]:
    stored = privacy.stored_pupil(db, pupil_id)
    return {
        "id": pupil_id,
        "class": stored["class"],
        "number": stored["number"],
        "name": stored["name"],
        "level": stored["level"],
        "listed": bool(stored["listed"]),
        "listed_at": codec.read_time(stored["listed_at"]).isoformat(),
        **preparations.about_pupil(db, pupil_id),
    }


def _game(record: GameRecord, scope: Scope, found: Extent) -> dict[str, object]:
    game = record.replayed()
    turns = [*game.history, *([game.turn] if game.turn.dice else [])]
    return {
        "id": record.id,
        "started_at": record.started_at.isoformat(),
        "lesson": record.lesson_id,
        "board": game.board.name,
        "rule": game.options.rule,
        "rounds": game.options.rounds,
        **_variant(game.options),
        "ending": game.ending,
        "players": [
            {
                "pupil": seat.pupil_id,
                "name": seat.name or None,
                "computer": seat.bot,
                "euros": game.score(index),
                "turns": [_turn(turn) for turn in turns if turn.seat == index],
                **({"summary": _summary(game, index)} if seat.pupil_id else {}),
            }
            for index, seat in enumerate(record.seats)
            if _is_about(seat, scope, found)
        ],
    }


def _summary(game: Game, seat: int) -> dict[str, object]:
    """This is what `store.summaries` keeps once the game is over."""
    summary = summaries.of_seat(game, seat)
    forms = {form: asdict(tally) for form, tally in summary.forms.items()}
    seen = [{"what": str(each.subject), "right": each.right} for each in summary.work.observations]
    causes = [each.cause for each in summary.work.mistakes]
    return {**summary.counts._asdict(), "forms": forms, "seen": seen, "causes": causes}


def _variant(options: Options) -> dict[str, object]:
    """A game that the paper rules allow has none of these keys."""
    if options.is_paper_game:
        return {}
    return {"ops": options.ops, "sides": options.sides, "sum_cap": options.sum_cap}


def _turn(turn: Turn) -> dict[str, object]:
    return {
        "round": turn.round,
        "level": turn.level,
        "by_computer": turn.by_substitute,
        "dice": turn.dice,
        "attempts": [{"written": str(each), "right": each.right} for each in turn.attempts],
        "hints": turn.hints,
        "outcome": turn.outcome,
        "numbers": turn.capture.numbers,
        "euros": turn.capture.euros,
        "euros_available": turn.euros_available,
        **({"replies": list(map(_reply, turn.replies))} if turn.replies else {}),
        **({"wrong_sums": list(map(str, turn.wrong_sums))} if turn.wrong_sums else {}),
    }


def _reply(reply: Reply) -> dict[str, object]:
    """An answer to the coach, about the attempt with this index."""
    if isinstance(reply, StepReply):
        asked = {"question": "step", "written": f"{reply.step}={reply.claimed}"}
    else:
        asked = {"question": "order"}
    return {"attempt": reply.attempt, **asked, "right": reply.right}
