"""Figures and names in words, the same on a screen, in a spreadsheet and on paper."""

from collections.abc import Sequence
from datetime import datetime
from itertools import islice

from dados_server.coach import Tally
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.reports import Results
from dados_server.store.history import FinishedGame
from dados_server.store.records import SeatRecord

NOBODY = "–"


def percent(tally: Tally) -> str:
    return NOBODY if tally.share is None else f"{tally.share:.0%}"


def day(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d}"


def weak_forms(results: Results, translator: Translator, most: int = 4) -> list[str]:
    weakest = islice(results.weak_forms.items(), most)
    return [_missed(compact(form, translator), tally, translator) for form, tally in weakest]


def weak_tables(results: Results, translator: Translator, most: int = 9) -> list[str]:
    weakest = islice(results.weak_tables.items(), most)
    return [
        _missed(translator("report.table", table=table), tally, translator)
        for table, tally in weakest
    ]


def slips(results: Results, translator: Translator, most: int = 9) -> list[str]:
    commonest = islice(results.review.slips.items(), most)
    return [f"{slip_name(translator, slip)} ({times})" for slip, times in commonest]


def seat_name(seat: SeatRecord, translator: Translator) -> str:
    return seat.name or (translator(f"bot.{seat.bot}") if seat.bot else NOBODY)


def game_list(games: Sequence[FinishedGame], translator: Translator) -> str:
    lines = (
        f"{game.id:6}  {game.started_at.astimezone():%Y-%m-%d %H:%M}  "
        f"{game.class_name or NOBODY:6}  "
        + translator.listing(seat_name(seat, translator) for seat in game.seats)
        for game in games
    )
    return "\n".join(lines) or translator("problem.no_finished_games")


def _missed(what: str, tally: Tally, translator: Translator) -> str:
    return translator(
        "report.missed", what=what, count=tally.out_of - tally.got, tried=tally.out_of
    )
