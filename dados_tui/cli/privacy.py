"""How `dados export` and `dados erase` choose their subject."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from dados_tui.cli.common import shell_translator

if TYPE_CHECKING:
    from sqlite3 import Connection

    from dados_server.store.privacy import Scope

ClassName = Annotated[str | None, typer.Option("--class", metavar="CLASS", help="One class.")]
PupilName = Annotated[
    str | None, typer.Option("--pupil", metavar="NUMBER|NAME", help="One pupil of that class.")
]
Day = Annotated[
    datetime | None,
    typer.Option(
        "--before", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Everything before this day."
    ),
]


class Subject(NamedTuple):
    scope: "Scope"
    description: str
    phrase: str  # The person types this to confirm.


def subject(
    db: "Connection", class_name: str | None, pupil: str | None, before: datetime | None
) -> Subject:
    from dados_server.store import classes, privacy

    translator = shell_translator()
    if before and class_name is None and pupil is None:
        day = before.date()
        return Subject(privacy.Before(day), translator("privacy.before", date=day), str(day))
    if before or class_name is None:
        raise typer.BadParameter("give --class, or --class and --pupil, or --before alone.")
    school_class = classes.require_class(db, class_name)
    if pupil is None:
        what = translator("privacy.class", school_class=school_class.name)
        return Subject(privacy.WholeClass(school_class.id), what, school_class.name)
    found = classes.require_pupil(db, school_class, pupil)
    what = translator("privacy.pupil", name=found.name, school_class=school_class.name)
    return Subject(privacy.OnePupil(found.id), what, found.name)
