"""What the teacher's screen and `dados erase` both check and say before they erase."""

from datetime import date, timedelta
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.store import privacy
from dados_server.store.privacy import Before, Extent, Scope
from dados_tui.words import Words


def checked_extent(db: Connection, scope: Scope) -> Extent:
    """Tomorrow already takes everything, so a later day is most likely a mistyped year."""
    tomorrow = date.today() + timedelta(days=1)
    if isinstance(scope, Before) and scope.day > tomorrow:
        raise Problem("erase_in_future", day=scope.day, tomorrow=tomorrow)
    return privacy.erasable(db, scope)


def tell_extent(words: Words, what: str, extent: Extent) -> str:
    kinds = {"classes": extent.classes, "pupils": extent.pupils, "games": extent.games}
    counts = [words(f"privacy.{kind}", count=len(ids)) for kind, ids in kinds.items() if ids]
    if not counts:
        return words("privacy.no_extent", what=what)
    return words("privacy.extent", what=what, counts=words.listing(counts))
