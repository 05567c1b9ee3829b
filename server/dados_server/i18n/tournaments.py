"""A tournament's pairs, results and places, put into words."""

from dados_server.i18n.descriptions import describe_note
from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.tournament import MatchRow
from dados_server.sessions.tournament_slides import (
    PairingsSlide,
    StandingsSlide,
    TournamentSlide,
)
from dados_server.tournament.model import Result


def slide_title(translator: Translator, slide: TournamentSlide) -> str:
    if isinstance(slide, PairingsSlide):
        return translator("tournament.slide.pairings", round=slide.round)
    if isinstance(slide, StandingsSlide):
        return describe_note(translator, slide.title)
    return translator("tournament.title", name=slide.class_name)


def pairing_hints(translator: Translator, slide: PairingsSlide) -> list[str]:
    """What goes under the pairs, the most pressing first."""
    if not any(name for row in slide.rows for name in row.names):
        return [translator("tournament.slide.names_hidden")]
    hints = []
    if any(row.visitor is not None for row in slide.rows):
        hints.append(translator("tournament.slide.visitor"))
    if slide.byes:
        hints.append(f"{translator('tournament.byes', names=translator.listing(slide.byes))}.")
    hints.append(translator("tournament.slide.first_starts"))
    return [*hints, translator("tournament.same_rolls")] if slide.same_rolls else hints


def players_of(translator: Translator, match: MatchRow) -> list[str]:
    return [name or translator("tournament.erased") for name in match.names]


def describe_result(translator: Translator, match: MatchRow, result: Result) -> str:
    if result in (Result.DRAW, Result.VOID):
        return translator(f"tournament.result.{result}")
    winner = players_of(translator, match)[result is Result.SECOND_WON]
    return translator("tournament.result.won", name=winner)


def describe_outcome(translator: Translator, match: MatchRow) -> str:
    if match.result is None:
        return translator("tournament.slide.playing")
    result = describe_result(translator, match, match.result)
    return f"{result} *" if match.corrected else result
