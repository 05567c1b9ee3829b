"""Queries on what the teachers can switch off for the whole school. Each starts switched on."""

from enum import StrEnum
from sqlite3 import Connection


class Switch(StrEnum):
    """The values are stored."""

    GUESTS = "guests"


def is_on(db: Connection, switch: Switch) -> bool:
    return not db.execute("SELECT 1 FROM switches_off WHERE name = ?", (switch,)).fetchone()


def turn(db: Connection, switch: Switch, on: bool) -> None:
    remove = "DELETE FROM switches_off WHERE name = ?"
    add = "INSERT OR IGNORE INTO switches_off (name) VALUES (?)"
    db.execute(remove if on else add, (switch,))
