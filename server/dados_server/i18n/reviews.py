"""A player's own look back at a game, put into words."""

from collections.abc import Sequence

from dados_server.coach.reviews import Tally
from dados_server.i18n.coaching import describe_own_mistake
from dados_server.i18n.descriptions import describe_best
from dados_server.i18n.translator import Translator
from dados_server.rules.options import Rule
from dados_server.sessions.notes import Tone
from dados_server.sessions.pupil.views import ReviewView


def tally_rows(
    translator: Translator, rule: Rule, reviews: Sequence[ReviewView]
) -> list[tuple[str, list[str]]]:
    """Each label with a cell for each player. A row that nobody has is left out."""
    rows = []
    by_player = [_tallies(review, rule) for review in reviews]
    for name in by_player[0] if by_player else ():
        tallies = [each[name] for each in by_player]
        cells = [
            translator("review.tally", got=each.got, out_of=each.out_of) if each.out_of else "-"
            for each in tallies
        ]
        if any(each.out_of for each in tallies):
            rows.append((translator(f"review.{name}"), cells))
    return rows


def describe_hints(translator: Translator, review: ReviewView) -> str:
    return translator("review.hints", count=review.hints) if review.hints else ""


def mistake_lines(translator: Translator, review: ReviewView) -> list[tuple[str, Tone]]:
    if not review.mistakes:
        praise = translator("coach.review.all_right") if review.right_first_time.out_of else ""
        return [(praise, Tone.GOOD)]
    lines = ((describe_own_mistake(translator, each), Tone.PLAIN) for each in review.mistakes)
    return [(translator("coach.review.title"), Tone.TIP), *lines]


def missed_lines(translator: Translator, review: ReviewView) -> list[tuple[str, Tone]]:
    if not review.missed:
        return [(translator("review.nothing_left") if review.turns else "", Tone.GOOD)]
    lines = [(translator("review.left_behind"), Tone.TIP)]
    for missed in review.missed:
        dice = translator.listing(missed.dice)
        took = translator("review.turn", round=missed.round, dice=dice, euros=missed.euros)
        lines += [(took, Tone.PLAIN), (describe_best(translator, missed.best), Tone.GOOD)]
    return lines


def _tallies(review: ReviewView, rule: Rule) -> dict[str, Tally]:
    """Where a sum is always allowed, a turn's euros may have come from either kind of capture."""
    singles, sums = review.singles, review.sums
    euros = {"singles": singles, "sums": sums}
    if rule is Rule.ANY:
        euros = {"euros": Tally(singles.got + sums.got, singles.out_of + sums.out_of)}
    return {"right_first_time": review.right_first_time, **euros}
