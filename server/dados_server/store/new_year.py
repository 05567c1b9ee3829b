"""A new school year: what becomes of each class, and doing all of it in one transaction."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.roster.school_years import ends_a_cycle, next_name, year_of
from dados_server.store import (
    archive,
    assignments,
    classes,
    codec,
    erasing,
    preparations,
    tournaments,
    transfers,
)
from dados_server.store.privacy import HALF_A_YEAR, Extent, WholeClass, erasable
from dados_server.store.records import SchoolClass
from dados_server.store.rehearsal import rehearsal
from dados_server.store.transfers import Transfer
from dados_server.tournament.model import Tournament


class Fate(StrEnum):
    MOVE_UP = "move_up"
    STAY = "stay"
    ARCHIVE = "archive"
    ERASE = "erase"


@dataclass(frozen=True)
class ClassChange:
    school_class: SchoolClass
    fate: Fate
    new_name: str  # It is kept whatever the fate, in case she changes her mind.
    moved_up_at: datetime | None  # It is set only if that was less than half a year ago.

    @property
    def name_after(self) -> str | None:
        """None if the class leaves."""
        return {Fate.MOVE_UP: self.new_name, Fate.STAY: self.school_class.name}.get(self.fate)


def suggest(db: Connection, class_ids: Collection[int]) -> list[ClassChange]:
    """A class leaves at the end of a cycle, unless the school also teaches the year after."""
    current = classes.current_classes(db)
    years_taught = {year_of(each.name) for each in current}
    # A colleague may already have moved up the school's only class of that year.
    moved = (year_of(each.name) for each in current if _moved_up_lately(db, each.id))
    years_taught |= {year - 1 for year in moved if year}

    def change(school_class: SchoolClass) -> ClassChange:
        year, moved_up_at = year_of(school_class.name), _moved_up_lately(db, school_class.id)
        leaves = year is not None and ends_a_cycle(year) and year + 1 not in years_taught
        fate = Fate.STAY if moved_up_at else Fate.ARCHIVE if leaves else Fate.MOVE_UP
        return ClassChange(school_class, fate, next_name(school_class.name), moved_up_at)

    in_order = sorted(current, key=lambda each: year_of(each.name) or 0)
    return [change(each) for each in in_order if each.id in class_ids]


def carry_out(
    db: Connection, changes: Sequence[ClassChange], moves: Sequence[Transfer]
) -> list[Extent]:
    """Gives what was erased. The files must be cleaned afterwards, as after any erasure."""
    leaving = _all_but_erasing(db, changes, moves)
    return [erasing.delete_records(db, scope) for scope in leaving]


def rehearse(
    db: Connection, changes: Sequence[ClassChange], moves: Sequence[Transfer]
) -> list[Extent]:
    """What would be erased is only counted, since every lesson's moves wait for this."""
    with rehearsal(db):
        return [erasable(db, scope) for scope in _all_but_erasing(db, changes, moves)]


def ends_unfinished_work(db: Connection, changes: Sequence[ClassChange]) -> bool:
    """Whether a tournament or set practice would be ended."""
    kept = (each.school_class.id for each in changes if each.fate in (Fate.MOVE_UP, Fate.ARCHIVE))
    return any(_open_tournament(db, each) or _open_practice(db, each) for each in kept)


def _all_but_erasing(
    db: Connection, changes: Sequence[ClassChange], moves: Sequence[Transfer]
) -> list[WholeClass]:
    """Gives the classes that are still to be erased."""
    changing = [each for each in changes if each.fate is not Fate.STAY]
    for change in changing:
        _require_as_previewed(db, change)
    for move in moves:
        transfers.transfer(db, move)
    # Every old name is given up first, since 3B takes the name that 4B has. What stands in for it
    # is longer than any real name, so that it cannot clash with one.
    for change in changing:
        class_id = change.school_class.id
        db.execute("UPDATE classes SET name = hex(randomblob(16)) WHERE id = ?", (class_id,))
    kept = [each for each in changing if each.fate is not Fate.ERASE]
    for change in sorted(kept, key=lambda each: each.fate is not Fate.MOVE_UP):
        _end_the_old_year(db, change.school_class.id)
        if change.fate is Fate.MOVE_UP:
            _move_up(db, change)
        else:
            archive.archive_class(db, change.school_class)
    return [WholeClass(each.school_class.id) for each in changing if each.fate is Fate.ERASE]


def _end_the_old_year(db: Connection, class_id: int) -> None:
    """Results and answers are kept. Nobody is asked to go on with them in September."""
    preparations.save(db, class_id, tables=(), absent=())
    for assignment_id in _open_practice(db, class_id):
        assignments.cancel(db, class_id, assignment_id)
    if tournament := _open_tournament(db, class_id):
        (tournaments.finish if tournament.results else tournaments.remove)(db, tournament.id)


def _open_tournament(db: Connection, class_id: int) -> Tournament | None:
    latest = tournaments.latest(db, class_id)
    return latest if latest and not latest.finished else None


def _open_practice(db: Connection, class_id: int) -> list[int]:
    return [
        each.id
        for each in assignments.of_class(db, class_id)
        if not each.cancelled and len(each.done_by) < len(each.answered)
    ]


def _require_as_previewed(db: Connection, change: ClassChange) -> None:
    """Another window may have had the same preview open."""
    school_class = change.school_class
    moved_up_at = _moved_up_lately(db, school_class.id)
    if school_class not in classes.all_classes(db) or moved_up_at != change.moved_up_at:
        raise Problem("new_year_changed")
    if classes.has_lesson(db, school_class.id):
        raise Problem("class_in_lesson", name=school_class.name)


def _move_up(db: Connection, change: ClassChange) -> None:
    class_id = change.school_class.id
    classes.rename_class(db, class_id, change.new_name)
    db.execute("UPDATE classes SET moved_up_at = CURRENT_TIMESTAMP WHERE id = ?", (class_id,))


def _moved_up_lately(db: Connection, class_id: int) -> datetime | None:
    row = db.execute(
        "SELECT moved_up_at FROM classes WHERE id = ? AND moved_up_at > datetime('now', ?)",
        (class_id, HALF_A_YEAR),
    ).fetchone()
    return codec.read_time(row["moved_up_at"]) if row else None
