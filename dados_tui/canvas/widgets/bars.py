"""A bar of a small chart. It is plain text, so it reads the same with no colour."""

from dados_server.coach import Tally


def bar(tally: Tally, columns: int) -> str:
    """Only all right fills it, and only none right leaves it empty."""
    if tally.share is None:
        return " " * columns
    filled = round(tally.share * columns)
    if 0 < tally.got < tally.out_of:
        filled = max(1, min(filled, columns - 1))
    return "■" * filled + "." * (columns - filled)


def percent(tally: Tally) -> str:
    return "   -" if tally.share is None else f"{tally.share:4.0%}"
