"""The one list of the files about a class. Her screens and her commands all offer these."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.reports.figures import Order
from dados_server.reports.periods import ALWAYS, Period


class Document(StrEnum):
    """`exports.documents.about_class` makes each of them."""

    XLSX = "xlsx"
    PDF = "pdf"
    CSV = "csv"
    PARENTS = "parents"
    WORKSHEET = "worksheet"
    TOURNAMENT = "tournament"  # Its standings and certificates.

    @property
    def is_report(self) -> bool:
        return self in REPORT_FORMATS

    @property
    def is_for_each_pupil(self) -> bool:
        """Such a file has a page for each pupil, and can be asked for one pupil alone."""
        return self in (Document.PARENTS, Document.WORKSHEET)

    @property
    def command(self) -> str:
        return "report" if self.is_report else self.value

    @property
    def ending(self) -> str:
        return self.value if self.is_report else "pdf"

    @property
    def takes_period(self) -> bool:
        """A worksheet goes by what the pupil knows today."""
        return self.is_report or self is Document.PARENTS


REPORT_FORMATS = (Document.CSV, Document.XLSX, Document.PDF)


@dataclass(frozen=True, slots=True)
class Request:
    """A document heeds only the choices that apply to it."""

    document: Document
    period: Period = ALWAYS
    order: Order = Order.NUMBER
    pupil: str | None = None  # A pupil's number or name.
    number: int | None = None  # Which of the class's tournaments, if not the latest.

    def ssh_words(self, class_word: str) -> str:
        """What follows `ssh professor@host` to ask for it."""
        document, period = self.document, self.period
        words = [document.command, class_word]
        if document.is_for_each_pupil:
            words += [self.pupil] if self.pupil else []
        elif document.is_report:
            words += [] if document is Document.CSV else [document.ending]
            words += [] if self.order is Order.NUMBER else [f"--sort {self.order}"]
        elif self.number:
            words += [f"--number {self.number}"]
        if document.takes_period:
            words += [f"--lesson {period.lesson}"] if period.lesson else []
            days = {"--from": period.first_day, "--to": period.last_day}
            words += [f"{flag} {day:%d/%m/%Y}" for flag, day in days.items() if day]
        return " ".join(words)
