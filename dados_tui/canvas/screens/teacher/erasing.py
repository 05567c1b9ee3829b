"""Erasing for good, after a typed confirmation."""

from contextlib import suppress
from datetime import date, datetime
from typing import TYPE_CHECKING

from dados_server.i18n.erasing import tell_extent
from dados_server.i18n.translator import Phrase, Translator, phrase
from dados_server.names import folded, plain
from dados_server.problem import Problem
from dados_server.store import erasing
from dados_server.store.privacy import Before, OnePupil, Scope, WholeClass, checked_extent
from dados_server.store.records import Pupil, SchoolClass
from dados_tui.canvas.screens.dialogs import Message, TextDialog

if TYPE_CHECKING:
    from dados_tui.canvas.screens.teacher.visit import TeacherVisit

_DATE_FORMS = ("%Y-%m-%d", "%d-%m-%Y")
_YEARS = range(2000, 2200)


async def erase_pupil(visit: "TeacherVisit", school_class: SchoolClass, pupil: Pupil) -> None:
    what = phrase("privacy.pupil", name=pupil.name, school_class=school_class.name)
    await _confirm(visit, OnePupil(pupil.id), what, pupil.name)


async def erase_class(visit: "TeacherVisit", school_class: SchoolClass) -> None:
    what = phrase("privacy.class", school_class=school_class.name)
    await _confirm(visit, WholeClass(school_class.id), what, school_class.name)


def erase_before(visit: "TeacherVisit") -> None:
    async def accept(text: str) -> None:
        day = _day(text)
        await _confirm(visit, Before(day), phrase("privacy.before", date=day), str(day))

    visit.open(TextDialog(visit, phrase("teacher.privacy.which_day"), accept))


async def _confirm(visit: "TeacherVisit", scope: Scope, what: Phrase, to_type: str) -> None:
    store = visit.school.services.store
    found = await store.read(checked_extent, scope)

    def question(translator: Translator) -> str:
        extent = tell_extent(translator, what(translator), found)
        return f"{extent}\n\n{translator('privacy.confirm', phrase=to_type)}"

    async def accept(text: str) -> None:
        if folded(plain(text)) != folded(to_type):
            raise Problem("erase_not_confirmed", phrase=to_type)
        await erasing.erase_while_serving(store, scope)
        await visit.register.refresh()
        visit.open(Message(visit, phrase("privacy.erased")))

    visit.open(TextDialog(visit, question, accept))


def _day(text: str) -> date:
    written = text.strip().replace("/", "-").replace(".", "-")
    for form in _DATE_FORMS:
        with suppress(ValueError):
            if (day := datetime.strptime(written, form).date()).year in _YEARS:
                return day
    raise Problem("not_a_day")
