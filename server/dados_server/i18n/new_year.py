"""The preview of a new school year, put into words."""

from collections import Counter

from dados_server.i18n.formats import short_date
from dados_server.i18n.translator import Translator
from dados_server.sessions.teacher.new_year import ClassFate, Fate, NewYearReview, NewYearView


def describe_fate(translator: Translator, row: ClassFate) -> str:
    if row.fate is Fate.STAY and row.moved_up_at:
        return translator("new_year.fate.moved_before", date=short_date(row.moved_up_at))
    if row.fate is Fate.MOVE_UP and row.new_name == row.name:
        return translator("new_year.fate.same_name")
    name = row.archived_name if row.fate is Fate.ARCHIVE else row.new_name
    return translator(f"new_year.fate.{row.fate}", name=name)


def describe_repetition(translator: Translator, plan: NewYearView) -> str:
    """It is empty unless some of these classes have had their new year already."""
    day = plan.done_before
    return translator("new_year.done_before", date=short_date(day)) if day else ""


def describe_moves(translator: Translator, plan: NewYearView, first: str) -> list[str]:
    """Those out of the class named `first` lead, since a screen may have no room for all."""
    return [
        translator("new_year.move", name=each.name, source=each.source, target=each.target)
        for each in sorted(plan.moves, key=lambda each: each.source != first)
    ]


def describe_review(translator: Translator, review: NewYearReview) -> str:
    """What will happen and, if anything is erased, what to type in confirmation."""
    plan = review.plan
    fates = Counter(each.fate for each in plan.classes)
    counts = {str(fate): fates[fate] for fate in Fate if fate is not Fate.STAY}
    counts["moves"] = len(plan.moves)
    changes = (translator(f"new_year.summary.{kind}", count=n) for kind, n in counts.items() if n)
    paragraphs = [describe_repetition(translator, plan), f"{translator.listing(changes)}."]
    if review.ends_unfinished_work:
        paragraphs.append(translator("new_year.summary.unfinished"))
    if review.phrase:
        names = [each.name for each in plan.classes if each.fate is Fate.ERASE]
        what = translator("new_year.erased", count=len(names), names=translator.listing(names))
        pupils = translator("privacy.pupils", count=review.erased_pupils)
        games = translator("privacy.games", count=review.erased_games)
        paragraphs += [
            translator("privacy.extent", what=what, counts=translator.listing([pupils, games])),
            translator("privacy.confirm", phrase=review.phrase),
        ]
    return "\n\n".join(filter(None, paragraphs))
