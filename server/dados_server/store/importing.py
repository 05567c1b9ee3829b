"""Saves a class list, as a new class or over the list that a class had."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from dados_server.problem import Problem
from dados_server.roster import Entry
from dados_server.roster.short_names import without_leaver_mark
from dados_server.store import classes
from dados_server.store.history import has_any_work
from dados_server.store.matching import match
from dados_server.store.records import SchoolClass
from dados_server.store.rehearsal import rehearsal


@dataclass(frozen=True)
class ImportSummary:
    school_class: SchoolClass
    pupils: int
    added: tuple[str, ...]
    renamed: tuple[tuple[str, str], ...]  # Each has the old name and then the new one.
    unlisted: tuple[str, ...]
    pupils_before: int
    during_lesson: bool
    staying_for_lesson: tuple[str, ...]  # They left the list, but are in the lesson, and play on.

    @property
    def removes_most(self) -> bool:
        return len(self.unlisted) * 2 > self.pupils_before


def import_class(db: Connection, name: str, entries: Sequence[Entry]) -> ImportSummary:
    """Make the class, or bring it into line with `entries`. Everyone keeps their own history."""
    school_class = classes.find_class(db, name) or _create_class(db, name)
    classes.require_current(db, school_class.id)
    listed = classes.pupils(db, school_class.id)
    matching = match(listed + classes.unlisted_pupils(db, school_class.id), entries)
    present = classes.present_ids(db, school_class.id)
    for pupil, candidates in matching.doubts.items():
        if pupil.id in present or (pupil in listed and has_any_work(db, pupil.id)):
            names = ", ".join(entry.name for entry in candidates)
            raise Problem("pupil_in_doubt", name=pupil.name, candidates=names)

    db.execute("UPDATE pupils SET listed = 0 WHERE class_id = ?", (school_class.id,))
    for entry in entries:
        classes.put_on_list(db, school_class.id, entry, matching.pairs.get(entry))
    classes.mark_namesakes_who_left(db, school_class.id)
    before, after = set(listed), set(matching.pairs.values())
    return ImportSummary(
        school_class,
        pupils=len(entries),
        added=tuple(entry.name for entry in entries if matching.pairs.get(entry) not in before),
        renamed=tuple(
            (old.name, new.name)
            for new, old in matching.pairs.items()
            if without_leaver_mark(old.name) != new.name
        ),
        unlisted=tuple(pupil.name for pupil in listed if pupil not in after),
        pupils_before=len(listed),
        during_lesson=classes.has_lesson(db, school_class.id),
        staying_for_lesson=tuple(p.name for p in listed if p not in after and p.id in present),
    )


def rehearse_import(db: Connection, name: str, entries: Sequence[Entry]) -> ImportSummary:
    """What importing would do, with nothing changed."""
    with rehearsal(db):
        return import_class(db, name, entries)


def import_as_rehearsed(
    db: Connection, name: str, entries: Sequence[Entry], rehearsed: ImportSummary
) -> ImportSummary:
    """Refuses if the import would no longer do what the teacher was shown."""
    now = rehearse_import(db, name, entries)
    # A new class's id may differ, and pupils keep arriving while she reads.
    if replace(now, school_class=rehearsed.school_class, staying_for_lesson=()) != replace(
        rehearsed, staying_for_lesson=()
    ):
        raise Problem("import_changed")
    return import_class(db, name, entries)


def _create_class(db: Connection, name: str) -> SchoolClass:
    name = classes.checked_class_name(name)
    (class_id,) = db.execute("INSERT INTO classes (name) VALUES (?) RETURNING id", (name,))
    return SchoolClass(class_id["id"], name)
