"""Queries on classes and their pupils."""

from collections.abc import Sequence
from sqlite3 import Connection

from dados_server.names import LONGEST_NAME, checked_name, folded, plain
from dados_server.problem import Problem
from dados_server.roster import Entry
from dados_server.roster.class_names import class_key
from dados_server.roster.short_names import name_key, with_leaver_mark, without_leaver_mark
from dados_server.rules.options import Level
from dados_server.store.records import Pupil, SchoolClass


def all_classes(db: Connection) -> list[SchoolClass]:
    """Archived classes are included. They have names of their own, by which they are found."""
    rows = db.execute("SELECT id, name, archived FROM classes ORDER BY name")
    return [SchoolClass(id_, name, bool(archived)) for id_, name, archived in rows]


def current_classes(db: Connection) -> list[SchoolClass]:
    return [each for each in all_classes(db) if not each.archived]


def find_class(db: Connection, name: str) -> SchoolClass | None:
    return find_among(all_classes(db), name)


def require_class(db: Connection, name: str) -> SchoolClass:
    return require_among(all_classes(db), name)


def find_among(known: Sequence[SchoolClass], name: str) -> SchoolClass | None:
    """4B, 4b and 4.º B are one class."""
    wanted = class_key(plain(name))
    return next((each for each in known if class_key(each.name) == wanted), None)


def require_among(known: Sequence[SchoolClass], name: str) -> SchoolClass:
    if found := find_among(known, name):
        return found
    if names := ", ".join(each.name for each in known):
        raise Problem("class_unknown", name=plain(name), known=names)
    raise Problem("no_classes")


def class_with_id(db: Connection, class_id: int) -> SchoolClass:
    row = db.execute("SELECT name, archived FROM classes WHERE id = ?", (class_id,)).fetchone()
    if row is None:
        raise Problem("changed_elsewhere")
    return SchoolClass(class_id, row["name"], bool(row["archived"]))


def require_current(db: Connection, class_id: int) -> SchoolClass:
    """An archived class can be read and erased, but it has no lessons and takes no pupils."""
    school_class = class_with_id(db, class_id)
    if school_class.archived:
        raise Problem("class_archived", name=school_class.name)
    return school_class


def class_of(db: Connection, pupil_id: int) -> SchoolClass:
    row = db.execute("SELECT class_id FROM pupils WHERE id = ?", (pupil_id,)).fetchone()
    if row is None:
        raise Problem("changed_elsewhere")
    return class_with_id(db, row["class_id"])


def pupils(db: Connection, class_id: int, *, also_unlisted: bool = False) -> list[Pupil]:
    rows = db.execute(
        """
        SELECT id, number, name, level FROM pupils
        WHERE class_id = ? AND (listed OR ?) ORDER BY number, id
        """,
        (class_id, also_unlisted),
    )
    return [Pupil(id_, number, name, level and Level(level)) for id_, number, name, level in rows]


def unlisted_pupils(db: Connection, class_id: int) -> list[Pupil]:
    listed = set(pupils(db, class_id))
    return [each for each in pupils(db, class_id, also_unlisted=True) if each not in listed]


def roll_call(db: Connection, class_id: int) -> list[Pupil]:
    """Who belongs in the running lesson: the list, and whoever came before being taken off it."""
    present = present_ids(db, class_id)
    leavers = [pupil for pupil in unlisted_pupils(db, class_id) if pupil.id in present]
    return pupils(db, class_id) + leavers


def require_pupil(db: Connection, school_class: SchoolClass, number_or_name: str) -> Pupil:
    """Someone on the list comes before someone who has left it."""
    wanted = folded(plain(number_or_name))
    for pupil in pupils(db, school_class.id) + unlisted_pupils(db, school_class.id):
        if wanted.lstrip("0") == str(pupil.number) or wanted == folded(pupil.name):
            return pupil
    raise Problem("pupil_unknown", name=plain(number_or_name), school_class=school_class.name)


