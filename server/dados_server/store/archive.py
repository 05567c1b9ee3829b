"""Archives a class, and brings it back.

An archived 4B is renamed 4B-2027. That frees its name, and lets every command still find it.
"""

import re
from datetime import date
from itertools import count
from sqlite3 import Connection

from dados_server.store import classes
from dados_server.store.records import SchoolClass

_ENDING = re.compile(r"-\d{4}(-v\d+)?$")


def name_for(name: str, known: list[SchoolClass]) -> str:
    """A second one in a year gets "-v2". In a command, a bare 2 would be a pupil's number."""
    first = f"{name}-{date.today().year}"
    names = (f"{first}-v{number}" if number > 1 else first for number in count(1))
    return next(each for each in names if not classes.find_among(known, each))


def former_name(name: str) -> str:
    return _ENDING.sub("", name)


def archive_class(db: Connection, school_class: SchoolClass) -> None:
    name = name_for(school_class.name, classes.all_classes(db))
    db.execute("UPDATE classes SET name = ?, archived = 1 WHERE id = ?", (name, school_class.id))


def bring_back(db: Connection, class_id: int, name: str) -> None:
    db.execute("UPDATE classes SET archived = 0 WHERE id = ?", (class_id,))
    classes.rename_class(db, class_id, name)
