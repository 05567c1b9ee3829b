"""The stretch of time that a report covers: everything, one lesson, or some days."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from dados_server.names import folded, plain
from dados_server.problem import Problem

LAST_LESSON = -1

_DATE_FORMS = ("%Y-%m-%d", "%d-%m-%Y")
_YEARS = range(2000, 2200)


@dataclass(frozen=True, slots=True)
class Period:
    lesson: int | None = None  # A class's lessons count from 1. It may also be `LAST_LESSON`.
    first_day: date | None = None
    last_day: date | None = None

    def includes(self, moment: datetime) -> bool:
        day = moment.astimezone().date()
        return (self.first_day or day) <= day <= (self.last_day or day)


ALWAYS = Period()


def recent_days() -> Period:
    return Period(first_day=date.today() - timedelta(days=30))


def read_period(
    lesson: str | None = None, first_day: str | None = None, last_day: str | None = None
) -> Period:
    """Reads what was typed for `--lesson`, `--from` and `--to`."""
    if lesson is not None:
        if first_day is not None or last_day is not None:
            raise Problem("period_lesson_and_days")
        return Period(_read_lesson(lesson))
    first, last = (None if text is None else read_day(text) for text in (first_day, last_day))
    if first and last and first > last:
        raise Problem("period_backwards")
    return Period(None, first, last)


def read_days(text: str) -> Period:
    """Reads two dates with anything between them. One date stands for that day onwards."""
    days = [word.strip(",;") for word in text.split() if any(map(str.isdigit, word))]
    if len(days) not in (1, 2):
        raise Problem("not_a_day")
    return read_period(None, *days)


def _read_lesson(text: str) -> int:
    if folded(text) in ("last", "ultima"):
        return LAST_LESSON
    if re.fullmatch("[1-9][0-9]{0,5}", text):
        return int(text)
    raise Problem("period_bad_lesson", text=plain(text))


def read_day(text: str) -> date:
    written = text.strip().replace("/", "-").replace(".", "-")
    for form in _DATE_FORMS:
        with suppress(ValueError):
            if (day := datetime.strptime(written, form).date()).year in _YEARS:
                return day
    raise Problem("not_a_day")
