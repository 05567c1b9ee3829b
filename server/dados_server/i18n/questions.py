"""The questions that a pupil answers by choosing, with their answers in order."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dados_server.bots import Skill
from dados_server.i18n.translator import Phrase, phrase
from dados_server.sessions.pupil.views import (
    LobbyView,
    NameListView,
    NameRow,
    PlayView,
    SeatQuestion,
)

LEAVE_FOR_NOW = "for_now"


class Answer(NamedTuple):
    value: Any  # None changes nothing, as going back does.
    label: Phrase
    key: str = ""


class Question(NamedTuple):
    """The first answer is the harmless one. If `suggests_first` is false, it has to be read."""

    text: Phrase
    answers: Sequence[Answer]
    suggests_first: bool = True


def no_or_yes(topic: str, **values: object) -> Question:
    """Asks `<topic>.question`. Yes gives True, and has no key, so nobody types it by accident."""
    no, yes = (phrase(f"{topic}.{answer}", **values) for answer in ("no", "yes"))
    return Question(phrase(f"{topic}.question", **values), [Answer(None, no), Answer(True, yes)])


def which_robot() -> Question:
    answers = [Answer(each, phrase(f"bot.{each}"), str(key)) for key, each in enumerate(Skill, 1)]
    return Question(phrase("company.which_bot"), answers)


def how_many_players(lobby: LobbyView) -> Question:
    answers = [Answer(n, phrase("lobby.here", count=n), str(n)) for n in lobby.table_sizes]
    return Question(phrase("lobby.how_many"), answers)


def is_it_this_name(names: NameListView, row: NameRow) -> Question:
    key = "pick.confirm" if names.may_be_two else "pick.confirm_other"
    answers = [
        Answer(row.pupil_id, phrase("pick.yes", name=row.name), "1"),
        Answer(None, phrase("pick.no"), "2"),
    ]
    return Question(phrase(key, name=row.name, number=row.number), answers, suggests_first=False)


def is_it_really_them(question: SeatQuestion) -> Question:
    """It may open unasked, so no single key answers it."""
    name = question.name
    answers = [Answer(True, phrase("vouch.yes", name=name)), Answer(False, phrase("vouch.no"))]
    return Question(phrase("vouch.question", name=name), answers, suggests_first=False)


def how_to_go_on(play: PlayView) -> Question:
    """An answer's value is the way, with the name of the player that it concerns."""
    ways = [Answer((way, name), phrase(f"ways_on.{way}", name=name)) for way, name in play.ways_on]
    return Question(phrase("ways_on.question"), [Answer(None, phrase("ways_on.wait")), *ways])


def how_to_leave(play: PlayView) -> Question:
    """The answers have no keys, so that a digit typed just after Esc cannot end the game."""
    name = play.table.players[play.own_seat].name
    ways = [*play.ways_out, *([LEAVE_FOR_NOW] if play.local else [])]
    answers = [Answer((way, name), phrase(f"leave.{way}", name=name)) for way in ways]
    question = "tournament.own.leave" if play.leaving_loses else "leave.question"
    return Question(phrase(question), [Answer(None, phrase("leave.stay")), *answers])
