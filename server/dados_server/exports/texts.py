"""Figures and names in words, the same on a screen, in a spreadsheet and on paper."""

from collections.abc import Sequence

from dados_server.coach import Tally
from dados_server.i18n.translator import Translator
from dados_server.store.history import FinishedGame
from dados_server.store.records import SeatRecord

DASH = "–"  # It stands where there is no name or figure to give.


def percent(tally: Tally) -> str:
    return f"{tally.percent}%" if tally.out_of else DASH


def seat_name(seat: SeatRecord, translator: Translator) -> str:
    return seat.name or (translator(f"bot.{seat.bot}") if seat.bot else DASH)


def game_list(games: Sequence[FinishedGame], translator: Translator) -> str:
    lines = (
        f"{game.id:6}  {translator('report.moment', at=game.started_at.astimezone())}  "
        f"{game.class_name or DASH:6}  "
        + translator.listing(seat_name(seat, translator) for seat in game.seats)
        for game in games
    )
    return "\n".join(lines) or translator("problem.no_finished_games")
