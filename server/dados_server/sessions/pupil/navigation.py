"""What both front ends work out from a view: which screen it is, and what to suggest there."""

from collections.abc import Sequence
from dataclasses import replace

from dados_server.sessions.pupil import views
from dados_server.sessions.table_view import MoveView, PlayerView, TableView

# What there is to do in the lobby, in order, and the key for each.
ACTIVITY_KEYS = {
    "first_game": "g",
    "bot": "c",
    "open": "m",
    "practice": "t",
    "my_tables": "a",
    "partner": "+",
}


def shown(view: views.PupilView) -> views.Place | views.Pastime:
    return view.pastime or view.place


def identity(view: views.Place | views.Pastime) -> object:
    """Another game or table gets a fresh screen, and any open question is closed."""
    match view:
        case views.PlayView() | views.EndView():
            return view.table.game_id
        case views.WaitingView():
            return view.table.number
    return None


def own_seat(view: views.Place | views.Pastime) -> int:
    """Whose record sheet to show first."""
    match view:
        case views.PlayView():
            return view.own_seat
        case views.EndView():
            return view.reviews[0].seat
    return 0


def meant_name(view: views.NameListView) -> views.NameRow | None:
    """The one name that what was typed leads to."""
    meant = (row for row in view.names if row.exact or len(view.names) == 1)
    return next(meant, None) if view.search else None


def suggestion(lobby: views.LobbyView) -> str | int:
    """The name of something to do, or the number of a table to join."""
    waiting = (table.number for table in lobby.tables if table.free_seats)
    usual = "practice" if lobby.class_name else "open" if lobby.local else "bot"
    return "first_game" if lobby.newcomer else next(waiting, usual)


def asks_before_leaving(lobby: views.LobbyView) -> bool:
    """A lesson that is locked would not let the pupil back in."""
    return lobby.class_name is not None


def table_to_show(play: views.PlayView) -> TableView:
    """A pupil who is working an opponent's roll sees that roll, even if another has come."""
    work = play.alongside
    return replace(play.table, dice=work.dice, menu=work.menu) if work else play.table


def shows_prize(play: views.PlayView, move: MoveView) -> bool:
    """An opponent's prize would hide the news that the turn has come."""
    return play.draft is None or move.seat in play.seats_here


def has_ways_on(play: views.PlayView) -> bool:
    """They are not offered in the middle of the pupil's own calculation."""
    return bool(play.ways_on) and not (play.draft and play.table.dice)


def on_blackboard(draft: views.DraftView) -> views.CoachQuestion | None:
    """It takes the board's place, since a child who is busy does not read the small print."""
    if draft.drawing and draft.question and not draft.asked:
        return views.CoachQuestion(draft.question)
    return draft.asked


def ranked_seats(players: Sequence[PlayerView]) -> list[int]:
    return sorted(range(len(players)), key=lambda seat: (players[seat].left, -players[seat].euros))
