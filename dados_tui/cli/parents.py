"""`dados parents`: writes a page for each pupil to take home."""

from dados_server.reports.documents import Document, Request
from dados_server.reports.periods import read_period
from dados_tui.cli.class_documents import (
    FirstDay,
    LastDay,
    Lesson,
    OneClass,
    OnePupil,
    PdfFile,
    write,
)
from dados_tui.cli.common import DataDir, Lang


def command(
    class_name: OneClass,
    out: PdfFile,
    pupil: OnePupil = None,
    lesson: Lesson = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Write a page for each pupil's parents, in plain words and with no classmate on it."""
    request = Request(Document.PARENTS, read_period(lesson, first_day, last_day), pupil=pupil)
    write(request, out, class_name, data_dir, lang)
