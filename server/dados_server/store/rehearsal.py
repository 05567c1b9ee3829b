"""Lets a preview run the very queries that it previews."""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection


@contextmanager
def rehearsal(db: Connection) -> Iterator[None]:
    """Whatever is written inside it is undone."""
    db.execute("SAVEPOINT rehearsal")
    try:
        yield
    finally:
        if db.in_transaction:  # A full disk ends the transaction by itself.
            db.execute("ROLLBACK TO rehearsal")
            db.execute("RELEASE rehearsal")