def rename_class(db: Connection, class_id: int, name: str) -> None:
    require_current(db, class_id)
    name = checked_class_name(name)
    if (namesake := find_class(db, name)) and namesake.id != class_id:
        raise Problem("class_name_taken", name=namesake.name)
    db.execute("UPDATE classes SET name = ? WHERE id = ?", (name, class_id))


def add_pupil(db: Connection, class_id: int, name: str) -> Pupil:
    """The pupil gets the next number. A former pupil comes back with their history."""
    require_current(db, class_id)
    name = _unused_name(db, class_id, name)
    numbers = {pupil.number for pupil in pupils(db, class_id)}
    gone = unlisted_pupils(db, class_id)
    namesakes = (p for p in gone if name_key(without_leaver_mark(p.name)) == name_key(name))
    returning = next(namesakes, None)
    if returning and returning.number not in numbers:
        number = returning.number
    else:
        number = max(numbers, default=0) + 1
    pupil_id = put_on_list(db, class_id, Entry(number, name), returning)
    mark_namesakes_who_left(db, class_id)
    return Pupil(pupil_id, number, name, returning.level if returning else None)


def rename_pupil(db: Connection, pupil_id: int, name: str) -> None:
    class_id = class_of(db, pupil_id).id
    name = _unused_name(db, class_id, name, except_by=pupil_id)
    db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil_id))
    mark_namesakes_who_left(db, class_id)


def unlist_pupil(db: Connection, pupil_id: int) -> None:
    db.execute("UPDATE pupils SET listed = 0 WHERE id = ?", (pupil_id,))


def set_level(db: Connection, pupil_id: int, level: Level | None) -> None:
    db.execute("UPDATE pupils SET level = ? WHERE id = ?", (level, pupil_id))


def checked_class_name(text: str) -> str:
    name = plain(text)
    if len(name) > LONGEST_NAME or not any(character.isalnum() for character in name):
        raise Problem("class_bad_name", limit=LONGEST_NAME)
    return name


def put_on_list(db: Connection, class_id: int, entry: Entry, known: Pupil | None) -> int:
    (row,) = db.execute(
        """
        INSERT INTO pupils (id, class_id, number, name) VALUES (?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET
            number = excluded.number, name = excluded.name,
            listed = 1, listed_at = CURRENT_TIMESTAMP
        RETURNING id
        """,
        (known and known.id, class_id, entry.number, entry.name),
    )
    return int(row["id"])


def _unused_name(db: Connection, class_id: int, text: str, except_by: int | None = None) -> str:
    name = checked_name(text)
    for pupil in pupils(db, class_id):
        if pupil.id != except_by and name_key(pupil.name) == name_key(name):
            raise Problem("pupil_name_taken", name=pupil.name, number=pupil.number)
    return name


def mark_namesakes_who_left(db: Connection, class_id: int) -> None:
    """Leavers are still shown in old games and for erasing, so they too need names of their own."""
    taken = {name_key(pupil.name) for pupil in pupils(db, class_id)}
    for pupil in unlisted_pupils(db, class_id):
        name, number = pupil.name, pupil.number
        while name_key(name) in taken:
            name, number = with_leaver_mark(pupil.name, number), number + 1
        taken.add(name_key(name))
        if name != pupil.name:
            db.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil.id))


def present_ids(db: Connection, class_id: int) -> set[int]:
    """The ids of those who have come to the class's running lesson."""
    rows = db.execute(
        "SELECT pupil_id FROM attendance JOIN pupils ON pupils.id = pupil_id WHERE class_id = ?",
        (class_id,),
    )
    return {pupil_id for (pupil_id,) in rows}


def has_lesson(db: Connection, class_id: int) -> bool:
    query = "SELECT 1 FROM lessons WHERE class_id = ? AND ended_at IS NULL"
    return bool(db.execute(query, (class_id,)).fetchone())
