"""Values as the JSON that the database holds. The words here are part of its format."""

import json
from dataclasses import asdict, astuple
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from dados_server.rules import moves
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.moves import Move
from dados_server.rules.operators import PAPER_OPS
from dados_server.rules.options import PAPER_SIDES, Level, Options
from dados_server.rules.setup import Setup
from dados_server.store.records import Ticket

_MOVES: dict[str, type[Move]] = {
    "roll": moves.Roll,
    "answer": moves.Answer,
    "sum": moves.CaptureSum,
    "missed_sum": moves.MissSum,
    "step": moves.AnswerStep,
    "order": moves.AnswerOrder,
    "pass": moves.Pass,
    "give_up": moves.GiveUp,
    "hint": moves.AskHint,
    "skip": moves.Skip,
    "leave": moves.Leave,
    "substitute": moves.Substitute,
    "level": moves.SetLevel,
    "last_round": moves.LastRound,
    "stop": moves.Stop,
}
_WORDS = {kind: word for word, kind in _MOVES.items()}


def write_move(move: Move) -> str:
    return _dump([_WORDS[type(move)], *astuple(move)])


def read_move(text: str) -> Move:
    word, *values = json.loads(text)
    if word == "level":
        return moves.SetLevel(Level(*values))
    fields: list[Any] = [tuple(each) if isinstance(each, list) else each for each in values]
    return _MOVES[word](*fields)


def write_setup(setup: Setup) -> str:
    board = setup.board
    figures = [(figure.number, figure.shape, figure.euros) for figure in board.figures]
    return _dump(
        {
            "board": {"name": board.name, "columns": board.columns, "figures": figures},
            "options": _write_options(setup.options),
        }
    )


def _write_options(options: Options) -> dict[str, object]:
    """The paper game's dice and operations are left out, as they are in the oldest setups.

    Equal setups share a row only if their text is equal.
    """
    unwritten = (("ops", PAPER_OPS), ("sides", PAPER_SIDES))
    return dict(item for item in asdict(options).items() if item not in unwritten)


@lru_cache(maxsize=64)
def read_setup(text: str) -> Setup:
    setup = json.loads(text)
    board, options = setup["board"], setup["options"]
    figures = (Figure(number, Shape(shape), euros) for number, shape, euros in board["figures"])
    return Setup(
        Board(board["name"], board["columns"], tuple(figures)),
        Options(**options),
    )


def write_ticket(ticket: Ticket) -> str:
    return _dump(asdict(ticket))


def read_ticket(text: str) -> Ticket:
    return Ticket(**json.loads(text))


def read_time(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
